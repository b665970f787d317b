package equity

import (
	"context"
	"math"
	"slices"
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
	dealsPerBlock := int(min(1+deals, dealsAtOnce*3/4))
	shape.attempts = min(shape.attempts, max(dealsPerBlock*lanes, smallest))
	newDealer, yield := p.chooseDealer(shape.attempts)
	newBoards, err := p.newBoardSource(ctx, 1+yield/dealsPerBlock, shape.rounds)
	if err != nil {
		return job{}, err
	}
	return job{taskCost: attemptCost * nanoseconds(attempts), newWorker: func() worker {
		s := &sampler{seats: len(p.seats), shape: shape, dealer: newDealer(), boards: newBoards()}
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
	winners [dealsAtOnce]bestLanes
}

func (s *sampler) sample(ctx context.Context, rng random, into *tally) {
	s.dealer.restart(&rng)
	blocks := s.boards.restart(&rng)
	for round := 0; round < s.shape.rounds && ctx.Err() == nil; round++ {
		s.dealer.deal(&s.dealt, s.shape.attempts, &rng)
		weight := s.dealt.weight * float64(blocks) // with more blocks than other batches, each board meets fewer deals
		// The deals may not divide evenly, and chance must decide which blocks get one more.
		count, shift := len(s.dealt.deals), int(rng.below(uint64(blocks)))
		for i := range blocks {
			if first, end := (i*count+shift)/blocks, ((i+1)*count+shift)/blocks; first < end {
				s.play(s.boards.block(round, i), s.dealt.deals[first:end], weight, into)
			}
		}
	}
}

func (s *sampler) play(b *block, deals []deal, weight float64, into *tally) {
	for some := range slices.Chunk(deals, len(s.winners)) {
		findWinners(b, some, s.seats, s.winners[:])
		into.addWinners(some, s.winners[:len(some)], s.seats, weight)
	}
}
