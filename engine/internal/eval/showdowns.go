package eval

import (
	"math/bits"

	"trebol/engine/cards"
	"trebol/engine/internal/suits"
)

// MaxHands is the most hands that can meet at a showdown.
const MaxHands = 10

// Winners is the set of hands that share a pot, with bit n standing for hand n.
type Winners uint16

// Outcome is the number of boards on which the same hands win.
type Outcome struct {
	Winners Winners
	Boards  int32
}

// choose[n][k] is the number of ways to draw k cards of a rank that has n left.
var choose = [8][8]int32{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}}

// Showdowns counts who wins among known hands over every runout, without visiting each board. It counts
// boards by their ranks as if there were no flushes, then moves those that a flush wins to its holder.
// It is not safe for concurrent use.
type Showdowns struct {
	runouts  *Runouts
	byDraw   []drawOutcome
	boards   [1 << MaxHands]int32
	outcomes []Outcome

	// The suit being corrected: who holds what in it, and the ways to draw up to two cards outside it.
	holders []suitHolder
	offSuit [105]drawOutcome
}

type drawOutcome struct {
	boards  int32
	best    Value
	winners Winners
}

type suitHolder struct {
	ranks RankSet
	seat  Winners
}

// NewShowdowns returns a counter for the board of the runouts.
func NewShowdowns(runouts *Runouts) *Showdowns {
	return &Showdowns{runouts: runouts, byDraw: make([]drawOutcome, firstDraw[runouts.ToCome+1])}
}

// Count completes the board in every way from the deck, which must hold none of the hands' cards.
// The result is valid until the next call.
func (s *Showdowns) Count(hands []cards.Combo, deck cards.Set) []Outcome {
	s.outcomes = s.outcomes[:0]
	s.countDraws(s.byDraw, deck)
	s.rankWithoutFlushes(hands)
	for suit := range cards.Suit(cards.NumSuits) {
		s.correctSuit(suit, hands, deck)
	}
	for _, draw := range s.byDraw[s.runouts.first:] {
		s.credit(draw.winners, draw.boards)
	}
	for i := range s.outcomes {
		outcome := &s.outcomes[i]
		outcome.Boards, s.boards[outcome.Winners] = s.boards[outcome.Winners], 0
	}
	return s.outcomes
}

func (s *Showdowns) credit(winners Winners, boards int32) {
	total := &s.boards[winners%(1<<MaxHands)]
	if *total == 0 && boards > 0 {
		s.outcomes = append(s.outcomes, Outcome{Winners: winners})
	}
	*total += boards
}

// countDraws finds in how many ways each of the first draws can come out of the deck.
func (s *Showdowns) countDraws(byDraw []drawOutcome, deck cards.Set) {
	byDraw[0].boards = 1
	if len(byDraw) == 1 {
		return
	}
	var left [16]uint8
	for rank := range cards.NumRanks {
		left[rank] = uint8(bits.OnesCount8(uint8(deck>>(rank*cards.NumSuits)) & 0xf))
	}
	for i, parts := range s.runouts.draws.parts[1:len(byDraw)] {
		byDraw[i+1].boards = byDraw[parts.lower].boards * choose[left[parts.top%16]%8][parts.copies%8]
	}
}

func (s *Showdowns) rankWithoutFlushes(hands []cards.Combo) {
	pairs := make([]uint8, 0, MaxHands)
	for _, hand := range hands {
		pairs = append(pairs, RankPair(hand))
	}
	complete := s.byDraw[s.runouts.first:]
	for index := range complete {
		row := &s.runouts.Rows[index]
		var lead leader
		for seat, pair := range pairs {
			lead = lead.against(row[pair], 1<<(seat%16))
		}
		complete[index].best, complete[index].winners = Value(lead.best), Winners(lead.winners)
	}
}

// leader is the best value seen so far and those who hold it. Its fields are wide so that the
// comparisons compile to conditional moves.
type leader struct{ best, winners uint32 }

func (l leader) against(value Value, seat Winners) leader {
	winners := l.winners | uint32(seat)
	if uint32(value) > l.best {
		winners = uint32(seat)
	}
	if uint32(value) < l.best {
		winners = l.winners
	}
	return leader{max(l.best, uint32(value)), winners}
}

// correctSuit visits the boards on which someone has a flush in the suit. They hold three or more of
// it, so no board is corrected for two suits.
func (s *Showdowns) correctSuit(suit cards.Suit, hands []cards.Combo, deck cards.Set) {
	onBoard := s.runouts.Suits[suit]
	if onBoard.Len()+s.runouts.ToCome < 3 {
		return
	}
	inSuit := suits.Spades << suit
	s.holders = s.holders[:0]
	longest := 0
	for seat, hand := range hands {
		ranks := BySuit(hand.Set() & inSuit)[suit] | onBoard
		s.holders = append(s.holders, suitHolder{ranks: ranks, seat: 1 << seat})
		longest = max(longest, ranks.Len())
	}
	if longest+s.runouts.ToCome < 5 {
		return
	}
	s.countDraws(s.offSuit[:firstDraw[min(s.runouts.ToCome, 2)+1]], deck&^inSuit)
	s.drawSuited(0, 0, BySuit(deck & inSuit)[suit], s.runouts.ToCome, 5-longest)
}

// drawSuited visits each set of suited cards that the board can draw, given those drawn already and
// the number that the longest holder still lacks for a flush.
func (s *Showdowns) drawSuited(draw Draw, drawn, candidates RankSet, toCome, lacking int) {
	if lacking <= 0 {
		var lead leader
		for _, holder := range s.holders {
			lead = lead.against(FlushValue(holder.ranks|drawn), holder.seat)
		}
		s.credit(Winners(lead.winners), s.takeBoards(draw, toCome, Value(lead.best)))
	}
	if toCome == 0 {
		return
	}
	for candidates != 0 {
		rank := cards.Rank(bits.TrailingZeros16(uint16(candidates)))
		candidates &= candidates - 1
		s.drawSuited(s.runouts.Add(draw, rank), drawn|1<<rank, candidates, toCome-1, lacking-1)
	}
}

// takeBoards completes a draw with up to two cards of other suits. It takes out of the count by ranks,
// and returns, the boards on which nobody beats the flush with a full house or quads.
func (s *Showdowns) takeBoards(draw Draw, toCome int, flush Value) (taken int32) {
	next := &s.runouts.draws.next
	switch toCome {
	case 0:
		return s.byDraw[draw].take(1, flush)
	case 1:
		return takeEach(s.byDraw, next[draw][:cards.NumRanks], s.offSuit[1:], flush)
	default:
		for low := range cards.NumRanks {
			pairs := s.offSuit[next[1+low][low]:] // the two-card draws from this rank up are consecutive
			taken += takeEach(s.byDraw, next[next[draw][low]][low:cards.NumRanks], pairs, flush)
		}
		return taken
	}
}

func takeEach(byDraw []drawOutcome, complete []Draw, ways []drawOutcome, flush Value) (taken int32) {
	ways = ways[:len(complete)]
	for i, draw := range complete {
		taken += byDraw[draw].take(ways[i].boards, flush)
	}
	return taken
}

func (d *drawOutcome) take(boards int32, flush Value) int32 {
	boards &= (int32(d.best) - int32(flush)) >> 31 // none unless the flush is better; a branch here is mispredicted
	d.boards -= boards
	return boards
}
