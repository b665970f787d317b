package ranges

import "trebol/engine/cards"

// Range holds a weight from 0 to 1 for each combo.
type Range [cards.NumCombos]float64

// Combos returns the number of combos in the range, each counted by its weight.
func (r *Range) Combos() float64 {
	var total float64
	for _, weight := range r {
		total += weight
	}
	return total
}

// Grid folds the combos into classes: a class's frequency is the mean weight of its combos.
func (r *Range) Grid() Grid {
	var sums [cards.NumClasses]float64
	for combo, weight := range r {
		sums[cards.Combo(combo).Class()] += weight
	}
	var grid Grid
	for class, sum := range sums {
		grid[class] = FrequencyOf(sum / float64(cards.Class(class).Size()))
	}
	return grid
}
