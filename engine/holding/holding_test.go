package holding

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
	"trebol/engine/notation"
)

func set(t *testing.T, text string) cards.Set {
	t.Helper()
	list, err := cards.ParseList(text)
	require.NoError(t, err)
	return cards.SetOf(list...)
}

func TestClassify(t *testing.T) {
	for _, test := range []struct {
		hole, board string
		want        []Kind
	}{
		{"Ah2h", "3h4h5h", []Kind{StraightFlush}},
		{"9s9d", "9h9c2h", []Kind{Quads}},
		{"2s2d", "8s8d8h", []Kind{FullHouse}},
		{"5h3c", "AhJh9h7h4h", []Kind{Flush}},
		{"3h2c", "AhJh9h7h4h", []Kind{BoardHand}},
		{"Tc2d", "5s6h7d8c9s", []Kind{Straight}},
		{"AsAd", "5s6h7d8c9s", []Kind{BoardHand}},
		{"2s2d", "8s8d8hKcKd", []Kind{BoardHand}},
		{"Ts7h", "9h8h6h", []Kind{Straight, FlushDraw}},
		{"9s9d", "Kc9h4h", []Kind{Set}},
		{"As9c", "Kd9h9d", []Kind{Trips}},
		{"Kd9d", "Kc9h4h", []Kind{TwoPair}},
		{"Kd9d", "Kc9h4h4s", []Kind{TwoPair}},
		{"7d5d", "KcKh7s5s", []Kind{SecondPair}},
		{"AsAd", "Kc9h4h", []Kind{Overpair}},
		{"Kd2s", "Kc9h9s", []Kind{TopPair}},
		{"QsQd", "Kc9h4h", []Kind{Underpair}},
		{"8s8d", "Kc9h4h", []Kind{WeakPair}},
		{"Ad4d", "Kd9h4h", []Kind{WeakPair, BackdoorFlush}},
		{"Kh2h", "KsAh4h", []Kind{SecondPair, FlushDraw, NutFlushDraw, PairAndDraw}},
		{"AsKd", "9h7c2c", []Kind{AceHigh, Overcards}},
		{"AsKd", "9h9c9d", []Kind{AceHigh, Overcards}},
		{"JhTh", "9h8h2d", []Kind{NoMadeHand, FlushDraw, OpenEnded, ComboDraw, Overcards}},
		{"Js9d", "KhTc7c", []Kind{NoMadeHand, OpenEnded}},
		{"As2d", "3h4cKc", []Kind{AceHigh, Gutshot}},
		{"AsKd", "QhJc2c", []Kind{AceHigh, Gutshot, Overcards}},
		{"As2d", "KhQc3c", []Kind{AceHigh}},
		{"3s2d", "9h8h7h6h", []Kind{NoMadeHand}},
		{"JhTh", "9h8h2d3cKs", []Kind{NoMadeHand}},
		{"AhKh", "Ah8h2d", nil},
		{"AhKh", "", nil},
	} {
		hole := set(t, test.hole).Cards()
		assert.Equal(t, test.want, Classify(cards.ComboOf(hole[0], hole[1]), set(t, test.board)), "%s on %s", test.hole, test.board)
	}
}

// The counts are the textbook flop odds: out of 19,600 flops, a suited connector makes a flush on
// 165 and a straight on 256, four of each being straight flushes, and a pair fills up on 192.
func TestCountsOverEveryFlop(t *testing.T) {
	for hole, want := range map[string]map[Kind]int{
		"JhTh": {StraightFlush: 4, Flush: 161, Straight: 252, Quads: 2, FullHouse: 18, Trips: 264, TwoPair: 396, FlushDraw: 2145},
		"7s7d": {Quads: 48, FullHouse: 192, Set: 2112},
	} {
		held := set(t, hole)
		combo, deck := cards.ComboOf(held.Cards()[0], held.Cards()[1]), (cards.Deck &^ held).Cards()
		got := map[Kind]int{}
		for i, first := range deck {
			for j, second := range deck[:i] {
				for _, third := range deck[:j] {
					for _, kind := range Classify(combo, cards.SetOf(first, second, third)) {
						got[kind]++
					}
				}
			}
		}
		for kind, count := range want {
			assert.Equal(t, count, got[kind], "%s: %s", hole, kind)
		}
	}
}

func TestCountAndKeep(t *testing.T) {
	reading, err := notation.Parse("KK,99:0.5,AQs")
	require.NoError(t, err)
	board := set(t, "Ks9h4h")
	assert.Equal(t, []Tally{
		{Set, 4.5, 4.5 / 8.5}, {AceHigh, 4, 4 / 8.5}, {FlushDraw, 1, 1 / 8.5}, {NutFlushDraw, 1, 1 / 8.5}, {BackdoorFlush, 3, 3 / 8.5},
	}, Count(&reading.Range, board))

	kept := Keep(&reading.Range, board, []Kind{Set, FlushDraw})
	assert.Equal(t, "KhKd,KhKc,KdKc,9s9d:0.5,9s9c:0.5,9d9c:0.5,AhQh", notation.Compact(&kept))
}
