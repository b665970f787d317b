package ranges_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
	"trebol/engine/ranges"
)

func TestTopStartsWithTheBigPairsAndEndsWithThreeTwo(t *testing.T) {
	var best ranges.Grid
	for rank := cards.Eight; rank <= cards.Ace; rank++ {
		best[cards.ClassOf(rank, rank, false)] = ranges.Always
	}
	require.Equal(t, best, ranges.Top(42.0/cards.NumCombos))
	allButOne := ranges.Top(1314.0 / cards.NumCombos)
	require.InDelta(t, 1314, allButOne.Combos(), 0)
	require.Zero(t, allButOne[cards.ClassOf(cards.Three, cards.Two, false)])
	require.True(t, ranges.Top(0).IsEmpty())
	require.InDelta(t, cards.NumCombos, ranges.Top(1).Combos(), 0)
}

func TestTopGrowsAndStaysWithinHalfAClass(t *testing.T) {
	var narrower ranges.Grid
	for permille := range 1000 {
		share := float64(permille) / 1000
		grid := ranges.Top(share)
		require.InDelta(t, share*cards.NumCombos, grid.Combos(), 6)
		for class := range grid {
			if grid[class] < narrower[class] {
				t.Fatalf("%v drops out at %v", cards.Class(class), share)
			}
		}
		narrower = grid
	}
}
