package cards

import "math/bits"

// Set is a set of cards, with bit n standing for Card n.
type Set uint64

// Deck holds all 52 cards.
const Deck Set = 1<<NumCards - 1

// SetOf returns the set of the given cards.
func SetOf(list ...Card) Set {
	var set Set
	for _, card := range list {
		set |= 1 << card
	}
	return set
}

// Has reports whether the card is in the set.
func (s Set) Has(card Card) bool { return s&(1<<card) != 0 }

// Len returns the number of cards in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Cards lists the set, lowest card first.
func (s Set) Cards() []Card {
	list := make([]Card, 0, s.Len())
	for rest := uint64(s); rest != 0; rest &= rest - 1 {
		list = append(list, Card(bits.TrailingZeros64(rest)))
	}
	return list
}
