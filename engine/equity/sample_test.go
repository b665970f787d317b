package equity

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/assets/sample"
	"trebol/engine/cards"
	"trebol/engine/internal/eval"
)

// If the stated error is honest, misses measured in it have a mean of 0 and a spread of 1.
func TestTheStandardErrorIsHonest(t *testing.T) {
	const runs = 100
	for name, spot := range map[string]Spot{
		"ranges":        spotOf(t, tight+"|"+loose, "", ""),
		"known hand":    spotOf(t, "AhKh|QQ,JJ:0.3|87s", "", ""),
		"flop":          spotOf(t, "QQ+,AK:0.5|99,T9s,KQ|55,A4s:0.2", "Ts9h4h", ""),
		"copied deals":  spotOf(t, times(4, "JJ+,AKs:0.5"), "Td7h4s2c", ""),
		"careful deals": spotOf(t, "AA,KK:0.5,72s:0.001|AA,KK:0.1,QJs:0.002|AA,KK:0.02|AKs,T9s:0.01", "Td7h4s", ""),
	} {
		t.Run(name, func(t *testing.T) {
			truth := calculate(t, spot, Options{Method: Exact}).Players[0].Equity
			var sum, squares float64
			for seed := range uint64(runs) {
				player := calculate(t, spot, Options{Method: Sampled, TargetError: 0.005, Seed: seed, Threads: 1}).Players[0]
				miss := (player.Equity - truth) / player.Error
				sum, squares = sum+miss, squares+miss*miss
			}
			t.Logf("mean %.2f, spread %.2f", sum/runs, math.Sqrt(squares/runs))
			require.InDelta(t, 0, sum/runs, 3.5/math.Sqrt(runs))
			require.InDelta(t, 1.03, math.Sqrt(squares/runs), 3.5/math.Sqrt(2*runs)) // Student's t, at 32 batches
		})
	}
}

func TestSamplingStopsOnlyWhenEveryPlayerIsPrecise(t *testing.T) {
	const target = 0.0003
	result := calculate(t, spotOf(t, "3c2d|"+tight+"|"+tight, "KsQhJh9d8d", ""), Options{Method: Sampled, TargetError: target})
	require.Less(t, result.Players[0].Error, target/2, "the first player is precise long before the others")
	require.InDelta(t, 0.95*target, max(result.Players[1].Error, result.Players[2].Error), 0.05*target)
}

func TestASeedRepeatsOnAnyNumberOfThreads(t *testing.T) {
	spot := spotOf(t, tight+"|"+loose+"|random", "", "")
	run := func(seed uint64, threads int) Result {
		return calculate(t, spot, Options{TargetError: 0.0005, Seed: seed, Threads: threads, ByCombo: true})
	}
	require.False(t, run(1, 1).Exact)
	require.Equal(t, run(1, 1), run(1, 0))
	require.NotEqual(t, run(1, 1).Players[0].Equity, run(2, 1).Players[0].Equity)
}

func TestAcesAgainstEveryOpponent(t *testing.T) {
	for opponents, want := range map[int]float64{1: 0.852, 2: 0.734, 5: 0.492} {
		result := calculate(t, spotOf(t, "AA|"+times(opponents, "random"), "", ""), Options{TargetError: 0.0003})
		require.InDelta(t, want, result.Players[0].Equity, 0.0015)
	}
}

func TestSampledCombosApproachTheExactOnes(t *testing.T) {
	spot := spotOf(t, "AKs,QQ:0.5|AJs,KK:0.3|AA:0.4,JTs", "Ks9h4h", "")
	exact := calculate(t, spot, Options{Method: Exact, ByCombo: true})
	sampled := calculate(t, spot, Options{Method: Sampled, ByCombo: true, TargetError: 0.0005})
	requirePlayers(t, exact.Players, sampled.Players, 0.01, "sampled")
}

func TestRangesThatRarelyFitTogetherStillFinish(t *testing.T) {
	// Ten players share out all twenty high cards in one random deal of 700,000.
	result := calculate(t, spotOf(t, times(10, "TT+"), "", ""), Options{TargetError: 0.002})
	for _, player := range result.Players {
		require.InDelta(t, 0.1, player.Equity, 0.008)
	}
}

func TestEveryLaneOfABlockIsARealShowdown(t *testing.T) {
	sample.Check(t, func(rt *rapid.T) {
		spot := spotOf(t, times(rapid.IntRange(2, MaxPlayers).Draw(rt, "players"), "random"),
			rapid.SampledFrom([]string{"", "", "5h4h3h", "AsKs9s2s", "8d8c8s", "Kc9c7c4c2c"}).Draw(rt, "board"), "")
		p, err := newProblem(spot, false)
		require.NoError(rt, err)
		rng := random(rapid.Uint64().Draw(rt, "seed"))
		newBoards, err := p.newBoardSource(t.Context(), 2, 1)
		require.NoError(rt, err)
		boards, dealer := newBoards(), newQuickDealer(p.seats)
		blocks := boards.restart(&rng)
		boards.block(0, 0) // nothing may be left over from this one
		b := boards.block(0, blocks-1)
		var round dealt
		dealer.restart(&rng)
		dealer.deal(&round, 40, &rng)
		deals := round.deals
		fast, portable := make([]bestLanes, len(deals)), make([]bestLanes, len(deals))
		findWinners(b, deals, len(p.seats), fast)
		findWinnersPortably(b, deals, len(p.seats), portable)
		require.Equal(rt, portable, fast)
		for lane := range lanes {
			board := p.board
			for card, holding := range b.holding {
				board |= cards.Set(holding>>lane&1) << card
			}
			require.Contains(rt, []int{eval.BoardSize, cards.NumCards}, board.Len(), "a lane holds a board or is closed")
			for i, d := range deals {
				hands, used := d[:len(p.seats)], cards.Set(0)
				for _, hand := range hands {
					used |= hand.Set()
				}
				for seat, hand := range hands {
					if wins := board&used == 0 && plainShowdown(hand, hands, board).pots() > 0; wins != (fast[i][seat]>>lane&1 == 1) {
						rt.Fatalf("%v among %v on %v", hand, hands, board.Cards())
					}
				}
			}
		}
	})
}

func TestStoppingKeepsTheEstimateSoFar(t *testing.T) {
	stopAtFirstReport := func(spot Spot, options Options) (reported, returned Result) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		options.Progress = func(soFar Result) { reported = soFar; stop() }
		returned, err := Calculate(ctx, spot, options)
		require.ErrorIs(t, err, context.Canceled)
		require.Positive(t, returned.Progress)
		require.Less(t, returned.Progress, 1.0)
		return reported, returned
	}
	reported, returned := stopAtFirstReport(spotOf(t, times(3, "random"), "", ""), Options{TargetError: 1e-7})
	require.Equal(t, reported, returned)
	require.InDelta(t, 1.0/3, returned.Players[0].Equity, 0.005)

	_, returned = stopAtFirstReport(spotOf(t, times(3, tight), "Ks9h4c", ""), Options{Method: Exact})
	require.Empty(t, returned.Players, "part of a count is no estimate")
}

func TestTheSortedBoardsAndTheirSwapsAreEveryBoardOnce(t *testing.T) {
	seen := make([]bool, 2598960)
	for _, board := range sortedBoards() {
		for way := range cards.NumSuits {
			c := board.swapped(way).fiveCards().Cards()
			a, b, d, e, f := int(c[0]), int(c[1]), int(c[2]), int(c[3]), int(c[4])
			seen[a+b*(b-1)/2+d*(d-1)*(d-2)/6+e*(e-1)*(e-2)*(e-3)/24+f*(f-1)*(f-2)*(f-3)*(f-4)/120] = true
		}
	}
	require.Len(t, sortedBoards(), len(seen)/4)
	require.Equal(t, -1, slices.Index(seen, false))
}

func TestSamplingAgreesWithTheExactAnswerOnAwkwardSpots(t *testing.T) {
	sample.Check(t, func(rt *rapid.T) {
		spot := smallSpots.Draw(rt, "spot")
		exact, err := Calculate(t.Context(), spot, Options{Method: Exact})
		if err != nil {
			return
		}
		sampled := calculate(t, spot, Options{Method: Sampled, TargetError: 0.002, Seed: rapid.Uint64().Draw(rt, "seed")})
		for i, player := range sampled.Players {
			requireShare(rt, exact.Players[i].Share, player.Share, 0.025, "sampled")
		}
	})
}

func TestBothWaysOfTransposingAgree(t *testing.T) {
	var rng random
	rows := new([lanes]*eval.Row)
	for lane := range rows {
		rows[lane] = &eval.RunoutsOf(0).Rows[rng.below(6188)]
	}
	turned, turnedPortably := new(block), new(block)
	transpose(turned, rows)
	transposePortably(turnedPortably, rows)
	require.Equal(t, turnedPortably.lines[:eval.NumRankPairs], turned.lines[:eval.NumRankPairs])
}
