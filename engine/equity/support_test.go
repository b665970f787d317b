package equity

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
	"trebol/engine/internal/suits"
	"trebol/engine/notation"
	"trebol/engine/ranges"
)

const (
	tight = "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"
	loose = "55+,A2s+,K3s+,Q6s+,J7s+,T7s+,97s+,87s,A4o+,K8o+,Q9o+,J9o+,T9o"
)

// spotOf reads players separated by "|".
func spotOf(tb testing.TB, players, board, dead string) Spot {
	tb.Helper()
	var spot Spot
	for player := range strings.SplitSeq(players, "|") {
		reading, err := notation.Parse(player)
		require.NoError(tb, err)
		spot.Players = append(spot.Players, reading.Range)
	}
	var err error
	spot.Board, err = cards.ParseList(board)
	require.NoError(tb, err)
	spot.Dead, err = cards.ParseList(dead)
	require.NoError(tb, err)
	return spot
}

func times(count int, player string) string { return strings.Repeat(player+"|", count-1) + player }

func calculate(tb testing.TB, spot Spot, options Options) Result {
	tb.Helper()
	result, err := Calculate(tb.Context(), spot, options)
	require.NoError(tb, err)
	return result
}

// exactPaths returns every exact way to answer the problem, whatever it costs.
func exactPaths(tb testing.TB, p *problem) map[string]exactPath {
	tb.Helper()
	enumeration, err := p.enumeration(tb.Context())
	require.NoError(tb, err)
	paths := map[string]exactPath{"enumeration": enumeration}
	if len(p.seats) == 2 {
		paths["sweep"] = p.sweep()
	}
	if p.canLookUp() {
		paths["table"] = p.lookup()
	}
	return paths
}

// smallSpots draws spots that can be played out card by card. Their hands come from a few cards, so
// that they clash and tie often, and some ranges are the same in every suit, so that renamings apply.
var smallSpots = rapid.Custom(func(t *rapid.T) Spot {
	deck := rapid.Permutation(cards.Deck.Cards()).Draw(t, "deck")
	var spot Spot
	spot.Board = deck[:rapid.SampledFrom([]int{0, 3, 4, 5}).Draw(t, "board")]
	spot.Dead = deck[20:][:rapid.IntRange(0, 3).Draw(t, "dead")]
	players, symmetric := rapid.IntRange(2, 4).Draw(t, "players"), false
	if len(spot.Board) == 0 {
		spot.Dead = deck[18:]
	} else if players < 4 {
		symmetric = rapid.Bool().Draw(t, "symmetric")
	}
	for range players {
		var weights ranges.Range
		for range rapid.IntRange(1, 5-players/2).Draw(t, "hands") {
			first := rapid.IntRange(3, 16).Draw(t, "first")
			combo := cards.ComboOf(deck[first], deck[rapid.IntRange(first+1, 17).Draw(t, "second")])
			weights[combo] = rapid.SampledFrom([]float64{1, 0.5, 0.3, 0.01}).Draw(t, "weight")
			if symmetric && (players == 2 || len(spot.Board) == 5) {
				for _, same := range combo.Class().Combos() {
					weights[same] = weights[combo]
				}
			}
		}
		spot.Players = append(spot.Players, weights)
	}
	return spot
})

// playOut answers by dealing every hand and every board. It returns nothing when no deal exists.
func playOut(spot Spot) []Player {
	found := make([][cards.NumCombos]sums, len(spot.Players))
	var deal func(hands []cards.Combo, used cards.Set, weight float64)
	deal = func(hands []cards.Combo, used cards.Set, weight float64) {
		if len(hands) == len(spot.Players) {
			eachBoard(cards.SetOf(spot.Board...), (cards.Deck &^ used).Cards(), func(board cards.Set) {
				for player, hand := range hands {
					found[player][hand].add(plainShowdown(hand, hands, board), weight)
				}
			})
			return
		}
		for combo := range cards.Combo(cards.NumCombos) {
			if own := spot.Players[len(hands)][combo]; own > 0 && combo.Set()&used == 0 {
				deal(append(hands, combo), used|combo.Set(), weight*own)
			}
		}
	}
	deal(nil, cards.SetOf(spot.Board...)|cards.SetOf(spot.Dead...), 1)
	players := make([]Player, len(found))
	for i := range found {
		var total sums
		for _, hand := range &found[i] {
			total.add(hand, 1)
		}
		if total.all == 0 {
			return nil
		}
		players[i].Share = total.share()
		for combo, hand := range &found[i] {
			if hand.all > 0 {
				players[i].Combos = append(players[i].Combos, ComboShare{cards.Combo(combo), hand.share(), hand.all / total.all})
			}
		}
	}
	return players
}

func eachBoard(board cards.Set, deck []cards.Card, visit func(cards.Set)) {
	if board.Len() == eval.BoardSize {
		visit(board)
		return
	}
	for i, card := range deck {
		eachBoard(board|cards.SetOf(card), deck[i+1:], visit)
	}
}

func plainShowdown(own cards.Combo, hands []cards.Combo, board cards.Set) sums {
	value, level := eval.Evaluate(own.Set()|board), 0.0
	for _, hand := range hands {
		if other := eval.Evaluate(hand.Set() | board); other > value {
			return sums{all: 1}
		} else if other == value {
			level++
		}
	}
	if level == 1 {
		return sums{all: 1, won: 1}
	}
	return sums{all: 1, tied: 1, split: 1 / level}
}

func renamed(spot Spot, renaming suits.Renaming) Spot {
	other := Spot{
		Players: make([]ranges.Range, len(spot.Players)),
		Board:   renaming.Set(cards.SetOf(spot.Board...)).Cards(), Dead: renaming.Set(cards.SetOf(spot.Dead...)).Cards(),
	}
	for i := range spot.Players {
		for combo, weight := range &spot.Players[i] {
			other.Players[i][renaming.Combo(cards.Combo(combo))] = weight
		}
	}
	return other
}

func requireShare(t require.TestingT, want, got Share, delta float64, what string) {
	require.InDeltaSlice(t, []float64{want.Equity, want.Win, want.Tie}, []float64{got.Equity, got.Win, got.Tie}, delta, what)
}

func requirePlayers(t require.TestingT, want, got []Player, delta float64, what string) {
	require.Len(t, got, len(want), what)
	for i := range want {
		requireShare(t, want[i].Share, got[i].Share, delta, what)
		require.Len(t, got[i].Combos, len(want[i].Combos), what)
		for j, hand := range want[i].Combos {
			require.Equal(t, hand.Combo, got[i].Combos[j].Combo, what)
			requireShare(t, hand.Share, got[i].Combos[j].Share, delta, what)
			require.InDelta(t, hand.Chance, got[i].Combos[j].Chance, delta, what)
		}
	}
}
