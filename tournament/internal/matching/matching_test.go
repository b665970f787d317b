package matching_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/tournament/internal/matching"
)

type graph [][]bool

func randomGraph(random *rand.Rand) graph {
	g, density := make(graph, 1+random.IntN(11)), random.Float64()*0.6
	for a := range g {
		g[a] = make([]bool, len(g))
		for b := range a {
			g[a][b] = random.Float64() < density
			g[b][a] = g[a][b]
		}
	}
	return g
}

// largest tries every matching of a set of vertices.
func (g graph) largest(open uint) int {
	if open == 0 {
		return 0
	}
	a := bits.TrailingZeros(open)
	open &^= 1 << a
	best := g.largest(open)
	for b := range g {
		if open>>b&1 == 1 && g[a][b] {
			best = max(best, 1+g.largest(open&^(1<<b)))
		}
	}
	return best
}

func (g graph) size(t *testing.T, m *matching.Matching) int {
	t.Helper()
	matched := 0
	for a := range g {
		if b, ok := m.Mate(a); ok {
			back, _ := m.Mate(b)
			require.True(t, g[a][b] && back == a)
			matched++
		}
	}
	require.Equal(t, matched == len(g), m.Perfect())
	return matched / 2
}

func TestMatchingAndFixingAgreeWithTryingEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		g := randomGraph(random)
		m := matching.New(len(g), func(a, b int) bool { return g[a][b] })
		open := uint(1)<<len(g) - 1
		want := g.largest(open)
		require.Equal(t, want, g.size(t, m))
		for range 12 {
			a, b := random.IntN(len(g)), random.IntN(len(g))
			if both := uint(1<<a | 1<<b); a != b && open&both == both {
				possible := g[a][b] && g.largest(open&^both) == g.largest(open)-1
				require.Equal(t, possible, m.Fix(a, b))
				require.Equal(t, want, g.size(t, m))
				if possible {
					open &^= both
				}
			}
		}
	}
}
