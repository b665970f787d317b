package equity

import (
	"context"
	"math/bits"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
	"trebol/engine/internal/suits"
)

// showdownCost is the time to count one deal's boards, by the number of cards to come.
var showdownCost = [eval.BoardSize + 1]struct{ fixed, perHand nanoseconds }{
	0: {30, 20}, 1: {120, 50}, 2: {500, 170}, 5: {90_000, 35_000},
}

// partialDeal gives hands to the first few seats, and stands for all its renamings.
type partialDeal struct {
	hands  deal
	seated int
	used   cards.Set
	weight float64
	// renamings are those that leave every hand dealt so far as it is.
	renamings suits.Group
}

// enumeration visits every deal and counts its boards.
func (p *problem) enumeration(ctx context.Context) (exactPath, error) {
	deals, err := p.countDeals(ctx)
	each := showdownCost[p.toCome]
	deals = max(1, deals/float64(len(p.symmetry())))
	return exactPath{cost: nanoseconds(deals) * (each.fixed + each.perHand*nanoseconds(len(p.seats))), start: p.startEnumeration}, err
}

func (p *problem) startEnumeration(tasks int) job {
	const startsPerTask, mostStarts = 4, 1 << 16
	starts := []partialDeal{{weight: 1, renamings: p.symmetry()}}
	for _, s := range p.seats {
		if len(starts) >= tasks*startsPerTask || len(starts)*len(s.holdings) > mostStarts {
			break
		}
		var longer []partialDeal
		for i := range starts {
			for _, h := range s.holdings {
				var next partialDeal
				if p.extend(&starts[i], h, &next) {
					longer = append(longer, next)
				}
			}
		}
		starts = longer
	}
	tasks = min(tasks, len(starts))
	runouts := eval.RunoutsOf(p.board)
	return job{tasks: tasks, newWorker: func() worker {
		e := enumerator{problem: p, showdowns: eval.NewShowdowns(runouts)}
		return func(ctx context.Context, task int, into *tally) {
			for i := task; i < len(starts); i += tasks {
				e.complete(ctx, &starts[i], into)
			}
		}
	}}
}

// extend deals the next seat a hand, unless it clashes or a renaming of it stands for it.
func (p *problem) extend(deal *partialDeal, h holding, next *partialDeal) bool {
	if h.set&deal.used != 0 {
		return false
	}
	stands := deal.renamings.Stands(h.set)
	if stands == 0 {
		return false
	}
	*next = *deal
	next.hands[next.seated] = h.combo
	next.seated++
	next.used |= h.set
	next.weight *= h.weight * float64(stands)
	if stands > 1 && next.seated < len(p.seats) {
		next.renamings = deal.renamings.Keeping(h.set)
	}
	return true
}

type enumerator struct {
	*problem
	showdowns *eval.Showdowns
	stack     [MaxPlayers]partialDeal
}

func (e *enumerator) complete(ctx context.Context, deal *partialDeal, into *tally) {
	if ctx.Err() != nil {
		return
	}
	if deal.seated == len(e.seats) {
		e.count(deal, into)
		return
	}
	next := &e.stack[deal.seated]
	for _, h := range e.seats[deal.seated].holdings {
		if e.extend(deal, h, next) {
			e.complete(ctx, next, into)
		}
	}
}

func (e *enumerator) count(deal *partialDeal, into *tally) {
	hands := deal.hands[:deal.seated]
	var found [MaxPlayers]sums
	var all float64
	for _, outcome := range e.showdowns.Count(hands, e.deck&^deal.used) {
		boards, sharing := float64(outcome.Boards), bits.OnesCount16(uint16(outcome.Winners))
		all += boards
		for rest := uint16(outcome.Winners); rest != 0; rest &= rest - 1 {
			winner := &found[bits.TrailingZeros16(rest)]
			if sharing == 1 {
				winner.won += boards
			} else {
				winner.tied += boards
				winner.split += boards / float64(sharing)
			}
		}
	}
	for seat, hand := range hands {
		found[seat].all = all
		into.add(seat, hand, found[seat], deal.weight)
	}
}
