package director_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/tournament"
	"trebol/tournament/director"
)

func TestKnownMatchCountsArePreviewedAndPlayed(t *testing.T) {
	for _, test := range []struct {
		rules  tournament.Rules
		counts map[int]int
	}{
		{single, map[int]int{8: 7, 16: 15, 32: 31}},
		{league, map[int]int{4: 6, 6: 15, 8: 28, 10: 45, 16: 120}},
		{double, map[int]int{8: 14, 16: 30}},
		{groups, map[int]int{8: 15, 14: 25, 16: 39, 20: 55, 24: 39}},
		{tournament.Rules{Format: tournament.Groups, Top: 2}, map[int]int{16: 31}},
		{tournament.Rules{Format: tournament.GroupsLeague}, map[int]int{16: 52, 24: 88}},
		{swiss, map[int]int{16: 32, 32: 80, 5: 6}},
		{americano, map[int]int{8: 14, 9: 18, 16: 60}},
		{mexicano, map[int]int{8: 14}},
		{tournament.Rules{Format: tournament.King, Courts: 2, TimeLimit: 100}, map[int]int{7: 10}},
	} {
		for entrants, want := range test.counts {
			plan, err := director.Preview(test.rules, entrants)
			require.NoError(t, err)
			require.Equal(t, want, plan.Matches, "%s of %d", test.rules.Format, entrants)
			d := drawn(t, test.rules, entrants)
			d.playOut(betterSeed)
			played, total := d.category().Progress()
			require.Equal(t, [2]int{want, want}, [2]int{played, total}, "%s of %d", test.rules.Format, entrants)
		}
	}
}

func TestLengthCountsCourtsAndTheOrderOfPlay(t *testing.T) {
	for _, test := range []struct {
		format                  tournament.Format
		entrants, courts, hours int
	}{
		{tournament.Single, 8, 0, 3}, {tournament.Single, 8, 2, 4}, {tournament.Single, 8, 1, 7}, {tournament.Double, 8, 4, 6},
		{tournament.League, 6, 3, 5}, {tournament.League, 6, 2, 8}, {tournament.Groups, 8, 4, 5},
		{tournament.Swiss, 16, 3, 12}, {tournament.Americano, 8, 2, 7},
	} {
		plan, err := director.Preview(tournament.Rules{Format: test.format, Courts: test.courts, Minutes: 60}, test.entrants)
		require.NoError(t, err)
		require.Equal(t, time.Duration(test.hours)*time.Hour, plan.Length, "%+v", test)
	}
}

func TestRecommendations(t *testing.T) {
	for _, test := range []struct {
		entrants, courts, hours int
		individuals             bool
		format                  tournament.Format
		advice                  director.Advice
	}{
		{16, 4, 6, false, tournament.Single, director.ForOneDay},
		{6, 3, 5, false, tournament.League, director.ForOneDay},
		{20, 4, 20, false, tournament.Groups, director.ForWeekend},
		{10, 2, 16, false, tournament.Double, director.ForWeekend},
		{8, 1, 60, false, tournament.League, director.ForSeason},
		{32, 2, 60, false, tournament.Swiss, director.ForSeason},
		{12, 3, 2, true, tournament.Americano, director.ForSocial},
		{64, 8, 22, false, tournament.Double, director.MostPlay},
		{32, 1, 3, false, tournament.Single, director.Quickest},
	} {
		suggestions := director.Recommend(director.Occasion{
			Entrants: test.entrants, Courts: test.courts, Time: time.Duration(test.hours) * time.Hour, Individuals: test.individuals,
		})
		require.Len(t, suggestions, len(tournament.Formats()))
		require.Equal(t, test.format, suggestions[0].Rules.Format, "%+v", test)
		require.Equal(t, test.advice, suggestions[0].Advice, "%+v", test)
		require.Equal(t, test.advice != director.Quickest, suggestions[0].Fits)
	}
	last := director.Recommend(director.Occasion{Entrants: 5})[len(tournament.Formats())-1]
	require.Equal(t, director.Refusal{Reason: director.TooFew, Format: tournament.GroupsLeague, Count: 5, Limit: 6}, last.Refusal)
}
