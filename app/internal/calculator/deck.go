package calculator

import (
	"trebol/data/study"
	"trebol/engine/cards"
)

func (t *Tab) aimPicker(target field) {
	t.target, t.deckFolded = target, false
	t.refresh()
}

// foldDeckForACrowd gives the deck's room to the players when they come to need it, and returns it after.
func (t *Tab) foldDeckForACrowd(playersBefore int) {
	const mostBesideTheDeck, tallWindow = 7, 900
	was, is := playersBefore > mostBesideTheDeck, len(t.setup.Players) > mostBesideTheDeck
	if was != is {
		t.deckFolded = is && t.shell.Window.Canvas().Size().Height < tallWindow
	}
}

func (t *Tab) toggleDeck() {
	t.deckFolded = !t.deckFolded
	t.update()
}

// pick toggles a card in the picker's target. Once a hand is whole, the picker goes back to the board.
func (t *Tab) pick(card cards.Card) {
	t.edit(func(setup *study.Setup) {
		toggleCard(setup, t.target, card)
		if t.target.isPlayer() && len(t.target.cardsIn(setup)) == holeCards {
			t.target = boardField
		}
	})
}

func (t *Tab) toggleOnBoard(card cards.Card) {
	t.target = boardField
	t.pick(card)
}

func (t *Tab) dealFlop() { t.edit(func(setup *study.Setup) { dealBoard(setup, 0, flopCards) }) }

// dealNext deals the next street, or another river.
func (t *Tab) dealNext() {
	size := min(max(len(boardField.cardsIn(&t.setup))+1, flopCards), boardCards)
	t.edit(func(setup *study.Setup) { dealBoard(setup, size-1, size) })
}
