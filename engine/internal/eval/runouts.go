package eval

import (
	"sync"

	"trebol/engine/cards"
)

// BoardSize is the number of cards in a complete board.
const BoardSize = 5

// Draw names the ranks of up to five drawn cards, without their order or suits. The zero Draw is no
// cards, and draws of fewer cards have lower numbers.
type Draw uint16

// firstDraw is the lowest Draw of each size: there are 1, 13, 91, 455, 1,820 and 6,188 of them.
var firstDraw = [BoardSize + 2]Draw{0, 1, 14, 105, 560, 2380, numDraws}

const numDraws = 8568

// drawParts takes a draw apart: so many copies of its top rank, and the lower ranks.
type drawParts struct {
	lower  Draw
	top    cards.Rank
	copies uint8
}

type drawTable struct {
	parts [numDraws]drawParts
	next  [2380][16]Draw // for each draw of under five cards, by the rank added
}

var draws = sync.OnceValue(func() *drawTable {
	table := new(drawTable)
	withoutTop := make([]Draw, numDraws)
	count := Draw(1)
	for size := range BoardSize {
		// A draw is new when the added rank is its highest.
		for draw := firstDraw[size]; draw < firstDraw[size+1]; draw++ {
			parts := table.parts[draw]
			for rank := parts.top; rank < cards.NumRanks; rank++ {
				table.parts[count] = drawParts{lower: draw, top: rank, copies: 1}
				if rank == parts.top {
					table.parts[count] = drawParts{lower: parts.lower, top: rank, copies: parts.copies + 1}
				}
				table.next[draw][rank], withoutTop[count] = count, draw
				count++
			}
		}
		// A lower rank leads to the same draw as if it had come before the top one.
		for draw := firstDraw[size]; draw < firstDraw[size+1]; draw++ {
			top := table.parts[draw].top
			for rank := range top {
				table.next[draw][rank] = table.next[table.next[withoutTop[draw]][rank]][top]
			}
		}
	}
	return table
})

// NumRankPairs is the number of holdings when suits are ignored.
const NumRankPairs = cards.NumRanks * (cards.NumRanks + 1) / 2

// RankPair numbers a combo's two ranks, from 0 to NumRankPairs−1.
func RankPair(combo cards.Combo) uint8 {
	high, low := combo.Cards()
	return uint8(high.Rank()*(high.Rank()+1)/2 + low.Rank())
}

// Row holds what each RankPair makes on one complete board, flushes aside. It is padded to whole vectors.
type Row [96]Value

// Runouts tabulates every way to complete a board, by ranks alone. A hand's value is the greater of
// its entry in a Row and its FlushValue. It is safe for concurrent use.
type Runouts struct {
	// ToCome is the number of cards that the board lacks.
	ToCome int
	// Suits holds the cards that it has.
	Suits [cards.NumSuits]RankSet
	// Rows has an entry for each draw of ToCome cards.
	Rows []Row

	draws *drawTable
	first Draw
}

var preflopRunouts = sync.OnceValue(func() *Runouts { return newRunouts(0) })

// RunoutsOf returns the table for a board of up to five cards.
func RunoutsOf(board cards.Set) *Runouts {
	if board == 0 {
		return preflopRunouts() // the one table big enough to be worth keeping: 1.2 MB
	}
	return newRunouts(board)
}

func newRunouts(board cards.Set) *Runouts {
	toCome := BoardSize - board.Len()
	r := &Runouts{ToCome: toCome, Suits: BySuit(board), draws: draws(), first: firstDraw[toCome]}
	r.Rows = make([]Row, firstDraw[toCome+1]-r.first)
	var known rankCounts
	for _, suited := range r.Suits {
		known = known.with(suited)
	}
	for index := range r.Rows {
		held := known
		for _, rank := range r.Ranks(index, make([]cards.Rank, 0, BoardSize)) {
			held = held.with(1 << rank)
		}
		pair := 0
		for high := range cards.NumRanks {
			withHigh := held.with(1 << high)
			for low := range high + 1 {
				r.Rows[index][pair] = withHigh.with(1 << low).value()
				pair++
			}
		}
	}
	return r
}

// Add returns the draw with one more card.
func (r *Runouts) Add(draw Draw, rank cards.Rank) Draw { return r.draws.next[draw][rank%16] }

// Row returns the row of a draw of ToCome cards.
func (r *Runouts) Row(draw Draw) *Row { return &r.Rows[draw-r.first] }

// Ranks appends the ranks drawn in Rows[index], highest first.
func (r *Runouts) Ranks(index int, list []cards.Rank) []cards.Rank {
	for draw := r.first + Draw(index); draw != 0; draw = r.draws.parts[draw].lower {
		for range r.draws.parts[draw].copies {
			list = append(list, r.draws.parts[draw].top)
		}
	}
	return list
}
