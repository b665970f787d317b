package equity

import (
	"golang.org/x/sys/cpu"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
)

// GODEBUG=cpu.avx2=off turns the vector code off, for comparing it with the portable code.

func transpose(b *block, rows *[lanes]*eval.Row) {
	if cpu.X86.HasAVX2 {
		transposeAVX2(b, rows)
	} else {
		transposePortably(b, rows)
	}
}

func findWinners(b *block, deals []deal, seats int, winners []bestLanes) {
	if cpu.X86.HasAVX2 {
		findWinnersAVX2(b, &linesOf, deals, seats, winners[:len(deals)])
	} else {
		findWinnersPortably(b, deals, seats, winners)
	}
}

//go:noescape
func transposeAVX2(b *block, rows *[lanes]*eval.Row)

//go:noescape
func findWinnersAVX2(b *block, linesOf *[cards.NumCombos][4]uint16, deals []deal, seats int, winners []bestLanes)
