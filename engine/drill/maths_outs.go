package drill

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"trebol/engine/cards"
	"trebol/engine/holding"
	"trebol/engine/odds"
)

const (
	flop = 3
	turn = 4
)

// draw is a hand with nothing yet, and the cards that would make it something.
type draw struct {
	hand  cards.Combo
	board []cards.Card
	// overcards says that making top pair counts too.
	overcards bool
	// outs lists each card once, under the best hand that it makes.
	outs map[holding.Kind][]cards.Card
}

// dealDraw deals until it has a straight or flush draw that can be counted without argument.
func dealDraw(random *rand.Rand, boardSize int) draw {
	// Left to chance, most draws would be gutshots.
	fewest := []int{4, 8, 9, 11}[random.IntN(4)]
	for {
		dealt := dealCards(random, 2+boardSize, 0)
		made := draw{hand: cards.ComboOf(dealt[0], dealt[1]), board: dealt[2:], overcards: random.IntN(2) == 0}
		if isPlain(dealt) && made.findOuts() && made.count() >= fewest {
			return made
		}
	}
}

// isPlain reports whether a hand and board have no pair, and the board at most two cards of a suit.
func isPlain(dealt []cards.Card) bool {
	var ranks [cards.NumRanks]int
	var suits [cards.NumSuits]int
	for i, card := range dealt {
		ranks[card.Rank()]++
		if i >= 2 {
			suits[card.Suit()]++
		}
	}
	return slices.Max(ranks[:]) == 1 && slices.Max(suits[:]) <= 2
}

// findOuts reports false for a hand that is made already, has no real draw, or could be matched by the board.
func (d *draw) findOuts() bool {
	board := cards.SetOf(d.board...)
	if holding.Classify(d.hand, board)[0] == holding.Straight {
		return false
	}
	d.outs = map[holding.Kind][]cards.Card{}
	for _, card := range slices.Backward((cards.Deck &^ board &^ d.hand.Set()).Cards()) {
		switch kind := holding.Classify(d.hand, board|cards.SetOf(card))[0]; {
		case kind == holding.BoardHand:
			return false
		case kind == holding.Flush, kind == holding.StraightFlush:
			d.outs[holding.Flush] = append(d.outs[holding.Flush], card)
		case kind == holding.Straight, kind == holding.TopPair && d.overcards && card.Rank() > slices.Max(d.board).Rank():
			d.outs[kind] = append(d.outs[kind], card)
		}
	}
	high, _ := d.hand.Cards()
	d.overcards = d.overcards && high.Rank() > slices.Max(d.board).Rank()
	return len(d.outs[holding.Flush])+len(d.outs[holding.Straight]) > 0
}

func (d *draw) count() int {
	return len(d.outs[holding.Flush]) + len(d.outs[holding.Straight]) + len(d.outs[holding.TopPair])
}

func (d *draw) unseen() int { return cards.NumCards - 2 - len(d.board) }

func (d *draw) chanceNext() float64 { return odds.HitChance(d.count(), d.unseen(), 1) }

// question starts a question on the draw, with the count and its chance as working.
func (d *draw) question() Question {
	question := Question{Hero: holeCards(d.hand), Board: d.board, Summary: fmt.Sprintf("%v on %s", d.hand, cards.Format(d.board))}
	if d.overcards {
		question.Summary += " with overcards"
	}
	for _, kind := range []holding.Kind{holding.Flush, holding.Straight, holding.TopPair} {
		if outs := d.outs[kind]; len(outs) > 0 {
			names := make([]string, len(outs))
			for i, card := range outs {
				names[i] = card.String()
			}
			question.Working = append(question.Working, outsStep{Kind: kind, Count: len(outs), Cards: strings.Join(names, " ")})
		}
	}
	question.Working = append(question.Working, chanceStep{Outs: d.count(), Unseen: d.unseen(), Chance: percentOf(d.chanceNext())})
	return question
}

func askOuts(random *rand.Rand) Question {
	dealt := dealDraw(random, flop+random.IntN(2))
	question := dealt.question()
	question.Prompt = outsPrompt{Overcards: dealt.overcards}
	if outs, unseen := dealt.count(), dealt.unseen(); len(dealt.board) == flop {
		question.Working = append(question.Working, byRiverStep{
			TurnMisses: unseen - outs, RiverMisses: unseen - outs - 1, Chance: percentOf(odds.HitChance(outs, unseen, 2)),
		})
	}
	// The wrong choices are counts that other draws really have.
	ladder := []outCount{3, 4, 6, 7, 8, 9, 10, 11, 12, 14, 15, 17, 18, 21}
	right, found := slices.BinarySearch(ladder, outCount(dealt.count()))
	if !found {
		ladder = slices.Insert(ladder, right, outCount(dealt.count()))
	}
	offer(&question, random, ladder, right)
	return question
}

type outCount int

func (outCount) MessageID() string { return "drill.outs" }
func (c outCount) String() string  { return strconv.Itoa(int(c)) }

type outsPrompt struct{ Overcards bool }

func (outsPrompt) MessageID() string { return "drill.ask_outs" }

type outsStep struct {
	Kind  holding.Kind
	Count int
	Cards string
}

func (outsStep) MessageID() string { return "drill.step_outs" }

type chanceStep struct {
	Outs, Unseen int
	Chance       percent
}

func (chanceStep) MessageID() string { return "drill.step_chance" }

type byRiverStep struct {
	TurnMisses, RiverMisses int
	Chance                  percent
}

func (byRiverStep) MessageID() string { return "drill.step_by_river" }
