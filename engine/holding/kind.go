// Package holding says what a pair of hole cards has made on a board, and what it is drawing to.
//
// It speaks as players do: only what the hole cards add counts. On K-9-9 a king is top pair rather
// than two pair, and four hearts on the board give nobody a flush draw.
package holding

import "slices"

// Kind is a made hand or a draw. Its value ends its catalogue key.
type Kind string

// The made hands. A combo has exactly one.
const (
	StraightFlush Kind = "straight_flush"
	Quads         Kind = "quads"
	FullHouse     Kind = "full_house"
	Flush         Kind = "flush"
	Straight      Kind = "straight"
	Set           Kind = "set"
	Trips         Kind = "trips"
	TwoPair       Kind = "two_pair"
	Overpair      Kind = "overpair"
	TopPair       Kind = "top_pair"
	// Underpair is a pocket pair between the board's two highest ranks.
	Underpair  Kind = "underpair"
	SecondPair Kind = "second_pair"
	WeakPair   Kind = "weak_pair"
	AceHigh    Kind = "ace_high"
	NoMadeHand Kind = "no_made_hand"
	// BoardHand is a straight or better on the board that the hole cards do not improve, kickers aside.
	BoardHand Kind = "board_hand"
)

// The draws. A combo may have several on the flop and turn, and has none on the river.
const (
	FlushDraw    Kind = "flush_draw"
	NutFlushDraw Kind = "nut_flush_draw"
	// OpenEnded is any straight draw that two ranks complete, a double gutshot included.
	OpenEnded Kind = "open_ended"
	Gutshot   Kind = "gutshot"
	// ComboDraw is a flush draw together with a straight draw.
	ComboDraw Kind = "combo_draw"
	// PairAndDraw is one pair together with a flush or straight draw.
	PairAndDraw   Kind = "pair_and_draw"
	Overcards     Kind = "overcards"
	BackdoorFlush Kind = "backdoor_flush"
)

var (
	bigHands  = []Kind{StraightFlush, Quads, FullHouse, Flush, Straight}
	onePair   = []Kind{Overpair, TopPair, Underpair, SecondPair, WeakPair}
	madeHands = slices.Concat(bigHands, []Kind{Set, Trips, TwoPair}, onePair, []Kind{AceHigh, NoMadeHand, BoardHand})
	draws     = []Kind{FlushDraw, NutFlushDraw, OpenEnded, Gutshot, ComboDraw, PairAndDraw, Overcards, BackdoorFlush}
)

// IsDraw reports whether the kind is a draw rather than a made hand.
func (k Kind) IsDraw() bool { return slices.Contains(draws, k) }

// MessageID names the catalogue's word for the kind.
func (k Kind) MessageID() string { return "holding." + string(k) }
