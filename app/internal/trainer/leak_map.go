package trainer

import (
	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// leakMap colours each hand by how much of it the player has lately got wrong.
func (p *progressScreen) leakMap(id ranges.SituationID) fyne.CanvasObject {
	t, words := p.tab, p.tab.words()
	accuracies, err := t.store.HandAccuracies(t.profile.ID, id)
	t.warn(err)
	grid, colours := widgets.NewRangeGrid(), widgets.Colours()
	grid.SetCells(func(class cards.Class) widgets.Cell {
		accuracy, met := accuracies[class]
		if !met {
			return widgets.Cell{}
		}
		// A length rather than a shade, and not in red or green, which here would read as actions.
		leak := widgets.Stripe{Colour: urgentColour(), Share: 1 - accuracy}
		if leak.Share < 0.01 {
			return plainCell()
		}
		return widgets.Cell{Stripes: []widgets.Stripe{leak, {Colour: colours.Border, Share: accuracy}}}
	})
	readOut := muted(words.Text("trainer.leak_key"))
	grid.OnHover = func(class cards.Class, inside bool) {
		if accuracy, met := accuracies[class]; met && inside {
			readOut.SetText(words.With("trainer.hand_accuracy", text.Args{"Hand": class.String(), "Accuracy": words.Percent(accuracy, 0)}))
		} else {
			readOut.SetText(words.Text("trainer.leak_key"))
		}
	}
	return widgets.Border(nil, readOut, nil, nil, grid)
}
