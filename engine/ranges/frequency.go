// Package ranges models weighted ranges of combos and the preflop situations that coaches author.
package ranges

import (
	"math"
	"strconv"

	"trebol/engine/cards"
)

// Frequency is how often a hand takes an action, in ten-thousandths, so that sums are exact.
type Frequency int32

// Landmarks on the scale.
const (
	Percent Frequency = 100
	Always  Frequency = 100 * Percent
)

// FrequencyOf rounds a fraction of 1 to four decimals.
func FrequencyOf(fraction float64) Frequency {
	return Frequency(math.Round(fraction * float64(Always)))
}

// Fraction returns the frequency as a fraction of 1.
func (f Frequency) Fraction() float64 { return float64(f) / float64(Always) }

// String returns the fraction without trailing zeros: "1", "0.28".
func (f Frequency) String() string { return strconv.FormatFloat(f.Fraction(), 'f', -1, 64) }

// Grid holds a frequency for each class.
type Grid [cards.NumClasses]Frequency

// IsEmpty reports whether every frequency is zero.
func (g Grid) IsEmpty() bool { return g == Grid{} }

// Combos returns the number of combos in the grid, each counted by its frequency.
func (g Grid) Combos() float64 {
	var total Frequency
	for class, frequency := range g {
		total += frequency * Frequency(cards.Class(class).Size())
	}
	return total.Fraction()
}

// Range gives each combo the frequency of its class.
func (g Grid) Range() Range {
	var weights Range
	for combo := range cards.Combo(cards.NumCombos) {
		weights[combo] = g[combo.Class()].Fraction()
	}
	return weights
}
