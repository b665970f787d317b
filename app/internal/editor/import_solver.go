package editor

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2/layout"

	"trebol/app/internal/shell"
	"trebol/data/library"
	"trebol/widgets"
)

// showSolverImport previews a solver's files, and groups them again whenever an option changes.
func (t *Tab) showSolverImport(title string, folder *library.SolverFolder) {
	var dialog *importDialog
	var job shell.Job
	options := folder.Suggested()
	regroup := func() {
		chosen := options
		dialog.dialog.SetConfirm(t.say("editor.import"), false)
		work := func(context.Context) (*library.Plan, error) { return t.Library.Preview(folder.Batch(chosen)), nil }
		shell.Start(t.shell, &job, work, func(plan *library.Plan, _ error) { dialog.setPlan(plan) })
	}
	cumulative := widgets.NewCheck(t.say("editor.cumulative"), options.Cumulative, func(checked bool) {
		options.Cumulative = checked
		regroup()
	})
	controls := widgets.Row(cumulative, layout.NewSpacer())
	if folder.IsNumbered() {
		var sizes []widgets.Choice[int]
		for players := 2; players <= 9; players++ {
			sizes = append(sizes, widgets.Choice[int]{Value: players, Label: strconv.Itoa(players)})
		}
		controls.Add(widgets.NewCaption(t.say("editor.players")))
		controls.Add(widgets.NewSegmented(sizes, options.Players, func(players int) {
			options.Players = players
			regroup()
		}))
	}
	dialog = t.showImport(title, controls)
	regroup()
}
