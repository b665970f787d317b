package calculator

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/study"
	"trebol/widgets"
)

func (t *Tab) showSave() {
	words := t.shell.Text
	t.shell.Ask(shell.Prompt{
		Title: words.Text("calculator.save_title"), Caption: words.Text("calculator.scenario_name"),
		Initial: *t.name, Confirm: words.Text("common.save"), OnConfirm: t.saveAs,
	})
}

func (t *Tab) showScenarios() {
	words := t.shell.Text
	if !t.readScenarios() {
		return
	}
	if len(t.scenarios) == 0 {
		t.shell.Tell(words.Text("calculator.open_title"), words.Text("calculator.no_scenarios"))
		return
	}
	list := newSearchList(t, t.scenarios, func(s study.Scenario) (string, string) {
		return s.Name, text.Dotted(words.Date(s.SavedAt.Local()), s.Setup.Board, matchUp(s.Setup))
	})
	var dialog *shell.OpenDialog
	// The dialog closes because it would cover the toast that undoes the deletion.
	remove := widgets.NewQuietButton(words.Text("calculator.delete"), theme.DeleteIcon(), func() {
		if scenario, chosen := list.chosen(); chosen {
			dialog.Close()
			t.deleteScenario(scenario)
		}
	})
	dialog = list.show(t, shell.Dialog{
		Title: words.Text("calculator.open_title"), Extra: []fyne.CanvasObject{remove}, Confirm: words.Text("common.open"),
	}, t.openScenario)
}

func matchUp(setup study.Setup) string {
	var hands []string
	for _, holder := range setup.Players {
		hands = append(hands, cmp.Or(holder.Origin, abridged(orRandom(holder.Range))))
	}
	return strings.Join(hands, " vs ")
}
