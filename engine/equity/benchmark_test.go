package equity

import (
	"context"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

type workload struct {
	name, players, board, dead string
	options                    Options
}

// run uses as many threads as the -cpu flag allows, and a new seed each time.
func (w workload) run(b *testing.B) {
	b.Helper()
	spot := spotOf(b, w.players, w.board, w.dead)
	for b.Loop() {
		w.options.Seed++
		if _, err := Calculate(b.Context(), spot, w.options); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkHeadline has the six rows that the manual compares with OMPEval.
func BenchmarkHeadline(b *testing.B) {
	for _, w := range []workload{
		{name: "HandsPreflop", players: "AhKh|QsQc", options: Options{Method: Exact}},
		{name: "RangesPreflop", players: tight + "|" + loose, options: Options{Method: Exact}},
		{name: "RangesFlop", players: tight + "|" + loose, board: "Ks9h4h", options: Options{Method: Exact}},
		{name: "ThreeRangesPreflop", players: "QQ+,AKs|JJ,TT,AQs|99,88,KQs", options: Options{Method: Exact}},
		{name: "ThreeSampled", players: tight + "|" + loose + "|random", options: Options{Method: Sampled}},
		{name: "SixSampled", players: tight + "|" + times(5, loose), options: Options{Method: Sampled}},
	} {
		b.Run(w.name, w.run)
	}
}

func BenchmarkEveryday(b *testing.B) {
	const weighted = "QQ+,JJ:0.75,TT:0.5,AKs,AQs:0.75,A5s:0.5,AKo,AQo:0.5,KhQh"
	for _, w := range []workload{
		{name: "HandsWithDeadCard", players: "AhKh|QsQc", dead: "2d"},
		{name: "RangesWithDeadCard", players: tight + "|" + loose, dead: "2d"},
		{name: "HeatMapPreflop", players: tight + "|" + loose, options: Options{ByCombo: true}},
		{name: "HeatMapRainbowFlop", players: "random|random", board: "Ks9h4d", options: Options{ByCombo: true}},
		{name: "HeatMapMonotoneFlop", players: "random|random", board: "8d7d6d", options: Options{ByCombo: true}},
		{name: "HeatMapSampled", players: tight + "|" + loose + "|random", options: Options{ByCombo: true}},
		{name: "WeightedFlop", players: weighted + "|" + loose, board: "Ks9h4h"},
		{name: "WeightedSampled", players: weighted + "|" + loose + "|random"},
		{name: "HandAgainstTwoRanges", players: "AhKh|" + times(2, loose)},
		{name: "ThreeOnTheFlop", players: tight + "|" + times(2, loose), board: "Ks9h4h"},
		{name: "FourOnTheRiver", players: tight + "|" + times(3, loose), board: "Ks9h4hTc2d"},
		{name: "TenRandom", players: times(10, "random")},
		{name: "TenTight", players: times(10, tight)},
	} {
		b.Run(w.name, w.run)
	}
}

// BenchmarkStop reports the longest wait between asking a calculation to stop and its return.
func BenchmarkStop(b *testing.B) {
	for _, w := range []workload{
		{name: "Sweep", players: "random|random", dead: "2c3d4h", options: Options{Method: Exact}},
		{name: "Enumeration", players: times(3, tight), options: Options{Method: Exact}},
		{name: "Sampling", players: times(10, tight), options: Options{TargetError: 1e-7, ByCombo: true}},
	} {
		b.Run(w.name, func(b *testing.B) {
			spot := spotOf(b, w.players, w.board, w.dead)
			var longest time.Duration
			for b.Loop() {
				deadline := time.Now().Add(50 * time.Millisecond)
				ctx, cancel := context.WithDeadline(b.Context(), deadline)
				_, err := Calculate(ctx, spot, w.options)
				longest = max(longest, time.Since(deadline))
				cancel()
				require.ErrorIs(b, err, context.DeadlineExceeded)
			}
			b.ReportMetric(longest.Seconds()*1000, "ms-to-stop")
		})
	}
}

func BenchmarkByNextCard(b *testing.B) {
	for name, players := range map[string]string{"Exact": tight + "|" + loose, "Sampled": tight + "|" + times(2, loose)} {
		b.Run(name, func(b *testing.B) {
			spot := spotOf(b, players, "Ks9h4h", "")
			for b.Loop() {
				_, err := ByNextCard(b.Context(), spot, Options{})
				require.NoError(b, err)
			}
		})
	}
}

func BenchmarkClash(b *testing.B) {
	spot := spotOf(b, times(5, "random")+"|"+times(5, "Ax"), "", "")
	for b.Loop() {
		_, err := Calculate(b.Context(), spot, Options{})
		require.Error(b, err)
	}
}

// BenchmarkTables reports the heap once every table is loaded. Run it alone.
func BenchmarkTables(b *testing.B) {
	spot := spotOf(b, "top20%|random|random", "", "")
	for b.Loop() {
		calculate(b, spot, Options{TargetError: 0.01})
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-held")
}
