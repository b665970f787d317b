package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// preview is a dialog's chart of a situation. Its legend shows the hand under the mouse, or else the totals.
type preview struct {
	words   text.Translator
	content *fyne.Container
	caption *widgets.Text
	grid    *widgets.RangeGrid
	legend  *widgets.Legend
	shown   *ranges.Situation
}

func newPreview(words text.Translator) *preview {
	const legendRows = 3
	p := &preview{
		words: words, grid: widgets.NewRangeGrid(), legend: widgets.NewLegend(words),
		caption: widgets.NewText("", widgets.Style{Size: 12, Bold: true, Truncate: true}),
	}
	p.grid.OnHover = func(class cards.Class, inside bool) {
		if inside {
			p.legend.ShowHand(p.shown, class)
		} else {
			p.legend.ShowTotals(p.shown)
		}
	}
	p.content = widgets.Border(p.caption, widgets.PadAbove(steady(p.legend, legendRows)), nil, nil, p.grid)
	p.content.Hide()
	return p
}

// beside puts the chart at the right of the rest of a dialog.
func (p *preview) beside(rest fyne.CanvasObject) fyne.CanvasObject {
	return container.New(sideBySide{share: 0.54, least: 340, most: 760, atEnd: true}, rest, widgets.Pad(widgets.Gap/2, p.content))
}

func (p *preview) clear() { p.content.Hide() }

// show draws a situation. Given one that it would replace, it outlines the hands that change and counts them.
func (p *preview) show(shown, replaced *ranges.Situation) {
	usual, caption := widgets.SituationCells(shown), shown.Label()
	p.grid.SetCells(func(class cards.Class) widgets.Cell {
		cell := usual(class)
		if replaced != nil && distance(shown, replaced, class) > 0 {
			cell.Outline = widgets.Colours().Text
		}
		return cell
	})
	if replaced != nil {
		change := p.words.Text("editor.details_change")
		if hands, _ := differing(shown, replaced); hands > 0 {
			change = p.words.Count("editor.hands_change", hands)
		}
		caption = text.Dotted(change, caption)
	}
	p.shown = shown
	p.caption.SetText(caption)
	p.legend.ShowTotals(shown)
	widgets.SetVisible(p.content, true)
}
