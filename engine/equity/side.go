package equity

import (
	"math"
	"slices"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
	"trebol/engine/ranges"
)

// rankedPair is a value above the number of the rank pair that makes it, so that it sorts as an integer.
type rankedPair uint32

// rankedHand is a hand with its value on the board being swept.
type rankedHand struct {
	weight float64
	value  eval.Value
	index  uint16 // among the seat's holdings
	combo  cards.Combo
	a, b   cards.Card
}

// avoids returns 1 if the hand holds none of the cards, and otherwise 0.
func (h *rankedHand) avoids(set cards.Set) int { return int(^(set>>(h.a%64) | set>>(h.b%64)) & 1) }

// opposition is the weight of the opposing hands that one hand has met: all of them, those below it,
// and those below or level with it.
type opposition struct{ all, below, upTo float64 }

// side is one player's range in a sweep.
type side struct {
	weights ranges.Range
	byPair  [eval.NumRankPairs][]rankedHand
	suited  [][cards.NumSuits]eval.RankSet // by holding
	found   []opposition                   // by holding

	byRanks []rankedHand // weakest first, as if there were no flushes
	onBoard []rankedHand // weakest first
	flushes []uint32     // a value above a place in byRanks
}

func newSide(holdings []holding) *side {
	size := len(holdings)
	s := &side{
		weights: seat{holdings: holdings}.weights(), suited: make([][cards.NumSuits]eval.RankSet, size), found: make([]opposition, size),
		byRanks: make([]rankedHand, size), onBoard: make([]rankedHand, size), flushes: make([]uint32, 0, size),
	}
	for i, h := range holdings {
		a, b := h.combo.Cards()
		pair := &s.byPair[eval.RankPair(h.combo)]
		*pair = append(*pair, rankedHand{weight: h.weight, index: uint16(i), combo: h.combo, a: a, b: b})
		s.suited[i] = eval.BySuit(h.set)
	}
	return s
}

func (s *side) orderByRanks(order []rankedPair) {
	rest := s.byRanks
	for _, pair := range order {
		placed := rest[:copy(rest, s.byPair[uint8(pair)])]
		for i := range placed {
			placed[i].value = eval.Value(pair >> 8)
		}
		rest = rest[len(placed):]
	}
}

// orderOnBoard drops the hands that hold a drawn card, and moves those that make a flush to their place.
func (s *side) orderOnBoard(drawn cards.Set, flush flushDraw) {
	hands, kept := s.onBoard[:len(s.byRanks)], 0
	if flush.ranks == 0 {
		for i := range s.byRanks {
			hand := &s.byRanks[i]
			hands[kept] = *hand
			kept += hand.avoids(drawn)
		}
		s.onBoard = hands[:kept]
		return
	}
	s.flushes = s.flushes[:0]
	for i := range s.byRanks {
		hand := &s.byRanks[i]
		live := hand.avoids(drawn)
		if value := eval.FlushValue(flush.ranks | s.suited[hand.index][flush.suit%cards.NumSuits]); value == 0 {
			hands[kept] = *hand
			kept += live
		} else if live == 1 {
			s.flushes = append(s.flushes, uint32(value)<<16|uint32(i))
		}
	}
	slices.Sort(s.flushes)
	s.onBoard = hands[:kept+len(s.flushes)]
	for end := len(s.onBoard) - 1; end >= kept; end-- { // merge from the top, where few hands need to move
		best := s.flushes[end-kept]
		if kept > 0 && hands[kept-1].value > eval.Value(best>>16) {
			kept--
			hands[end] = hands[kept]
		} else {
			hands[end] = s.byRanks[uint16(best)]
			hands[end].value = eval.Value(best >> 16)
		}
	}
}

// running is the weight of some hands, in all and by card.
type running struct {
	total  float64
	byCard [64]float64
}

// addBelow adds the hands under a value, which come first, and returns the rest.
func (r *running) addBelow(hands []rankedHand, limit eval.Value) []rankedHand {
	total, i := r.total, 0
	for ; i < len(hands) && hands[i].value < limit; i++ {
		hand := &hands[i]
		total += hand.weight
		r.byCard[hand.a%64] += hand.weight
		r.byCard[hand.b%64] += hand.weight
	}
	r.total = total
	return hands[i:]
}

// apartFrom takes out the hands that share a card with this one. If the identical hand is among them
// it is taken out twice, and the caller must add it back.
func (r *running) apartFrom(hand *rankedHand) float64 {
	return r.total - r.byCard[hand.a%64] - r.byCard[hand.b%64]
}

// sweep credits each hand with the opposing hands that it beats and ties on the board.
func (s *side) sweep(other *side, stands float64) {
	var passed running
	heroes, villains, found := s.onBoard, other.onBoard, s.found
	for len(heroes) > 0 {
		value, level := heroes[0].value, 0
		villains = passed.addBelow(villains, value)
		for ; level < len(heroes) && heroes[level].value == value; level++ {
			hero := &heroes[level]
			found[hero.index].below += stands * passed.apartFrom(hero)
		}
		villains = passed.addBelow(villains, value+1)
		for i := range heroes[:level] {
			hero := &heroes[i]
			found[hero.index].upTo += stands * (passed.apartFrom(hero) + other.weights[hero.combo])
		}
		heroes = heroes[level:]
	}
}

// meetAll credits each hand with every showdown that it takes part in. That needs no sweep, as every
// deal has the same number of boards.
func (s *side) meetAll(other *side, boardsPerDeal float64) {
	var all running
	for _, hands := range &other.byPair {
		all.addBelow(hands, math.MaxUint16)
	}
	for _, hands := range &s.byPair {
		for i, hand := range hands {
			s.found[hand.index].all = boardsPerDeal * (all.apartFrom(&hands[i]) + other.weights[hand.combo])
		}
	}
}
