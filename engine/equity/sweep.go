package equity

import (
	"context"
	"slices"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
	"trebol/engine/internal/suits"
)

// The time to sweep one board.
const sweepBoardCost, sweepHandCost nanoseconds = 200, 9

// sweep answers heads-up spots board by board. With both ranges in order of strength, one pass finds
// the weight of the hands that each hand beats, so a board costs the sum of the ranges, not their product.
func (p *problem) sweep() exactPath {
	each := sweepBoardCost + sweepHandCost*nanoseconds(len(p.seats[0].holdings)+len(p.seats[1].holdings))
	if p.byCombo {
		each *= 1.5
	}
	return exactPath{cost: each * nanoseconds(combinations(p.deck.Len(), p.toCome)/float64(len(p.symmetry()))), start: p.startSweep}
}

func (p *problem) startSweep(tasks int) job {
	runouts := eval.RunoutsOf(p.board)
	tasks = min(tasks, len(runouts.Rows))
	return job{tasks: tasks, newWorker: func() worker {
		s := &sweeper{problem: p, runouts: runouts, renamings: p.symmetry()}
		for i := range s.sides {
			s.sides[i] = newSide(p.seats[i].holdings)
		}
		return func(ctx context.Context, task int, into *tally) {
			for row := task; row < len(runouts.Rows) && ctx.Err() == nil; row += tasks {
				s.sweepRow(row)
			}
			if task == 0 {
				boardsPerDeal := combinations((p.deck|p.held).Len()-4, p.toCome)
				s.sides[0].meetAll(s.sides[1], boardsPerDeal)
				s.sides[1].meetAll(s.sides[0], boardsPerDeal)
			}
			s.report(into)
		}
	}}
}

type sweeper struct {
	*problem
	runouts   *eval.Runouts
	renamings suits.Group
	sides     [2]*side
	boards    []cards.Set
}

// sweepRow sweeps the boards that share their ranks, and with them the order of the hands that make no flush.
func (s *sweeper) sweepRow(row int) {
	s.boards = s.boards[:0]
	eachSuiting(s.runouts.Ranks(row, make([]cards.Rank, 0, eval.BoardSize)), s.deck, 0, func(drawn cards.Set) {
		if s.renamings.Stands(drawn) > 0 {
			s.boards = append(s.boards, drawn)
		}
	})
	if len(s.boards) == 0 {
		return
	}
	var order [eval.NumRankPairs]rankedPair
	for pair := range order {
		order[pair] = rankedPair(s.runouts.Rows[row][pair])<<8 | rankedPair(pair)
	}
	slices.Sort(order[:])
	hero, villain := s.sides[0], s.sides[1]
	hero.orderByRanks(order[:])
	villain.orderByRanks(order[:])
	for _, drawn := range s.boards {
		flush := flushDrawOf(s.board | drawn)
		hero.orderOnBoard(drawn, flush)
		villain.orderOnBoard(drawn, flush)
		stands := float64(s.renamings.Stands(drawn))
		hero.sweep(villain, stands)
		if s.byCombo {
			villain.sweep(hero, stands)
		}
	}
}

func (s *sweeper) report(into *tally) {
	for seat, side := range s.sides {
		for i, h := range s.seats[seat].holdings {
			found := side.found[i]
			into.add(seat, h.combo, headsUp(found.all, found.below, found.upTo-found.below), h.weight)
		}
		clear(side.found)
	}
	if !s.byCombo {
		into.seats[1] = into.seats[0].opponent()
	}
}

// flushDraw is the suit of which a board has three or more cards. With no such suit, it has no ranks.
type flushDraw struct {
	suit  cards.Suit
	ranks eval.RankSet
}

func flushDrawOf(board cards.Set) flushDraw {
	for suit, ranks := range eval.BySuit(board) {
		if ranks.Len() >= 3 {
			return flushDraw{suit: cards.Suit(suit), ranks: ranks}
		}
	}
	return flushDraw{}
}
