package odds

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
	"trebol/engine/notation"
	"trebol/engine/ranges"
)

func cardsOf(t *testing.T, text string) []cards.Card {
	t.Helper()
	list, err := cards.ParseList(text)
	require.NoError(t, err)
	return list
}

func handOf(t *testing.T, text string) cards.Combo {
	t.Helper()
	list := cardsOf(t, text)
	return cards.ComboOf(list[0], list[1])
}

func rangeOf(t *testing.T, text string) *ranges.Range {
	t.Helper()
	reading, err := notation.Parse(text)
	require.NoError(t, err)
	return &reading.Range
}

func classOf(t *testing.T, text string) cards.Class {
	t.Helper()
	class, err := cards.ParseClass(text)
	require.NoError(t, err)
	return class
}

func TestFiguresOfAHalfPotBet(t *testing.T) {
	bet := Bet{Pot: 200, Amount: 100}
	require.InDelta(t, 0.25, bet.Price(), 1e-12)
	require.InDelta(t, 20, float64(bet.CallEV(0.3)), 1e-12)
	require.InDelta(t, 100, float64(bet.ImpliedNeeded(0.2)), 1e-12)
	require.Zero(t, bet.ImpliedNeeded(0.25))
	require.True(t, math.IsInf(float64(bet.ImpliedNeeded(0)), 1))
	require.InDelta(t, 2.0/3, bet.MinimumDefence(), 1e-12)
	require.InDelta(t, 2.25, bet.StackToPot(1000), 1e-12)
	require.Equal(t, []float64{0, 1, 0}, []float64{Bet{}.Price(), Bet{}.MinimumDefence(), Bet{}.StackToPot(5)})
}

func TestHitChance(t *testing.T) {
	require.InDelta(t, 0.196, HitChance(9, 46, 1), 0.0005)
	require.InDelta(t, 0.261, HitChance(12, 46, 1), 0.0005)
	require.InDelta(t, 0.350, HitChance(9, 47, 2), 0.0005)
	require.InDelta(t, 1, HitChance(46, 47, 2), 0)
}

func TestChen(t *testing.T) {
	for hand, want := range map[string]int{"AA": 20, "AKs": 12, "AKo": 10, "JTs": 9, "T9s": 8, "22": 5, "72o": -1} {
		require.Equal(t, want, Chen(classOf(t, hand)), hand)
	}
	total := 0
	for class := range cards.Class(cards.NumClasses) {
		total += Chen(class)
	}
	require.Equal(t, 774, total)
}

func TestStrength(t *testing.T) {
	require.InDelta(t, 0.855, Strength(classOf(t, "K9s")), 0.0005)
	require.InDelta(t, 0.036, Strength(classOf(t, "72o")), 0.0005)
	require.Zero(t, Strength(classOf(t, "32o")))
	require.InDelta(t, 0.852, AgainstRandom(classOf(t, "AA")), 0.0005)
}

func TestPositionsCountOccupiedSeats(t *testing.T) {
	for players := 2; players <= 10; players++ {
		require.Len(t, Positions(players), players)
		require.Equal(t, Button, PositionAt(0, players))
		require.Equal(t, BigBlind, PositionAt(min(2, players-1), players))
		if players >= 4 {
			require.Equal(t, Cutoff, PositionAt(players-1, players))
		}
	}
}

func TestSeatsGoByTheirOtherNames(t *testing.T) {
	type seat struct {
		name    string
		players int
	}
	for given, want := range map[seat]Position{
		{"sb", 2}: Button, {"bu", 6}: Button, {"UTG", 4}: Cutoff, {"HJ", 5}: UnderTheGun, {"LJ", 6}: UnderTheGun,
		{"MP", 6}: Hijack, {"MP", 9}: UnderTheGun2, {"utg1", 9}: UnderTheGun1, {"UTG + 1", 6}: Hijack,
		{"CO", 3}: "", {"UTG", 2}: "", {"LJ", 5}: "", {"MP", 3}: "", {"dealer's left", 6}: "", {"BB", 11}: "",
	} {
		position, err := ParsePosition(given.name, given.players)
		require.Equal(t, want, position, given)
		require.Equal(t, want == "", err != nil, given)
	}
}
