// Package suits renames suits. Spots that differ only in the names of their suits have the same
// answer, so one of them can be worked out for all.
package suits

import (
	"sync"

	"trebol/engine/cards"
)

// Renaming is one of the 24 ways to exchange suits.
type Renaming struct {
	suits  [cards.NumSuits]cards.Suit
	combos [cards.NumCombos]cards.Combo
}

// Card returns the card under its new name.
func (r *Renaming) Card(card cards.Card) cards.Card {
	return cards.New(card.Rank(), r.suits[card.Suit()])
}

// Combo returns the combo under its new name.
func (r *Renaming) Combo(combo cards.Combo) cards.Combo { return r.combos[combo] }

// Set returns the cards under their new names.
func (r *Renaming) Set(set cards.Set) cards.Set {
	const spades cards.Set = 0x1111111111111
	return set&spades<<r.suits[0] | set>>1&spades<<r.suits[1] | set>>2&spades<<r.suits[2] | set>>3&spades<<r.suits[3]
}

// Group is a set of renamings that includes the identity and whatever two of them do in a row.
type Group []*Renaming

// All returns every renaming, the identity first. Callers must not change it.
var All = sync.OnceValue(func() Group {
	var group Group
	for digits := range 256 {
		order := [...]cards.Suit{cards.Suit(digits >> 6), cards.Suit(digits >> 4 & 3), cards.Suit(digits >> 2 & 3), cards.Suit(digits & 3)}
		if 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] != 0xf {
			continue
		}
		renaming := &Renaming{suits: order}
		for combo := range cards.Combo(cards.NumCombos) {
			a, b := combo.Cards()
			renaming.combos[combo] = cards.ComboOf(renaming.Card(a), renaming.Card(b))
		}
		group = append(group, renaming)
	}
	return group
})

// Stands returns how many different sets the group turns this one into, if it is the lowest of them
// and so stands for them all, and otherwise 0.
func (g Group) Stands(set cards.Set) int {
	if len(g) == 1 {
		return 1
	}
	unchanged := 0
	for _, renaming := range g {
		switch renamed := renaming.Set(set); {
		case renamed < set:
			return 0
		case renamed == set:
			unchanged++
		}
	}
	return len(g) / unchanged
}

// Keeping returns the renamings that leave the set as it is.
func (g Group) Keeping(set cards.Set) Group {
	if len(g) == 1 {
		return g
	}
	kept := make(Group, 0, len(g))
	for _, renaming := range g {
		if renaming.Set(set) == set {
			kept = append(kept, renaming)
		}
	}
	return kept
}
