package equity

import (
	"context"
	"math/bits"
	"time"
)

// batchCost is a typical time for one batch.
const batchCost = nanoseconds(400 * time.Microsecond)

// batchShape says how a batch pairs its deals with boards. Drawing either costs far more than playing
// one on the other, so each is reused as far as that still lowers the error.
type batchShape struct {
	deals         int
	dealsPerBlock int
	blocksPerDeal int
}

// sampling plays random deals on random boards. Every deal leaves the same number of boards open, so
// skipping the boards that clash with a deal favours none.
func (p *problem) sampling(ctx context.Context, seed uint64) (job, error) {
	survey, err := p.survey(ctx)
	if err != nil {
		return job{}, err
	}
	dealer, shape := p.chooseDealer(survey.acceptance)
	boards := p.newBoardDealer()
	return job{taskCost: batchCost, newWorker: func() worker {
		s := &sampler{
			seats: len(p.seats), shape: shape, dealer: dealer, boards: boards, block: new(block),
			deals: make([]deal, shape.deals), weights: make([]float64, shape.deals), winners: make([]bestLanes, shape.dealsPerBlock),
		}
		return func(_ context.Context, batch int, into *tally) { s.sample(randomStream(seed, batch), into) }
	}}, nil
}

func (p *problem) chooseDealer(acceptance float64) (dealer, batchShape) {
	const crowded, hopeless = 0.08, 0.005
	shape := batchShape{deals: 2048, dealsPerBlock: 64, blocksPerDeal: 1}
	if acceptance < crowded {
		shape = batchShape{deals: 512, dealsPerBlock: 128, blocksPerDeal: 6}
	}
	if p.toCome <= 2 { // the deal now matters far more than the board
		shape.dealsPerBlock, shape.blocksPerDeal = 512, min(shape.blocksPerDeal, 1+p.toCome)
	}
	if acceptance < hopeless {
		return newCarefulDealer(p.seats), shape
	}
	return newRejectingDealer(p.seats), shape
}

type sampler struct {
	seats  int
	shape  batchShape
	dealer dealer
	boards *boardDealer

	block   *block
	deals   []deal
	weights []float64
	winners []bestLanes
}

func (s *sampler) sample(rng random, into *tally) {
	s.dealer.fill(s.deals, s.weights, &rng)
	for range s.shape.blocksPerDeal {
		for first := 0; first < len(s.deals); first += len(s.winners) {
			deals := s.deals[first:][:len(s.winners)]
			s.boards.fill(s.block, &rng)
			findWinners(s.block, deals, s.seats, s.winners)
			for i := range deals {
				countWinners(s.winners[i][:s.seats], &deals[i], s.weights[first+i], into)
			}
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
		into.add(seat, d.hands[seat], found, weight)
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
				into.add(seat, d.hands[seat], lessThanHalf, weight)
			}
		}
		crowded &^= alike
	}
}
