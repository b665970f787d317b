package equity

import (
	"context"
	"math"
	"math/bits"
)

// attemptCost is a typical time to deal and play one attempt at a deal.
const attemptCost nanoseconds = 100

// sampling plays random deals on random boards, in independent batches. Every deal leaves the same
// number of boards open, so skipping the boards that clash with a deal favours none.
func (p *problem) sampling(ctx context.Context, options Options) (job, error) {
	deals, err := p.countDeals(ctx)
	if err != nil {
		return job{}, err
	}
	// The larger a batch, the more evenly it covers ranges and boards; but minBatches of them must be played.
	const smallest, largest = 512, 8 * mostAttempts
	attempts := int(min(max(largest*math.Pow(DefaultTargetError/options.targetError(), 2), smallest), largest))
	shape := batchShape{rounds: (attempts + mostAttempts - 1) / mostAttempts, attempts: min(attempts, mostAttempts)}

	// Laying out a board costs far more than playing a deal on it, so a block serves many, if many differ.
	dealsPerBlock := int(min(1+deals, 96))
	shape.attempts = min(shape.attempts, max(dealsPerBlock*lanes, smallest))
	newDealer, yield := p.chooseDealer(shape.attempts)
	boards := p.newBoardSource(1+yield/dealsPerBlock, shape.rounds)
	return job{taskCost: attemptCost * nanoseconds(attempts), newWorker: func() worker {
		s := &sampler{seats: len(p.seats), shape: shape, dealer: newDealer(), boards: boards()}
		return func(ctx context.Context, batch int, into *tally) {
			s.sample(ctx, randomStream(options.Seed, batch), into)
		}
	}}, nil
}

// batchShape divides a batch into rounds of dealing.
type batchShape struct{ rounds, attempts int }

// chooseDealer tries the quick dealer. It also returns about how many deals to plan boards for in a round.
func (p *problem) chooseDealer(attempts int) (newDealer func() dealer, yield int) {
	const hopeless = 0.01
	var rng random
	var trial dealt
	quick := newQuickDealer(p.seats)
	quick.restart(&rng)
	quick.deal(&trial, mostAttempts, &rng)
	if quick.worstOdds < hopeless {
		careful := newCarefulDealer(p.seats)
		return func() dealer { return careful }, attempts / 4
	}
	return func() dealer { return &quickDealer{slots: quick.slots} }, len(trial.deals) * attempts / mostAttempts
}

type sampler struct {
	seats  int
	shape  batchShape
	dealer dealer
	boards boardSource

	dealt   dealt
	winners [lanes]bestLanes
}

func (s *sampler) sample(ctx context.Context, rng random, into *tally) {
	s.dealer.restart(&rng)
	blocks := s.boards.restart(&rng)
	for round := 0; round < s.shape.rounds && ctx.Err() == nil; round++ {
		s.dealer.deal(&s.dealt, s.shape.attempts, &rng)
		// The deals may not divide evenly, and chance must decide which blocks get one more.
		count, shift := len(s.dealt.deals), int(rng.below(uint64(blocks)))
		for i := range blocks {
			if first, end := (i*count+shift)/blocks, ((i+1)*count+shift)/blocks; first < end {
				s.play(s.boards.block(round, i), first, end, float64(blocks), into)
			}
		}
	}
}

// play scales weights by the number of blocks, which may differ between batches, as each board then
// meets fewer deals.
func (s *sampler) play(b *block, first, end int, blocks float64, into *tally) {
	for ; first < end; first += len(s.winners) {
		deals := s.dealt.deals[first:min(first+len(s.winners), end)]
		findWinners(b, deals, s.seats, s.winners[:])
		for i := range deals {
			countWinners(s.winners[i][:s.seats], &deals[i], blocks*s.dealt.weights[first+i], into)
		}
	}
}

// countWinners adds one deal's showdowns to the tally.
func countWinners(best []uint64, d *deal, weight float64, into *tally) {
	var played, shared, crowded uint64 // the boards with at least one, two and three winners
	for _, lanes := range best {
		crowded |= shared & lanes
		shared |= played & lanes
		played |= lanes
	}
	all := float64(bits.OnesCount64(played))
	for seat, lanes := range best {
		found := headsUp(all, float64(bits.OnesCount64(lanes&^shared)), float64(bits.OnesCount64(lanes&shared)))
		into.add(seat, d[seat], found, weight)
	}
	for crowded != 0 {
		// Take the first such board together with the others that have the same winners.
		first, alike, sharing := crowded&-crowded, crowded, 0
		for _, lanes := range best {
			if lanes&first != 0 {
				alike &= lanes
				sharing++
			} else {
				alike &^= lanes
			}
		}
		lessThanHalf := sums{split: float64(bits.OnesCount64(alike)) * (1/float64(sharing) - 0.5)}
		for seat, lanes := range best {
			if lanes&first != 0 {
				into.add(seat, d[seat], lessThanHalf, weight)
			}
		}
		crowded &^= alike
	}
}
