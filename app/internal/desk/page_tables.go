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
	forms     *widgets.Segmented[bool]
	tools     *fyne.Container
	standings *widgets.Standings
}

func newTablesView(t *Tab) page {
	v := &tablesView{Tab: t, standings: t.newStandings()}
	v.forms = widgets.NewSegmented(
		[]widgets.Choice[bool]{{Value: false, Label: t.word("desk.standings")}, {Value: true, Label: t.word("desk.cross_table")}},
		t.state.crossTable, func(cross bool) { t.change(func() { t.state.crossTable = cross }) },
	)
	v.tools = spaced(v.forms, 0, 0, widgets.Gap/2)
	v.root = container.NewBorder(v.tools, nil, nil, nil, v.standings)
	return v
}

func (t *Tab) newStandings() *widgets.Standings {
	standings := widgets.NewStandings(t.shell.Text)
	standings.OnEntrantTapped, standings.OnMatchTapped = t.chooseEntrant, t.chooseMatch
	return standings
}

func (v *tablesView) object() fyne.CanvasObject { return v.root }
func (v *tablesView) reveal()                   {} // the standings follow their marks by themselves

func (v *tablesView) takeKey(key fyne.KeyName) bool {
	if rightwards(key) == 0 || v.tools.Hidden {
		return v.standings.ScrollByPage(key)
	}
	v.change(func() { v.state.crossTable = !v.state.crossTable })
	return true
}

func (v *tablesView) show() {
	c, form := v.state.category(), widgets.FullTable
	allPlayAll := !c.Rules.Format.ByRounds()
	v.forms.Select(v.state.crossTable)
	if widgets.SetVisible(v.tools, allPlayAll); allPlayAll && v.state.crossTable {
		form = widgets.CrossTable
	}
	v.standings.Set(c, form, v.marks())
}
