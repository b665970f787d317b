package equity

import (
	"math/bits"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
)

// lanes is the number of boards in a block: a bit each in a uint64.
const lanes = 64

// The lines of a block. A hand's value is the greatest of four of them: that of its two ranks, that of
// each card making a flush alone, and that of both making one together.
const (
	firstCardLine   = len(eval.Row{})
	firstSuitedLine = firstCardLine + cards.NumCards
	blankLine       = firstSuitedLine + cards.NumSuits*cards.NumRanks*(cards.NumRanks-1)/2
)

// block is a set of boards, laid out so that a deal is played on all of them at once.
type block struct {
	lines [blankLine + 1][lanes]eval.Value
	// holding has, for each card, a bit for each board that it is on.
	holding [cards.NumCards]uint64
	// earlyFlushes is false when the suited lines matter only in the last half of the lanes, and the card
	// lines in the last quarter. Sorted boards nearly always fall so, which halves the work of reading them.
	earlyFlushes bool
}

// linesOf holds each combo's four lines.
var linesOf = func() (table [cards.NumCombos][4]uint16) {
	nextSuited := firstSuitedLine
	for combo := range cards.Combo(cards.NumCombos) {
		a, b := combo.Cards()
		together := blankLine
		if a.Suit() == b.Suit() {
			together = nextSuited
			nextSuited++
		}
		table[combo] = [4]uint16{uint16(eval.RankPair(combo)), uint16(firstCardLine + int(a)), uint16(firstCardLine + int(b)), uint16(together)}
	}
	return table
}()

// flushLine is a line of a block, with the ranks that it adds to a suit.
type flushLine struct {
	line  uint16
	ranks eval.RankSet
}

// blockFiller lays boards out for one problem. It is safe for concurrent use.
type blockFiller struct {
	runouts *eval.Runouts
	suited  [cards.NumSuits][]flushLine // only for the hands that someone can hold
}

func (p *problem) newBlockFiller() *blockFiller {
	f := &blockFiller{runouts: eval.RunoutsOf(p.board)}
	var listed [cards.NumCombos]bool
	for _, s := range p.seats {
		for _, h := range s.holdings {
			if a, b := h.combo.Cards(); a.Suit() == b.Suit() && !listed[h.combo] {
				listed[h.combo] = true
				f.suited[a.Suit()] = append(f.suited[a.Suit()], flushLine{line: linesOf[h.combo][3], ranks: 1<<a.Rank() | 1<<b.Rank()})
			}
		}
	}
	return f
}

// fill lays out every so many of the runouts, from the first, which must come to at most one a lane.
// Lanes left over are closed to every hand.
func (f *blockFiller) fill(b *block, runouts []runout, every int) {
	clear(b.lines[firstCardLine:blankLine])
	b.holding, b.earlyFlushes = [cards.NumCards]uint64{}, false
	var known uint64 // sixteen bits a suit
	for suit, ranks := range f.runouts.Suits {
		known |= uint64(ranks) << (16 * suit)
	}
	var rows [lanes]*eval.Row
	for lane := range lanes {
		if lane*every >= len(runouts) {
			rows[lane] = &f.runouts.Rows[0]
			for card := range cards.Card(cards.NumCards) {
				b.holding[card] |= 1 << lane
			}
			continue
		}
		var draw eval.Draw
		suits, drawn := known, runouts[lane*every]
		for range f.runouts.ToCome {
			card := drawn.first()
			drawn = drawn.rest()
			draw = f.runouts.Add(draw, card.Rank())
			suits |= 1 << ((16*uint8(card.Suit()) + uint8(card.Rank())) % 64)
			b.holding[card] |= 1 << lane
		}
		rows[lane] = f.runouts.Row(draw)
		for suit := range cards.Suit(cards.NumSuits) {
			if ranks := eval.RankSet(suits >> (16 * suit)); ranks.Len() >= 3 {
				f.fillFlushes(b, lane, flushDraw{suit: suit, ranks: ranks})
			}
		}
	}
	transpose(b, &rows)
}

func (f *blockFiller) fillFlushes(b *block, lane int, flush flushDraw) {
	if lane < lanes/2 || lane < lanes*3/4 && flush.ranks.Len() > 3 {
		b.earlyFlushes = true
	}
	for _, hand := range f.suited[flush.suit] {
		b.lines[hand.line][uint(lane)%lanes] = eval.FlushValue(flush.ranks | hand.ranks)
	}
	raise := func(card cards.Card, ranks eval.RankSet) {
		value := &b.lines[firstCardLine+int(card)][lane]
		*value = max(*value, eval.FlushValue(ranks))
	}
	if flush.ranks.Len() >= 4 {
		for rank := range cards.Rank(cards.NumRanks) {
			raise(cards.New(rank, flush.suit), flush.ranks|1<<rank)
		}
	}
	if flush.ranks.Len() == 5 { // everyone's flush
		for card := range cards.Card(cards.NumCards) {
			raise(card, flush.ranks)
		}
	}
}

// transposePortably turns each board's row of rank pairs into a lane of their lines.
func transposePortably(b *block, rows *[lanes]*eval.Row) {
	for lane, row := range rows {
		for pair := range eval.NumRankPairs {
			b.lines[pair][lane] = row[pair]
		}
	}
}

// bestLanes has, for each seat, a bit for each board on which it has the best hand, alone or not.
// A board that shares a card with the deal is nobody's.
type bestLanes [MaxPlayers]uint64

// findWinnersPortably plays each deal on every board of the block.
func findWinnersPortably(b *block, deals []deal, seats int, winners []bestLanes) {
	for i := range deals {
		var lines [MaxPlayers][4]*[lanes]eval.Value
		open := ^uint64(0)
		for seat, hand := range deals[i][:seats] {
			for j, line := range linesOf[hand] {
				lines[seat][j] = &b.lines[line]
			}
			first, second := hand.Cards()
			open &^= b.holding[first] | b.holding[second]
		}
		var found bestLanes
		for ; open != 0; open &= open - 1 {
			lane := bits.TrailingZeros64(open) % lanes
			var values [MaxPlayers]uint64
			var best uint64
			for seat := range lines[:seats] {
				own := &lines[seat]
				values[seat] = max(uint64(own[0][lane]), uint64(own[1][lane]), uint64(own[2][lane]), uint64(own[3][lane]))
				best = max(best, values[seat])
			}
			for seat, value := range values[:seats] {
				found[seat] |= (best - value - 1) >> 63 << lane
			}
		}
		winners[i] = found
	}
}
