package ranges

import (
	"cmp"
	"slices"

	"trebol/engine/cards"
	"trebol/engine/internal/preflop"
)

// Top returns the best hands by equity against a random hand: as many whole classes as come nearest
// to the given share of all combos, a fraction of 1.
func Top(share float64) Grid {
	classes := make([]cards.Class, cards.NumClasses)
	for i := range classes {
		classes[i] = cards.Class(i)
	}
	slices.SortFunc(classes, func(a, b cards.Class) int {
		return cmp.Compare(preflop.AgainstRandom(b), preflop.AgainstRandom(a))
	})
	var grid Grid
	wanted := share * cards.NumCombos
	for _, class := range classes {
		if size := float64(class.Size()); wanted >= size/2 {
			grid[class] = Always
		}
		wanted -= float64(class.Size())
	}
	return grid
}
