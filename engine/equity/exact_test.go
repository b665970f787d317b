package equity

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/assets/sample"
	"trebol/engine/cards"
	"trebol/engine/internal/suits"
)

func TestReferenceRowsThroughEveryPath(t *testing.T) {
	content, err := os.ReadFile(sample.Path(t, "equity/exact.tsv"))
	require.NoError(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(content)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		t.Run(fields[0], func(t *testing.T) {
			var want []float64
			for number := range strings.SplitSeq(fields[4], "|") {
				equity, err := strconv.ParseFloat(number, 64)
				require.NoError(t, err)
				want = append(want, equity)
			}
			checkEveryPath(t, spotOf(t, fields[1], fields[2], fields[3]), want)
		})
	}
}

func TestAnswersCountedByHand(t *testing.T) {
	// Nine hearts, three aces and three kings win, among 44 rivers.
	checkEveryPath(t, spotOf(t, "AhKh|QsQc", "7h2h9c4d", ""), []float64{15.0 / 44, 29.0 / 44})
	// Three ways to hold the other aces lose, and four suited misses at half weight win.
	checkEveryPath(t, spotOf(t, "AsQd|AA,65s:0.5", "Qh9c4d2sJh", ""), []float64{0.4, 0.6})
	checkEveryPath(t, spotOf(t, "22|33|44", "AsKsQsJsTs", ""), []float64{1.0 / 3, 1.0 / 3, 1.0 / 3})
}

func checkEveryPath(t *testing.T, spot Spot, want []float64) {
	t.Helper()
	check := func(result Result, path string) {
		require.Len(t, result.Players, len(want))
		for i, player := range result.Players {
			require.InDelta(t, want[i], player.Equity, 1e-9+4.5*player.Error, path)
		}
	}
	chosen := calculate(t, spot, Options{})
	require.True(t, chosen.Exact)
	check(chosen, "chosen")
	sampled := calculate(t, spot, Options{Method: Sampled, TargetError: 0.001, Seed: 7})
	require.False(t, sampled.Exact)
	check(sampled, "sampling")

	p, err := newProblem(spot, false)
	require.NoError(t, err)
	for name, path := range exactPaths(t, p) {
		result, err := p.run(t.Context(), path.job(), Options{})
		require.NoError(t, err)
		check(result, name)
	}
}

func TestEveryExactPathAgreesWithPlayingItOut(t *testing.T) {
	sample.Check(t, func(rt *rapid.T) {
		spot := smallSpots.Draw(rt, "spot")
		want := playOut(spot)
		p, err := newProblem(spot, true)
		if want == nil {
			require.Error(rt, err)
			return
		}
		require.NoError(rt, err)
		for name, path := range exactPaths(t, p) {
			result, err := p.run(t.Context(), path.job(), Options{})
			require.NoError(rt, err)
			requirePlayers(rt, want, result.Players, 1e-9, name)
		}
	})
}

func TestTheTableGivesEachComboWhatEnumerationDoes(t *testing.T) {
	for _, players := range []string{"KK+,AKs:0.3|QQ:0.5,AKo,T9s", "AsKs,7h7d:0.2|AA,87s"} {
		p, err := newProblem(spotOf(t, players, "", ""), true)
		require.NoError(t, err)
		paths := exactPaths(t, p)
		counted, err := p.run(t.Context(), paths["enumeration"].job(), Options{})
		require.NoError(t, err)
		lookedUp, err := p.run(t.Context(), paths["table"].job(), Options{})
		require.NoError(t, err)
		requirePlayers(t, counted.Players, lookedUp.Players, 1e-12, players)
	}
}

func TestEquitiesSumToOneWhateverTheSuitsAndTheOrder(t *testing.T) {
	sample.Check(t, func(rt *rapid.T) {
		spot := smallSpots.Draw(rt, "spot")
		result, err := Calculate(t.Context(), spot, Options{})
		other := renamed(spot, rapid.SampledFrom(suits.All()).Draw(rt, "renaming"))
		order := rapid.Permutation([]int{0, 1, 2, 3}[:len(spot.Players)]).Draw(rt, "order")
		reordered := Spot{Board: other.Board, Dead: other.Dead}
		for _, player := range order {
			reordered.Players = append(reordered.Players, other.Players[player])
		}
		again, errAgain := Calculate(t.Context(), reordered, Options{})
		require.Equal(rt, err == nil, errAgain == nil)
		if err != nil {
			return
		}
		total := 0.0
		for i, player := range order {
			requireShare(rt, result.Players[player].Share, again.Players[i].Share, 1e-12, "renamed and reordered")
			total += result.Players[player].Equity
		}
		require.InDelta(rt, 1, total, 1e-12)
	})
}

func TestChangingDeadCardsNeverGivesAStaleResult(t *testing.T) {
	spot := spotOf(t, "AhKh,JsTs|QQ", "7h2h9c8d", "")
	sample.Check(t, func(rt *rapid.T) {
		free := cards.Deck &^ cards.SetOf(spot.Board...)
		spot.Dead = rapid.SliceOfNDistinct(rapid.SampledFrom(free.Cards()), 0, 6, rapid.ID).Draw(rt, "dead")
		result, _ := Calculate(t.Context(), spot, Options{ByCombo: true})
		requirePlayers(rt, playOut(spot), result.Players, 1e-12, "dead cards")
	})
	// Before the flop, a dead card must also rule out the table.
	alive := calculate(t, spotOf(t, "AhKh|QsQc", "", ""), Options{})
	require.Less(t, calculate(t, spotOf(t, "AhKh|QsQc", "", "As"), Options{}).Players[0].Equity, alive.Players[0].Equity-0.03)
	require.Equal(t, alive, calculate(t, spotOf(t, "AhKh|QsQc", "", ""), Options{}))
}

func TestEachNextCardGivesWhatItsBoardDoes(t *testing.T) {
	spot := spotOf(t, "AhKh|QQ,98s:0.5", "7h2h9c", "3d")
	var reached float64
	next, err := ByNextCard(t.Context(), spot, Options{Progress: func(r Result) { reached = r.Progress }})
	require.NoError(t, err)
	require.Len(t, next, 52-3-1-2)
	require.InDelta(t, 1, reached, 0)
	for _, card := range next {
		require.Equal(t, calculate(t, spotOf(t, "AhKh|QQ,98s:0.5", "7h2h9c"+card.Card.String(), "3d"), Options{}), card.Result)
	}

	next, err = ByNextCard(t.Context(), spotOf(t, "AA|AA", "7h2h9c4d", ""), Options{})
	require.NoError(t, err)
	require.Len(t, next, 52-4-4, "no ace can come")

	_, err = ByNextCard(t.Context(), spotOf(t, "AA|KK", "", ""), Options{})
	require.Equal(t, NoNextCardError{}, err)
}
