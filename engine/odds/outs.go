package odds

import (
	"slices"

	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/engine/internal/eval"
	"trebol/engine/ranges"
)

// HitChance returns the chance that at least one of the outs is among the cards to come.
// Nine outs among 46 unseen cards, with one to come, give 9/46.
func HitChance(outs, unseen, toCome int) float64 {
	miss := 1.0
	for drawn := range min(toCome, unseen) {
		miss *= float64(max(unseen-outs-drawn, 0)) / float64(unseen-drawn)
	}
	return 1 - miss
}

// Outs lists the next cards that rescue a hand. A hand is ahead when, with the cards it has so far, it
// beats more of the opponent's range than it loses to.
type Outs struct {
	// Ahead is true when the hand needs no rescue, and so has no outs.
	Ahead bool
	// Cards put the hand ahead, and Splits bring it level from behind. Both run from the lowest card.
	Cards, Splits []cards.Card
	// Unseen is the number of cards that can come: on the turn, 46 against a range and 44 against a known hand.
	Unseen int
}

// FindOuts counts a hand's outs on a flop or a turn against one opponent, who is player 2 in errors.
// equity.Hand gives the range of a known hand.
func FindOuts(hand cards.Combo, opponent *ranges.Range, board, dead []cards.Card) (Outs, error) {
	if len(board) != 3 && len(board) != 4 {
		return Outs{}, equity.NoNextCardError{}
	}
	if err := (equity.Spot{Players: []ranges.Range{equity.Hand(hand), *opponent}, Board: board, Dead: dead}).Check(); err != nil {
		return Outs{}, err
	}
	onBoard, seen := cards.SetOf(board...), cards.SetOf(slices.Concat(board, dead)...)|hand.Set()
	now, _ := leadOver(opponent, hand, onBoard, seen)
	outs := Outs{Ahead: now > 0}
	for _, card := range (cards.Deck &^ seen).Cards() {
		then, possible := leadOver(opponent, hand, onBoard|cards.SetOf(card), seen|cards.SetOf(card))
		if !possible {
			continue
		}
		outs.Unseen++
		if now <= 0 && then > 0 {
			outs.Cards = append(outs.Cards, card)
		} else if now < 0 && then == 0 {
			outs.Splits = append(outs.Splits, card)
		}
	}
	return outs, nil
}

// leadOver returns the weight of the hands beaten less that of those lost to, and whether there are any hands.
func leadOver(opponent *ranges.Range, hand cards.Combo, board, seen cards.Set) (lead float64, possible bool) {
	own := eval.Evaluate(hand.Set() | board)
	var beaten, lostTo float64
	for combo := range cards.Combo(cards.NumCombos) {
		if opponent[combo] == 0 || combo.Set()&seen != 0 {
			continue
		}
		possible = true
		if other := eval.Evaluate(combo.Set() | board); other < own {
			beaten += opponent[combo]
		} else if other > own {
			lostTo += opponent[combo]
		}
	}
	return beaten - lostTo, possible
}
