package calculator

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/widgets"
)

// paneName is a pane's stored name, and the end of its catalogue key.
type paneName string

const (
	heatPane         paneName = "heat"
	distributionPane paneName = "distribution"
	nextCardPane     paneName = "next_card"
	handsPane        paneName = "hands"
	decisionPane     paneName = "decision"
)

var paneNames = []paneName{heatPane, distributionPane, nextCardPane, handsPane, decisionPane}

// pane is one way of looking at the chosen player.
type pane struct {
	root    fyne.CanvasObject
	refresh func()
}

func newPane(t *Tab, name paneName) pane {
	return map[paneName]func(*Tab) pane{
		heatPane: newHeatPane, distributionPane: newDistributionPane, nextCardPane: newNextCardPane,
		handsPane: newHandsPane, decisionPane: newDecisionPane,
	}[name](t)
}

// view is the inputs on the left and one pane on the right.
type view struct {
	tab  *Tab
	root fyne.CanvasObject

	title      *widgets.Text
	undo, redo *widgets.Button
	players    *playerList
	board      *boardView
	status     *statusView

	switcher *widgets.Segmented[paneName]
	subject  *widgets.Chip
	body     *fyne.Container
	// panes holds those that have been opened.
	panes map[paneName]pane
	// onRefresh, if set, lets an open dialog follow the results too.
	onRefresh func()
}

func newView(t *Tab) *view {
	words := t.shell.Text
	v := &view{
		tab: t, title: widgets.NewTitle(""), players: newPlayerList(t), board: newBoardView(t), status: newStatusView(t),
		undo: widgets.NewQuietButton("", theme.ContentUndoIcon(), t.Undo),
		redo: widgets.NewQuietButton("", theme.ContentRedoIcon(), t.Redo),
		body: container.NewStack(), panes: map[paneName]pane{},
	}
	toolbar := widgets.Border(nil, nil, nil, container.NewHBox(
		v.undo, v.redo,
		widgets.NewQuietButton(words.Text("calculator.new"), nil, t.startAfresh),
		widgets.NewQuietButton(words.Text("common.open"), nil, t.showScenarios),
		widgets.NewQuietButton(words.Text("common.save"), nil, t.showSave),
		widgets.NewQuietButton(words.Text("calculator.copy"), nil, t.copyResults),
		widgets.NewButton(words.Text("calculator.push_fold"), t.showPushFold),
	), v.title)
	inputs := widgets.Border(nil, widgets.PadAbove(widgets.Panel(v.board.root)), nil, nil,
		widgets.Panel(widgets.Border(toolbar, v.status.root, nil, nil, v.players.root)))

	var choices []widgets.Choice[paneName]
	for _, name := range paneNames {
		choices = append(choices, widgets.Choice[paneName]{Value: name, Label: words.Text("calculator.pane_" + text.Key(name))})
	}
	v.switcher = widgets.NewSegmented(choices, t.pane, t.showPane)
	v.subject = widgets.NewChip("", func() { t.choose((t.chosen + 1) % len(t.setup.Players)) })
	header := widgets.Row(v.switcher, layout.NewSpacer(), v.subject)
	v.root = widgets.Split(0.47, inputs, widgets.Panel(widgets.Border(header, nil, nil, nil, widgets.PadAbove(v.body))))
	return v
}

func (v *view) refresh() {
	t := v.tab
	v.title.Set(t.title())
	widgets.SetEnabled(v.undo, len(t.past) > 0)
	widgets.SetEnabled(v.redo, len(t.future) > 0)
	v.players.refresh()
	v.board.refresh()
	v.status.refresh()

	v.switcher.Select(t.pane)
	if name := t.playerName(t.chosen); v.subject.Text != name {
		v.subject.Text, v.subject.Swatch = name, widgets.Colours().Series[t.chosen]
		v.subject.Refresh()
	}
	if _, made := v.panes[t.pane]; !made {
		v.panes[t.pane] = newPane(t, t.pane)
		v.body.Add(v.panes[t.pane].root)
	}
	for name, opened := range v.panes {
		widgets.SetVisible(opened.root, name == t.pane)
	}
	v.panes[t.pane].refresh()
	if v.onRefresh != nil {
		v.onRefresh()
	}
}

// focusAfter moves on to the next player's range, or from the last to the board.
func (v *view) focusAfter(player int) {
	for _, row := range v.players.rows[player+1 : len(v.tab.setup.Players)] {
		if row.entry.Visible() {
			v.players.focus(row.player)
			return
		}
	}
	v.board.focus()
}
