package holding

import (
	"slices"

	"trebol/engine/cards"
	"trebol/engine/ranges"
)

// Tally is how much of a range has one kind of holding.
type Tally struct {
	Kind Kind
	// Combos counts each combo by its weight.
	Combos float64
	// Share is the fraction of the combos that the board leaves in the range.
	Share float64
}

// Count tallies a range on a board: the made hands, strongest first, and then the draws.
// Kinds that the range does not hold are left out.
func Count(weights *ranges.Range, board cards.Set) []Tally {
	combos := map[Kind]float64{}
	var total float64
	for combo, weight := range weights {
		if weight == 0 || cards.Combo(combo).Set()&board != 0 {
			continue
		}
		total += weight
		for _, kind := range Classify(cards.Combo(combo), board) {
			combos[kind] += weight
		}
	}
	var tallies []Tally
	for _, kind := range slices.Concat(madeHands, draws) {
		if combos[kind] > 0 {
			tallies = append(tallies, Tally{Kind: kind, Combos: combos[kind], Share: combos[kind] / total})
		}
	}
	return tallies
}

// Keep returns the part of a range that has any of the kinds on the board.
func Keep(weights *ranges.Range, board cards.Set, kinds []Kind) ranges.Range {
	var kept ranges.Range
	wanted := func(kind Kind) bool { return slices.Contains(kinds, kind) }
	for combo, weight := range weights {
		if weight > 0 && slices.ContainsFunc(Classify(cards.Combo(combo), board), wanted) {
			kept[combo] = weight
		}
	}
	return kept
}
