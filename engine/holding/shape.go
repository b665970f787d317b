package holding

import (
	"math/bits"

	"trebol/engine/cards"
)

// rankSet has bit n set for Rank n.
type rankSet uint16

const everyRank rankSet = 1<<cards.NumRanks - 1

func (r rankSet) len() int { return bits.OnesCount16(uint16(r)) }

// above counts the ranks higher than the given one.
func (r rankSet) above(rank cards.Rank) int { return (r >> (rank + 1)).len() }

// best keeps the n highest ranks.
func (r rankSet) best(n int) rankSet {
	for r.len() > n {
		r &= r - 1
	}
	return r
}

// straight grows with the height of the best straight, and is 0 when there is none.
func (r rankSet) straight() rankSet {
	r = r<<1 | r>>cards.Ace // the ace also plays below the two
	return (r & (r >> 1) & (r >> 2) & (r >> 3) & (r >> 4)).best(1)
}

// shape is some cards, counted by rank and grouped by suit.
type shape struct {
	counts [cards.NumRanks]int
	suits  [cards.NumSuits]rankSet
}

func shapeOf(set cards.Set) shape {
	var s shape
	for _, card := range set.Cards() {
		s.counts[card.Rank()]++
		s.suits[card.Suit()] |= 1 << card.Rank()
	}
	return s
}

// ranksWith returns the ranks that occur at least that often.
func (s shape) ranksWith(count int) rankSet {
	var set rankSet
	for rank, have := range s.counts {
		if have >= count {
			set |= 1 << rank
		}
	}
	return set
}

// bigHand is a straight or better, or the zero value. Two are equal when they are the same hand, kickers aside.
type bigHand struct {
	kind        Kind
	main, extra rankSet
}

func (s shape) bigHand() bigHand {
	var flush rankSet
	for _, suit := range s.suits {
		if suit.len() >= 5 {
			flush = suit
		}
	}
	trips := s.ranksWith(3).best(1)
	pair := (s.ranksWith(2) &^ trips).best(1)
	switch {
	case flush.straight() != 0:
		return bigHand{kind: StraightFlush, main: flush.straight()}
	case s.ranksWith(4) != 0:
		return bigHand{kind: Quads, main: s.ranksWith(4)}
	case trips != 0 && pair != 0:
		return bigHand{kind: FullHouse, main: trips, extra: pair}
	case flush != 0:
		return bigHand{kind: Flush, main: flush.best(5)}
	case s.ranksWith(1).straight() != 0:
		return bigHand{kind: Straight, main: s.ranksWith(1).straight()}
	default:
		return bigHand{}
	}
}
