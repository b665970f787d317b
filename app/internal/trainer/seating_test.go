package trainer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/assets/sample"
	"trebol/engine/cards"
	"trebol/engine/ranges"
)

func (s seating) String() string {
	described := make([]string, len(s))
	for i, player := range s {
		described[i] = strings.TrimSpace(player.name + " " + strings.ToLower(string(player.action)))
		if player.bet != 0 {
			described[i] += fmt.Sprint(" ", player.bet)
		}
		if player.button {
			described[i] += "*"
		}
	}
	return strings.Join(described, ", ")
}

func TestSeating(t *testing.T) {
	for want, situation := range map[string]ranges.Situation{
		"CO, BTN*, SB 0.5, BB 1, UTG fold, MP fold":                           {Position: "co"},
		"BB 1, UTG fold, HJ raise 2, CO fold, BTN call 2*, SB fold 0.5":       {Position: "BB", Line: "HJ raise 2, BTN call"},
		"EP raise 2, MP fold, CO raise 6, BTN fold*, SB fold 0.5, BB fold 1":  {Position: "EP", Line: "EP raise 2, CO raise 6"},
		"BTN call 2*, SB fold 0.5, BB raise 12, UTG fold, MP fold, CO fold 2": {Position: "BTN", Line: "CO raise 2, BTN call, BB raise 12"},
		"BB 1, SB all_in 10*": {Position: "BB", Line: "SB all-in 10", Tags: []string{"Heads-up"}},
		"BTN 0.5*, BB 1":      {Position: "BTN", Tags: []string{"HU"}},
		"SB 0.5, BB 1, UTG fold, MP fold, CO raise -1, BTN call -1*": {Position: "SB", Line: "CO raise, BTN call"},
		", MP, CO, BTN*, SB 0.5, BB 1":                               {},
	} {
		assert.Equal(t, want, seatPlayers(&situation).String())
	}
}

func TestWithoutALineNobodyIsSaidToFoldToADefender(t *testing.T) {
	calls := []ranges.Section{{Play: ranges.Play{Action: ranges.Call}}}
	for _, situation := range []ranges.Situation{
		{Position: "BB"},
		{Position: "BTN", Sections: calls},
		{Position: "SB", Title: "SB vs. CO open"},
		{Position: "CO", NotInRange: [cards.NumClasses]bool{168: true}},
	} {
		seats := seatPlayers(&situation)
		assert.NotContains(t, seats.String(), "fold")
		_, known := seats.pot()
		assert.False(t, known, seats)
	}
	pot, known := seatPlayers(&ranges.Situation{Position: "SB", Title: "SB open or limp", Sections: calls}).pot()
	assert.True(t, known)
	assert.InDelta(t, 1.5, float64(pot), 1e-9)
}

func TestOnlyAnUnraisedBlindCanCheck(t *testing.T) {
	for line, want := range map[string]bool{"SB call": true, "SB raise 3": false, "CO raise, SB call": false, "": false} {
		assert.Equal(t, want, seatPlayers(&ranges.Situation{Position: "BB", Line: line}).canCheck(), line)
	}
}

func TestAnyLineSeatsTheHeroFirst(t *testing.T) {
	names := rapid.SampledFrom(append([]string{"STRADDLE", "X"}, actingOrder...))
	sample.Check(t, func(t *rapid.T) {
		situation := ranges.Situation{Position: names.Draw(t, "hero"), Tags: rapid.SampledFrom([][]string{nil, {"hu"}}).Draw(t, "tags")}
		for range rapid.IntRange(0, 8).Draw(t, "steps") {
			situation.Line += names.Draw(t, "seat") + rapid.SampledFrom([]string{" fold,", " call,", " raise 3,", " all-in,"}).Draw(t, "move")
		}
		seats := seatPlayers(&situation)
		require.Equal(t, situation.Position, seats[0].name)
		require.Equal(t, 1, strings.Count(seats.String(), "*"))
	})
}
