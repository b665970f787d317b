package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"trebol/engine/cards"
)

func TestPickerOffersFreeAndChosenCardsOnly(t *testing.T) {
	test.NewTempApp(t)
	var picked []cards.Card
	picker := NewCardPicker(func(card cards.Card) { picked = append(picked, card) })
	window := test.NewTempWindow(t, picker)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(13*40, 4*40))
	aceOfSpades, kingOfHearts, twoOfClubs := cards.New(cards.Ace, cards.Spades), cards.New(cards.King, cards.Hearts), cards.New(cards.Two, cards.Clubs)
	picker.SetCards(cards.SetOf(aceOfSpades), cards.SetOf(aceOfSpades, kingOfHearts))

	for _, at := range []fyne.Position{{X: 20, Y: 20}, {X: 60, Y: 60}, {X: 500, Y: 140}} {
		test.TapCanvas(window.Canvas(), at)
	}
	assert.Equal(t, []cards.Card{aceOfSpades, twoOfClubs}, picked)
}
