package calculator

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/widgets"
)

// heatView colours each hand by its equity, and lists the combos of the one under the mouse.
type heatView struct {
	tab  *Tab
	grid *widgets.RangeGrid

	hovered            cards.Class
	hovering           bool
	name, figure, even *widgets.Text
	headings           fyne.CanvasObject
	rows               [mostCombos]heatRow
	absent             *widgets.Paragraph
}

type heatRow struct {
	root           *fyne.Container
	combo          comboView
	weight, equity *widgets.Text
}

func newHeatPane(t *Tab) pane {
	const columnWidth, sideWidth = 52, 174
	v := &heatView{
		tab: t, grid: widgets.NewRangeGrid(), absent: widgets.NewParagraph("", widgets.Style{}),
		name:   widgets.NewText("", widgets.Style{Size: widgets.TitleSize, Bold: true}),
		figure: widgets.NewText("", widgets.Style{Size: widgets.TitleSize, Bold: true, Align: fyne.TextAlignTrailing}),
	}
	v.grid.OnCursor = func(cards.Class) { v.showCombos() }
	v.grid.OnHover = func(class cards.Class, inside bool) {
		v.hovered, v.hovering = class, inside
		v.showCombos()
	}
	v.headings = widgets.Border(nil, nil, nil, t.headings(columnWidth, "calculator.weight", "calculator.equity"), nil)
	side := widgets.Lines(2,
		widgets.Border(nil, nil, v.name, nil, v.figure),
		v.headings,
		v.absent,
	)
	for i := range v.rows {
		row := heatRow{combo: newComboView(), weight: newFigure(widgets.Muted), equity: newFigure(widgets.Plain)}
		row.root = widgets.Border(nil, nil, row.combo.root, columns(columnWidth, row.weight, row.equity), nil)
		v.rows[i] = row
		side.Add(row.root)
	}
	note := widgets.Column(v.newScale(), widgets.NewParagraph(t.shell.Text.Text("calculator.heat_hint"), widgets.Style{Tone: widgets.Muted}))
	root := widgets.Border(nil, nil, nil, beside(widgets.AtLeast(sideWidth, 0, side)), figureWithNote(1, v.grid, note))
	return pane{root: root, refresh: v.refresh}
}

func (v *heatView) newScale() fyne.CanvasObject {
	const steps = 20
	stripes := make([]widgets.Stripe, steps)
	for i := range stripes {
		stripes[i] = widgets.Stripe{Colour: widgets.Colours().Heat(float64(i) / (steps - 1)), Share: 1.0 / steps}
	}
	bar := widgets.NewBar(8)
	bar.Set(stripes...)
	v.even = widgets.NewCaption("")
	v.even.Style.Align = fyne.TextAlignCenter
	label := func(share float64) fyne.CanvasObject { return widgets.NewCaption(v.tab.shell.Text.Percent(share, 0)) }
	return widgets.Lines(2, bar, widgets.Border(nil, nil, label(0), label(1), v.even))
}

func (v *heatView) refresh() {
	t, colours := v.tab, widgets.Colours()
	means, held := meansByClass(t.chosenCombos()), t.question.live(t.chosen).Grid()
	even := 1 / float64(len(t.setup.Players))
	v.even.SetText(t.shell.Text.Percent(even, 0))
	v.grid.SetCells(func(class cards.Class) widgets.Cell {
		switch value, known := means[class].equity(); {
		case known:
			return widgets.Cell{Stripes: []widgets.Stripe{{Colour: colours.Heat(warmth(value, even)), Share: 1}}, Note: t.shell.Text.Number(100*value, 0)}
		case held[class] > 0:
			return widgets.Cell{Stripes: []widgets.Stripe{{Colour: colours.Border, Share: 1}}}
		default:
			return widgets.Cell{}
		}
	})
	v.showCombos()
}

// subject is the hand under the mouse, else the one clicked, else the first in the range.
func (v *heatView) subject(means *[cards.NumClasses]mean) cards.Class {
	if v.hovering {
		return v.hovered
	}
	if class, clicked := v.grid.Cursor(); clicked {
		return class
	}
	return cards.Class(max(slices.IndexFunc(means[:], func(m mean) bool { return m.chance > 0 }), 0))
}

func (v *heatView) showCombos() {
	t, words := v.tab, v.tab.shell.Text
	means := meansByClass(t.chosenCombos())
	class := v.subject(&means)
	v.name.SetText(class.String())
	v.figure.SetText(t.meanText(means[class]))

	combos := slices.DeleteFunc(slices.Clone(t.chosenCombos()), func(c equity.ComboShare) bool { return c.Combo.Class() != class })
	slices.SortStableFunc(combos, func(a, b equity.ComboShare) int { return cmp.Compare(b.Equity, a.Equity) })
	widgets.SetVisible(v.headings, len(combos) > 0)
	for i, row := range v.rows {
		if widgets.SetVisible(row.root, i < len(combos)); i < len(combos) {
			row.combo.show(combos[i].Combo)
			row.weight.SetText(words.Short(t.question.spot.Players[t.chosen][combos[i].Combo], 2))
			row.equity.SetText(words.Percent(combos[i].Equity, 1))
		}
	}
	if len(combos) == 0 && t.hasResult() {
		v.absent.Set(words.Text("calculator.not_held"), widgets.Muted)
	} else {
		v.absent.Set("", widgets.Muted)
	}
}
