package trainer

import (
	"image/color"

	"fyne.io/fyne/v2"

	"trebol/assets/palette"
	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/widgets"
)

type differenceLook struct {
	kind   drill.DifferenceKind
	colour color.NRGBA
	sign   string
}

// differenceLooks keeps clear of the actions' red and green, and varies in lightness as well as in hue.
func differenceLooks() []differenceLook {
	series, dark := widgets.Colours().Series, palette.New(palette.Options{})
	return []differenceLook{
		{drill.Missed, series[1], widgets.Minus}, {drill.Extra, series[2], "+"},
		{drill.WrongAction, palette.Mix(series[3], dark.Background, 0.45), "×"}, {drill.WrongFrequency, palette.Mix(series[5], dark.Text, 0.55), "%"},
	}
}

// plainCell is a hand that is in range, with nothing to say about it.
func plainCell() widgets.Cell {
	return widgets.Cell{Stripes: []widgets.Stripe{{Colour: widgets.Colours().Border, Share: 1}}}
}

func (r *review) differenceCells() func(cards.Class) widgets.Cell {
	var cells [cards.NumClasses]widgets.Cell
	for class, excluded := range r.grade.Solution.NotInRange {
		if !excluded {
			cells[class] = plainCell()
		}
	}
	for _, look := range differenceLooks() {
		for _, difference := range r.grade.Differences {
			if difference.Kind == look.kind {
				cells[difference.Class] = widgets.Cell{Stripes: []widgets.Stripe{{Colour: look.colour, Share: 1}}, Note: look.sign}
			}
		}
	}
	return func(class cards.Class) widgets.Cell { return cells[class] }
}

func (r *review) differenceLegend() fyne.CanvasObject {
	words, items := r.tab.words(), widgets.Flow()
	for _, look := range differenceLooks() {
		count := 0
		for _, difference := range r.grade.Differences {
			if difference.Kind == look.kind {
				count++
			}
		}
		if count > 0 {
			items.Add(widgets.NewLegendItem(look.colour, words.Say(look.kind), words.Count("trainer.hands", count)))
		}
	}
	return items
}
