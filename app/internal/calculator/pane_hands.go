package calculator

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/holding"
	"trebol/engine/ranges"
	"trebol/widgets"
)

const tallyColumn = 52

// handsView lists what the chosen range has made and is drawing to, beside a grid of the hands marked.
type handsView struct {
	tab            *Tab
	content, empty fyne.CanvasObject

	list         *fyne.Container
	made, draws  fyne.CanvasObject
	rows         map[holding.Kind]*tallyRow
	grid         *widgets.RangeGrid
	summary      *widgets.Paragraph
	keep, unmark *widgets.Button
}

type tallyRow struct {
	root                  *fyne.Container
	chip                  *widgets.Chip
	bar                   *widgets.Bar
	combos, share, equity *widgets.Text
}

func newHandsPane(t *Tab) pane {
	words := t.shell.Text
	heading := func(key text.Key) fyne.CanvasObject {
		figures := t.headings(tallyColumn, "calculator.combos", "calculator.share", "calculator.equity")
		return inset(widgets.Border(nil, nil, widgets.NewCaption(words.Text(key)), figures, nil))
	}
	v := &handsView{
		tab: t, empty: t.needsFlop("calculator.hands_empty", "calculator.hands_empty_hint"),
		list: widgets.Lines(2), made: heading("calculator.made_hands"), draws: widgets.PadAbove(heading("calculator.draws")),
		rows: map[holding.Kind]*tallyRow{}, grid: widgets.NewRangeGrid(), summary: widgets.NewParagraph("", widgets.Style{}),
		keep:   widgets.NewPrimaryButton(words.Text("calculator.keep"), nil, t.keepMarked),
		unmark: widgets.NewButton(words.Text("calculator.unmark"), func() { t.mark(nil) }),
	}
	right := figureWithNote(1, v.grid, widgets.Column(widgets.AtLeast(0, 38, v.summary), widgets.Row(v.keep, v.unmark)))
	v.content = widgets.Border(nil, nil, widgets.AtLeast(320, 0, container.NewVScroll(v.list)), nil, beside(right))
	return pane{root: container.NewStack(v.content, v.empty), refresh: v.refresh}
}

func (v *handsView) row(kind holding.Kind) *tallyRow {
	if v.rows[kind] == nil {
		t := v.tab
		r := &tallyRow{
			chip: widgets.NewChip("", func() { t.toggleMark(kind) }), bar: widgets.NewBar(3),
			combos: newFigure(widgets.Muted), share: newFigure(widgets.Plain), equity: newFigure(widgets.Muted),
		}
		name := widgets.NewText(t.shell.Text.Say(kind), widgets.Style{Truncate: true})
		figures := columns(tallyColumn, r.combos, r.share, r.equity)
		r.root = container.NewStack(r.chip, inset(widgets.Lines(2, widgets.Border(nil, nil, nil, figures, name), r.bar)))
		v.rows[kind] = r
	}
	return v.rows[kind]
}

func (v *handsView) refresh() {
	t := v.tab
	widgets.SetVisible(v.content, t.question.hasFlop())
	widgets.SetVisible(v.empty, !t.question.hasFlop())
	if t.question.hasFlop() {
		live := t.question.live(t.chosen)
		v.showTallies(live)
		v.showMarked(live)
	}
}

func (v *handsView) showTallies(live *ranges.Range) {
	t, words, board := v.tab, v.tab.shell.Text, v.tab.question.board()
	means := map[holding.Kind]mean{}
	for _, combo := range t.chosenCombos() {
		for _, kind := range holding.Classify(combo.Combo, board) {
			means[kind] = means[kind].with(combo)
		}
	}
	listed := []fyne.CanvasObject{v.made}
	for _, tally := range holding.Count(live, board) {
		if tally.Kind.IsDraw() && !slices.Contains(listed, v.draws) {
			listed = append(listed, v.draws)
		}
		row := v.row(tally.Kind)
		row.chip.SetSelected(slices.Contains(t.marked, tally.Kind))
		row.combos.SetText(words.Short(tally.Combos, 1))
		row.share.SetText(words.Percent(tally.Share, 1))
		row.equity.SetText(t.meanText(means[tally.Kind]))
		row.bar.Set(widgets.Stripe{Colour: widgets.Colours().Series[t.chosen], Share: tally.Share})
		listed = append(listed, row.root)
	}
	if !slices.Equal(listed, v.list.Objects) {
		v.list.Objects = listed
		v.content.Refresh()
	}
}

// showMarked fills each cell by the share of its live combos that is marked.
func (v *handsView) showMarked(live *ranges.Range) {
	t, words, colours := v.tab, v.tab.shell.Text, widgets.Colours()
	marked := holding.Keep(live, t.question.board(), t.marked)
	held, lit := live.Grid(), marked.Grid()
	ink := palette.Mix(colours.Series[t.chosen], color.NRGBA{A: 0xff}, 0.3) // dark enough for one colour of label across a cell
	v.grid.SetCells(func(class cards.Class) widgets.Cell {
		if held[class] == 0 {
			return widgets.Cell{}
		}
		share := float64(lit[class]) / float64(held[class])
		stripes := []widgets.Stripe{
			{Colour: ink, Share: share}, {Colour: colours.Action(palette.Action(ranges.Fold), 0), Share: 1 - share},
		}
		return widgets.Cell{Stripes: slices.DeleteFunc(stripes, func(stripe widgets.Stripe) bool { return stripe.Share == 0 })}
	})
	combos := marked.Combos()
	if combos > 0 {
		v.summary.Set(words.With("calculator.marked", text.Args{
			"Combos": words.Short(combos, 1), "Total": words.Short(live.Combos(), 1), "Share": words.Percent(combos/live.Combos(), 1),
		}), widgets.Plain)
	} else {
		v.summary.Set(words.Text("calculator.mark_hint"), widgets.Muted)
	}
	widgets.SetEnabled(v.keep, combos > 0)
	widgets.SetEnabled(v.unmark, len(t.marked) > 0)
}

func (t *Tab) mark(kinds []holding.Kind) {
	t.marked = kinds
	t.refresh()
}

func (t *Tab) toggleMark(kind holding.Kind) {
	if index := slices.Index(t.marked, kind); index >= 0 {
		t.mark(slices.Delete(t.marked, index, index+1))
	} else {
		t.mark(append(t.marked, kind))
	}
}

// keepMarked narrows the chosen range to the marked hands, which then go on to the next street whatever it brings.
func (t *Tab) keepMarked() {
	words, weights, board := t.shell.Text, &t.question.spot.Players[t.chosen], t.question.board()
	kept := holding.Keep(weights, board, t.marked)
	var names []string
	for _, tally := range holding.Count(weights, board) {
		if slices.Contains(t.marked, tally.Kind) {
			names = append(names, words.Say(tally.Kind))
		}
	}
	t.marked = nil
	t.replaceChosenRange(&kept, cards.Format(t.question.spot.Board)+": "+strings.Join(names, ", "), "calculator.kept")
}
