package pushfold

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/assets"
	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

func solve(tb testing.TB, game Game) *Solution {
	tb.Helper()
	solution, err := Solve(tb.Context(), game)
	require.NoError(tb, err)
	return solution
}

// The figures have three decimals. The calls at 15 big blinds, 0.28547, lie at the edge of their rounding.
func TestKnownEquilibria(t *testing.T) {
	for stack, want := range map[ranges.BigBlinds][2]float64{
		5: {0.715, 0.621}, 8: {0.619, 0.450}, 10: {0.583, 0.374}, 15: {0.457, 0.286}, 20: {0.402, 0.217},
	} {
		solution := solve(t, Game{Stack: stack})
		require.InDelta(t, want[0], solution.Push.Share(), 0.0006, "pushes at %v", stack)
		require.InDelta(t, want[1], solution.Call.Share(), 0.0006, "calls at %v", stack)
		require.Less(t, float64(solution.Exploitability), 1e-5)
	}
}

func TestOnlyHandsThatAreIndifferentMix(t *testing.T) {
	solution := solve(t, Game{Stack: 10})
	for _, strategy := range []Strategy{solution.Push, solution.Call} {
		for hand, frequency := range strategy.Hands {
			if frequency > 0 && frequency < ranges.Always {
				require.InDelta(t, 0, float64(strategy.EV[hand]), 1e-4, cards.Class(hand))
			}
		}
	}
}

func TestAnyStackAndAnteSettles(t *testing.T) {
	for _, game := range []Game{{0.3, 0}, {1, 0}, {1.5, 0.6}, {2.5, 0}, {12.5, 0.125}, {30, 1}, {100, 0}, {MaxStack, 0.5}} {
		solution := solve(t, game)
		require.Less(t, float64(solution.Exploitability), 1e-4, game)
		for _, strategy := range []Strategy{solution.Push, solution.Call} {
			for hand, value := range strategy.EV {
				if math.Abs(float64(value)) > 0.02 {
					require.Equal(t, value > 0, strategy.Hands[hand] > ranges.Always/2, "%v in %v", cards.Class(hand), game)
				}
				require.False(t, math.IsNaN(float64(value)))
			}
		}
	}
}

// The equity calculator gives a second route to each hand's value.
func TestEVsFollowFromEquity(t *testing.T) {
	const stack, ante = 12, 0.25
	solution := solve(t, Game{Stack: stack, Ante: ante})
	showdown := func(hand cards.Combo, strategy Strategy) (result, chance float64) {
		opponent := strategy.Hands.Range()
		found, err := equity.Calculate(t.Context(), equity.Spot{Players: []ranges.Range{equity.Hand(hand), opponent}}, equity.Options{})
		require.NoError(t, err)
		for combo, weight := range opponent {
			if cards.Combo(combo).Set()&hand.Set() == 0 {
				chance += weight / 1225
			}
		}
		return found.Players[0].Equity*2*stack - stack, chance
	}
	for class := range cards.Class(cards.NumClasses) {
		result, called := showdown(class.Combos()[1], solution.Call)
		require.InDelta(t, called*result+(1-called)*(1+ante)+0.5+ante, float64(solution.Push.EV[class]), 1e-8, class)
		result, _ = showdown(class.Combos()[1], solution.Push)
		require.InDelta(t, result+1+ante, float64(solution.Call.EV[class]), 1e-8, class)
	}
}

func TestSituationsDescribeTheSpot(t *testing.T) {
	solution := solve(t, Game{Stack: 7.5, Ante: 0.1})
	push, call := solution.Situations()
	require.Equal(t, ranges.SituationID("hu_7p5bb_ante_0p1_sb_push"), push.ID)
	require.Equal(t, "HU 7.5bb ante 0.1 BB call", call.Title)
	require.Equal(t, "SB all-in 7.4", call.Line)
	require.Equal(t, solution.Push.Hands, push.Grid(ranges.AllIn))
	require.Equal(t, solution.Call.Hands, call.Grid(ranges.Call))
	require.Len(t, call.EV[ranges.Call], cards.NumClasses)
	require.InDelta(t, float64(solution.Push.EV[0]), float64(push.EV[ranges.AllIn][0]), 0.0005)
}

func TestStarterFilesHoldTheSolversOutput(t *testing.T) {
	read := func(id string) *ranges.Situation {
		content, err := fs.ReadFile(assets.Starter(), "push-fold/"+id+".md")
		require.NoError(t, err)
		file := rangefile.Parse(string(content))
		require.Empty(t, file.Problems, id)
		return file.Situation
	}
	for stack := 5; stack <= 20; stack++ {
		saved := []*ranges.Situation{read(fmt.Sprintf("hu_%dbb_sb_push", stack)), read(fmt.Sprintf("hu_%dbb_bb_call", stack))}
		if stack%5 != 1 { // solving three of them again shows whether the solver has changed
			continue
		}
		push, call := solve(t, Game{Stack: ranges.BigBlinds(stack)}).Situations()
		for i, want := range []*ranges.Situation{push, call} {
			require.Equal(t, want.Sections[0].Play, saved[i].Sections[0].Play)
			require.Equal(t, want.Sections[0].Hands, saved[i].Sections[0].Hands, "run go generate")
			require.Equal(t, want.EV, saved[i].EV)
			require.Equal(t, want.Line, saved[i].Line)
		}
	}
}

func TestRefusals(t *testing.T) {
	notANumber := ranges.BigBlinds(math.NaN())
	for game, want := range map[Game]error{
		{0, 0}: StackError{}, {-1, 0}: StackError{}, {notANumber, 0}: StackError{}, {MaxStack + 1, 0}: StackError{},
		{10, -1}: AnteError{}, {10, 10}: AnteError{}, {10, notANumber}: AnteError{},
	} {
		_, err := Solve(t.Context(), game)
		require.Equal(t, want, err, game)
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	_, err := Solve(ctx, Game{Stack: 10})
	require.ErrorIs(t, err, context.Canceled)
}

func BenchmarkSolve(b *testing.B) {
	for _, stack := range []ranges.BigBlinds{5, 10, 20, 100} {
		b.Run(fmt.Sprint(stack, "bb"), func(b *testing.B) {
			var solution *Solution
			for b.Loop() {
				solution = solve(b, Game{Stack: stack})
			}
			b.ReportMetric(float64(solution.Exploitability)*1e6, "µbb-exploitable")
		})
	}
}
