// Package suits renames suits. Spots that differ only in the names of their suits have the same
// answer, so one of them can be worked out for all.
package suits

import "trebol/engine/cards"

// Spades holds the thirteen spades. Shifted left by a suit, it holds that suit.
const Spades cards.Set = 0x1111111111111

// Renaming is one of the 24 ways to exchange suits: the new name of each.
type Renaming [cards.NumSuits]cards.Suit

// Combo returns the combo under its new name.
func (r Renaming) Combo(combo cards.Combo) cards.Combo {
	a, b := combo.Cards()
	return cards.ComboOf(cards.New(a.Rank(), r[a.Suit()]), cards.New(b.Rank(), r[b.Suit()]))
}

// Set returns the cards under their new names.
func (r Renaming) Set(set cards.Set) cards.Set {
	return set&Spades<<(r[0]%4) | set>>1&Spades<<(r[1]%4) | set>>2&Spades<<(r[2]%4) | set>>3&Spades<<(r[3]%4)
}

// Group is a set of renamings that includes the identity and whatever two of them do in a row.
type Group []Renaming

// All returns every renaming.
func All() Group {
	group := make(Group, 0, 24)
	for digits := range 256 {
		r := Renaming{cards.Suit(digits >> 6), cards.Suit(digits >> 4 & 3), cards.Suit(digits >> 2 & 3), cards.Suit(digits & 3)}
		if 1<<r[0]|1<<r[1]|1<<r[2]|1<<r[3] == 0xf {
			group = append(group, r)
		}
	}
	return group
}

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
