// Package eval ranks poker hands, one at a time or over every way a board can run out.
package eval

import (
	"math/bits"

	"trebol/engine/cards"
)

// Category is the kind of a five-card hand.
type Category uint8

// The categories, weakest first.
const (
	HighCard Category = iota
	Pair
	TwoPair
	Trips
	Straight
	Flush
	FullHouse
	Quads
	StraightFlush
)

// Value orders hands: the higher wins and equals tie. Every hand is worth more than 0.
type Value uint16

const categoryShift = 12

// Category returns the kind of hand that the value stands for.
func (v Value) Category() Category { return Category(v >> categoryShift) }

func valueOf(category Category, order uint16) Value {
	return Value(category)<<categoryShift + Value(order) + 1
}

// RankSet is a set of ranks, with bit n standing for Rank n.
type RankSet uint16

const allRanks RankSet = 1<<cards.NumRanks - 1

// Len returns the number of ranks in the set.
func (s RankSet) Len() int { return bits.OnesCount16(uint16(s)) }

func (s RankSet) highest() uint16 { return uint16(bits.Len16(uint16(s)) - 1) }

// kickers orders sets by their highest few ranks, as a number below C(13, count).
func (s RankSet) kickers(count int) uint16 {
	for extra := s.Len() - count; extra > 0; extra-- {
		s &= s - 1
	}
	return orderAmongEquals[s&allRanks]
}

// straight returns the top rank of the best straight in the set, or 0 when there is none.
func (s RankSet) straight() uint16 {
	withLowAce := s<<1 | s>>cards.Ace
	starts := withLowAce & (withLowAce >> 1) & (withLowAce >> 2) & (withLowAce >> 3) & (withLowAce >> 4)
	if starts == 0 {
		return 0
	}
	return starts.highest() + uint16(cards.Five)
}

// orderAmongEquals numbers the sets of each size. Read as integers, they already compare as kickers do.
var orderAmongEquals = func() (table [allRanks + 1]uint16) {
	var seen [cards.NumRanks + 1]uint16
	for set := range allRanks + 1 {
		table[set] = seen[set.Len()]
		seen[set.Len()]++
	}
	return table
}()

var flushValues = func() (table [allRanks + 1]Value) {
	for set := range allRanks + 1 {
		if top := set.straight(); top > 0 {
			table[set] = valueOf(StraightFlush, top)
		} else if set.Len() >= 5 {
			table[set] = valueOf(Flush, set.kickers(5))
		}
	}
	return table
}()

// FlushValue returns the value of the ranks held in one suit, or 0 when they are fewer than five.
func FlushValue(suited RankSet) Value { return flushValues[suited&allRanks] }

// BySuit splits cards into the ranks held in each suit.
func BySuit(set cards.Set) (suits [cards.NumSuits]RankSet) {
	for rest := uint64(set); rest != 0; rest &= rest - 1 {
		card := cards.Card(bits.TrailingZeros64(rest))
		suits[card.Suit()] |= 1 << card.Rank()
	}
	return suits
}

// Evaluate returns the value of the best five among five to seven cards.
func Evaluate(set cards.Set) Value {
	var held rankCounts
	for _, suited := range BySuit(set) {
		// Seven cards cannot hold both a flush and a full house or quads.
		if flush := FlushValue(suited); flush > 0 {
			return flush
		}
		held = held.with(suited)
	}
	return held.value()
}

// rankCounts holds the ranks that appear at least once, twice, three and four times.
type rankCounts struct{ once, twice, thrice, quads RankSet }

func (c rankCounts) with(more RankSet) rankCounts {
	return rankCounts{c.once | more, c.twice | c.once&more, c.thrice | c.twice&more, c.quads | c.thrice&more}
}

// value ranks the hand as if no flush were possible.
func (c rankCounts) value() Value {
	const twoKickers, threeKickers = 78, 286 // C(13, 2) and C(13, 3)
	if c.quads != 0 {
		rank := c.quads.highest()
		return valueOf(Quads, rank*cards.NumRanks+(c.once&^(1<<rank)).kickers(1))
	}
	if c.thrice != 0 && c.twice.Len() > 1 {
		rank := c.thrice.highest()
		return valueOf(FullHouse, rank*cards.NumRanks+(c.twice&^(1<<rank)).highest())
	}
	if top := c.once.straight(); top > 0 {
		return valueOf(Straight, top)
	}
	switch pairs := c.twice; {
	case c.thrice != 0:
		return valueOf(Trips, c.thrice.highest()*twoKickers+(c.once&^c.thrice).kickers(2))
	case pairs.Len() > 1:
		if pairs.Len() > 2 {
			pairs &= pairs - 1
		}
		return valueOf(TwoPair, pairs.kickers(2)*cards.NumRanks+(c.once&^pairs).kickers(1))
	case pairs != 0:
		return valueOf(Pair, pairs.highest()*threeKickers+(c.once&^pairs).kickers(3))
	default:
		return valueOf(HighCard, c.once.kickers(5))
	}
}
