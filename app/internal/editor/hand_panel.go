package editor

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// tallestFigures is room for six sections. More of them scroll.
const tallestFigures = 202

// handPanel shows the whole mix of the hand under the mouse, or else edits that of the hand at the cursor.
type handPanel struct {
	tab     *Tab
	content fyne.CanvasObject

	name, combos, rest *widgets.Text
	bar                *widgets.Bar
	mix                *mixEditor
	// legend stands in for the bar and the figures where room is short.
	legend  *widgets.Legend
	exact   fyne.CanvasObject
	figures *container.Scroll

	hovered  cards.Class
	hovering bool
}

func newHandPanel(t *Tab) *handPanel {
	h := &handPanel{
		tab: t, bar: widgets.NewBar(8), legend: widgets.NewLegend(t.shell.Text),
		name:   widgets.NewText("", widgets.Style{Size: widgets.TitleSize, Bold: true}),
		combos: widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted}),
		rest:   widgets.NewText("", widgets.Style{Size: 12, Bold: true, Align: fyne.TextAlignTrailing}),
	}
	h.mix = newMixEditor(t, container.NewVBox(), func(section int, frequency ranges.Frequency) {
		class := h.class()
		name := run(class.String() + strconv.Itoa(section))
		t.change(name, func(situation *ranges.Situation) { situation.Paint(class, section, frequency) })
	})
	h.figures = container.NewVScroll(h.mix.content)
	h.exact = container.NewVBox(padBelow(h.bar), h.figures)
	h.content = container.NewVBox(widgets.Border(nil, nil, widgets.Row(h.name, h.combos), nil, h.rest), h.exact, h.legend)
	return h
}

func (h *handPanel) setCompact(compact bool) {
	widgets.SetVisible(h.legend, compact)
	widgets.SetVisible(h.exact, !compact)
	widgets.SetVisible(h.rest, !compact)
}

func (h *handPanel) class() cards.Class {
	if h.hovering {
		return h.hovered
	}
	cursor, _ := h.tab.view.easel.grid.Cursor()
	return cursor
}

// hover follows the mouse, except while a figure is being typed, which must go to the hand it was meant for.
func (h *handPanel) hover(class cards.Class, inside bool) {
	focused, _ := h.tab.shell.Window.Canvas().Focused().(*widgets.Entry)
	h.hovered, h.hovering = class, inside && !slices.Contains(h.mix.entries, focused)
	if h.tab.work.current != nil {
		h.refresh()
	}
}

func (h *handPanel) refresh() {
	words, class, easel := h.tab.shell.Text, h.class(), h.tab.view.easel
	situation := easel.shown()
	h.name.SetText(class.String())
	h.combos.SetText(words.Count("editor.combos", class.Size()))
	if h.legend.Visible() {
		h.legend.ShowHand(situation, class)
		return
	}
	rest := words.Text("action.not_in_range")
	if !situation.NotInRange[class] {
		rest = words.Say(ranges.Fold) + " " + words.Short(100*situation.Frequency(class, ranges.Fold).Fraction(), 2) + "\u00a0%"
	}
	h.rest.SetText(rest)
	h.bar.Set(easel.grid.Cell(class).Stripes...)
	h.mix.show(situation, situation.Mix(class))
	h.figures.SetMinSize(fyne.NewSize(0, min(h.mix.content.MinSize().Height, tallestFigures)))
}

// focus starts typing the figure of the brush's section for the hand at the cursor.
func (h *handPanel) focus() {
	t := h.tab
	t.view.side.turnTo(detailsPage)
	h.hover(0, false)
	widgets.ScrollToRow(h.figures, h.mix.content.Objects[t.brush.section])
	t.shell.TypeOver(h.mix.entries[t.brush.section])
}
