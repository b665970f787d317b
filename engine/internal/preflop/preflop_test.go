package preflop

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/assets/sample"
	"trebol/engine/cards"
	"trebol/engine/internal/eval"
)

func TestTableAgreesWithLiveEnumeration(t *testing.T) {
	rng, showdowns := rand.New(rand.NewPCG(5, 6)), eval.NewShowdowns(eval.RunoutsOf(0))
	for hero := range cards.Combo(cards.NumCombos) {
		for range 2 {
			if villain := cards.Combo(rng.IntN(cards.NumCombos)); hero.Set()&villain.Set() == 0 {
				wins, ties := Matchup(hero, villain)
				liveWins, liveTies := enumerate(showdowns, hero, villain)
				require.Equal(t, [2]int{liveWins, liveTies}, [2]int{wins, ties}, "%v against %v", hero, villain)
			}
		}
	}
}

func TestTableIsUnderAMegabyte(t *testing.T) { require.Less(t, len(table), 1_000_000) }

func TestMeetingsAreZeroSum(t *testing.T) {
	for a := range cards.Class(cards.NumClasses) {
		for b := range a + 1 {
			there, back := Meetings()[a][b], Meetings()[b][a]
			require.InDelta(t, 1, there.Equity+back.Equity, 1e-12, "%v against %v", a, b)
			require.Equal(t, a.Size()*int(there.Combos), b.Size()*int(back.Combos))
		}
	}
}

// Between them, these sums cover every entry that a class's row has.
func TestEveryClassAgainstARandomHand(t *testing.T) {
	content, err := os.ReadFile(sample.Path(t, "equity/vs-random.tsv"))
	require.NoError(t, err)
	rows := strings.Split(strings.TrimSpace(string(content)), "\n")[1:]
	require.Len(t, rows, cards.NumClasses)
	for _, row := range rows {
		fields := strings.Fields(row)
		class, err := cards.ParseClass(fields[0])
		require.NoError(t, err)
		want, err := strconv.ParseFloat(fields[2], 64)
		require.NoError(t, err)
		require.InDelta(t, want, AgainstRandom(class), 1e-9, row)
	}
}
