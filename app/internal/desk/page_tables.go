package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/widgets"
)

// tablesView shows the standings or the cross tables.
type tablesView struct {
	*Tab

	root      *fyne.Container
	forms     *fyne.Container
	standings *widgets.Standings
}

func newTablesView(t *Tab) page {
	v := &tablesView{Tab: t, standings: t.newStandings()}
	v.forms = spaced(widgets.NewSegmented(
		[]widgets.Choice[bool]{{Value: false, Label: t.word("desk.standings")}, {Value: true, Label: t.word("desk.cross_table")}},
		t.state.crossTable, func(cross bool) { t.change(func() { t.state.crossTable = cross }) },
	), 0, 0, widgets.Gap/2)
	v.root = container.NewBorder(v.forms, nil, nil, nil, v.standings)
	return v
}

func (t *Tab) newStandings() *widgets.Standings {
	standings := widgets.NewStandings(t.shell.Text)
	standings.OnEntrantTapped, standings.OnMatchTapped = t.chooseEntrant, t.chooseMatch
	return standings
}

func (v *tablesView) object() fyne.CanvasObject { return v.root }
func (v *tablesView) reveal()                   {} // the standings follow their marks by themselves

func (v *tablesView) show() {
	c, form := v.state.category(), widgets.FullTable
	allPlayAll := !c.Rules.Format.ByRounds()
	if widgets.SetVisible(v.forms, allPlayAll); allPlayAll && v.state.crossTable {
		form = widgets.CrossTable
	}
	v.standings.Set(c, form, v.marks())
}
