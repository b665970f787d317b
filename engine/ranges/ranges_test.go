package ranges_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/assets/sample"
	"trebol/engine/cards"
	"trebol/engine/ranges"
)

var (
	aces    = cards.ClassOf(cards.Ace, cards.Ace, false)
	aceKing = cards.ClassOf(cards.Ace, cards.King, true)

	call       = ranges.Play{Action: ranges.Call}
	smallRaise = ranges.Play{Action: ranges.Raise, Size: 2.5}
	bigRaise   = ranges.Play{Action: ranges.Raise, Size: 4}
	fold       = ranges.Play{Action: ranges.Fold}
)

func blank() *ranges.Situation {
	return &ranges.Situation{Sections: []ranges.Section{{Play: call}, {Play: smallRaise}, {Play: bigRaise}}}
}

func TestFrequenciesAddUpExactly(t *testing.T) {
	require.Equal(t, ranges.Always, ranges.FrequencyOf(0.56)+ranges.FrequencyOf(0.33)+ranges.FrequencyOf(0.11))
	require.Equal(t, "1", ranges.Always.String())
	require.Equal(t, "0.0007", ranges.Frequency(7).String())
}

func TestCombosFoldIntoTheirClass(t *testing.T) {
	var weights ranges.Range
	weights[aceKing.Combos()[0]], weights[aceKing.Combos()[1]] = 1, 0.5
	grid := weights.Grid()
	require.Equal(t, ranges.FrequencyOf(0.375), grid[aceKing])
	require.InDelta(t, 1.5, grid.Combos(), 1e-12)
	spread := grid.Range()
	require.InDelta(t, 1.5, spread.Combos(), 1e-12)
}

func TestPaintMakesTheOtherSectionsGiveWay(t *testing.T) {
	situation := blank()
	situation.SetMix(aces, []ranges.Frequency{2000, 6000})
	situation.Paint(aces, 2, 6000)
	require.Equal(t, []ranges.Frequency{1000, 3000, 6000}, situation.Mix(aces))
	require.Equal(t, ranges.Frequency(9000), situation.Frequency(aces, ranges.Raise))
}

func TestPaintingNeverSumsAboveOne(t *testing.T) {
	frequency := rapid.Map(rapid.Int32Range(0, int32(ranges.Always)), func(n int32) ranges.Frequency { return ranges.Frequency(n) })
	sample.Check(t, func(t *rapid.T) {
		situation := blank()
		situation.SetMix(aces, rapid.SliceOfN(frequency, 0, 3).Draw(t, "mix"))
		require.LessOrEqual(t, situation.Played(aces), ranges.Always)

		section, painted := rapid.IntRange(0, 2).Draw(t, "section"), frequency.Draw(t, "painted")
		wanted := situation.Played(aces) - situation.Mix(aces)[section] + painted
		situation.Paint(aces, section, painted)
		require.Equal(t, painted, situation.Mix(aces)[section])
		require.Equal(t, min(wanted, ranges.Always), situation.Played(aces))
	})
}

func TestBandsRunFromAggressiveToFold(t *testing.T) {
	situation := blank()
	situation.SetMix(aces, []ranges.Frequency{1000, 2000, 3000})
	situation.Exclude(aceKing)
	require.Equal(t, []ranges.Band{
		{Play: bigRaise, Shade: 1, Frequency: 3000},
		{Play: smallRaise, Frequency: 2000},
		{Play: call, Frequency: 1000},
		{Play: fold, Frequency: 4000},
	}, situation.Bands(aces))
	require.Empty(t, situation.Bands(aceKing))
}

func TestTotalsCountOnlyHandsInRange(t *testing.T) {
	situation := blank()
	for class := range cards.Class(cards.NumClasses) {
		situation.Exclude(class)
	}
	situation.Paint(aces, 0, ranges.Always)
	situation.Paint(aceKing, 1, 50*ranges.Percent)
	require.Equal(t, []ranges.Total{
		{Band: ranges.Band{Play: smallRaise, Frequency: 2000}, Combos: 2},
		{Band: ranges.Band{Play: call, Frequency: 6000}, Combos: 6},
		{Band: ranges.Band{Play: fold, Frequency: 2000}, Combos: 2},
	}, situation.Totals())
}

func TestCloneSharesNothing(t *testing.T) {
	original := blank()
	original.Tags = []string{"cash"}
	original.EV = map[ranges.Action]map[cards.Class]ranges.BigBlinds{ranges.Call: {aces: 3}}
	clone := original.Clone()
	clone.Paint(aces, 0, ranges.Always)
	clone.Tags[0], clone.EV[ranges.Call][aces] = "other", 0
	require.Zero(t, original.Played(aces))
	require.Equal(t, "cash", original.Tags[0])
	require.InDelta(t, 3, float64(original.EV[ranges.Call][aces]), 0)
}

func TestParseLine(t *testing.T) {
	line, err := ranges.ParseLine("co opens to 2.2bb,  BTN call, SB all in 100, BB fold,")
	require.NoError(t, err)
	require.Equal(t, "CO raise 2.2, BTN call, SB all-in 100, BB fold", line.String())

	_, err = ranges.ParseLine("CO raise 2,2")
	require.Equal(t, ranges.LineError{Step: "2"}, err)
	_, err = ranges.ParseLine("CO dances")
	require.Equal(t, ranges.LineError{Step: "CO dances"}, err)
}

func TestAMarkNeverRoundsAMixAway(t *testing.T) {
	for frequency, want := range map[ranges.Frequency]string{ranges.Always: "C", 9996: "C99", 6050: "C61", 4: "C1"} {
		require.Equal(t, want, ranges.Band{Play: call, Frequency: frequency}.Mark())
	}
}
