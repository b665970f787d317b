package trainer

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/engine/ranges"
	"trebol/widgets"
)

func bigBlinds(words text.Translator, amount ranges.BigBlinds) string {
	return words.Short(float64(amount), 2) + "bb"
}

// scene words the seating for the table widget.
func (s seating) scene(words text.Translator) widgets.TableScene {
	var scene widgets.TableScene
	for _, player := range s {
		shown := widgets.TableSeat{Name: cmp.Or(player.name, words.Text("trainer.you")), Action: player.action, Button: player.button}
		if player.action != "" {
			shown.Move = words.Text("trainer.did_" + text.Key(strings.ToLower(string(player.action))))
		}
		if player.bet > 0 {
			shown.Bet = bigBlinds(words, player.bet)
		}
		scene.Seats = append(scene.Seats, shown)
	}
	if pot, known := s.pot(); known {
		scene.Pot = words.With("trainer.pot", text.Args{"Amount": bigBlinds(words, pot)})
	}
	return scene
}

// tableOf draws a situation before any cards are dealt.
func (t *Tab) tableOf(situation *ranges.Situation) fyne.CanvasObject {
	table := widgets.NewPokerTable()
	table.Set(seatPlayers(situation).scene(t.words()))
	return table
}
