//go:build !amd64

package equity

import "trebol/engine/internal/eval"

func transpose(b *block, rows *[lanes]*eval.Row) { transposePortably(b, rows) }

func findWinners(b *block, deals []deal, seats int, winners []bestLanes) {
	findWinnersPortably(b, deals, seats, winners)
}
