package equity

import (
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
		byRanks: make([]rankedHand, 0, size), onBoard: make([]rankedHand, size), flushes: make([]uint32, 0, size),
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
	s.byRanks = s.byRanks[:0]
	for _, pair := range order {
		for _, hand := range s.byPair[uint8(pair)] {
			hand.value = eval.Value(pair >> 8)
			s.byRanks = append(s.byRanks, hand)
		}
	}
}

// orderOnBoard drops the hands that hold a drawn card, and moves those that make a flush to their place.
func (s *side) orderOnBoard(drawn cards.Set, flush flushDraw) {
	hands, kept := s.onBoard[:len(s.byRanks)], 0
	if flush.ranks == 0 {
		for i := range s.byRanks {
			hand := &s.byRanks[i]
			hands[kept] = *hand
			kept += int(^(drawn>>(hand.a%64) | drawn>>(hand.b%64)) & 1)
		}
		s.onBoard = hands[:kept]
		return
	}
	s.flushes = s.flushes[:0]
	for i, hand := range s.byRanks {
		if drawn.Has(hand.a) || drawn.Has(hand.b) {
			continue
		}
		if value := eval.FlushValue(flush.ranks | s.suited[hand.index][flush.suit]); value > 0 {
			s.flushes = append(s.flushes, uint32(value)<<16|uint32(i))
		} else {
			hands[kept] = hand
			kept++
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

// sweep credits each hand with the opposing hands that it beats and ties. Those that share a card with
// it are taken out by subtracting the running weight of each of its cards. The identical hand, which
// always ties, has then been taken out twice, and is added back.
func (s *side) sweep(other *side, stands float64) {
	var total float64
	var byCard [64]float64
	heroes, villains := s.onBoard, other.onBoard
	passed := 0
	passBelow := func(limit eval.Value) {
		for ; passed < len(villains) && villains[passed].value < limit; passed++ {
			villain := &villains[passed]
			total += villain.weight
			byCard[villain.a%64] += villain.weight
			byCard[villain.b%64] += villain.weight
		}
	}
	for start, end := 0, 0; start < len(heroes); start = end {
		value := heroes[start].value
		passBelow(value)
		for ; end < len(heroes) && heroes[end].value == value; end++ {
			hero := &heroes[end]
			s.found[hero.index].below += stands * (total - byCard[hero.a%64] - byCard[hero.b%64])
		}
		passBelow(value + 1)
		for i := start; i < end; i++ {
			hero := &heroes[i]
			s.found[hero.index].upTo += stands * (total - byCard[hero.a%64] - byCard[hero.b%64] + other.weights[hero.combo])
		}
	}
	passBelow(^eval.Value(0))
	for i := range heroes {
		hero := &heroes[i]
		s.found[hero.index].all += stands * (total - byCard[hero.a%64] - byCard[hero.b%64] + other.weights[hero.combo])
	}
}
