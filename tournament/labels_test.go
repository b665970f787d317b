package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/assets/text"
	"trebol/tournament"
)

func TestLabels(t *testing.T) {
	round := func(stage tournament.Stage, round, rounds int) tournament.Fixture {
		return tournament.Fixture{Stage: stage, Round: round, Rounds: rounds, Group: "B"}
	}
	for _, test := range []struct {
		label            tournament.Message
		english, spanish string
	}{
		{tournament.Source{Kind: tournament.FromWinner, Match: 12}, "winner of 12", "ganador del 12"},
		{tournament.Source{Kind: tournament.FromLoser, Match: 3}, "loser of 3", "perdedor del 3"},
		{tournament.Source{Kind: tournament.FromPlace, Group: "B", Place: 2}, "2nd of B", "2.º del B"},
		{tournament.Source{Kind: tournament.FromPlace, Place: 3}, "3rd of a group", "3.º de un grupo"},
		{tournament.Source{Kind: tournament.FromNobody}, "bye", "exento"},
		{tournament.Ordinal{Number: 11}, "11th", "11.º"},
		{tournament.Ordinal{Number: 21}, "21st", "21.º"},
		{round(tournament.KnockoutStage, 1, 6).RoundName(), "Round of 64", "Ronda de 64"},
		{round(tournament.KnockoutStage, 3, 6).RoundName(), "Round of 16", "Octavos de final"},
		{round(tournament.KnockoutStage, 5, 6).MatchName(), "Semi-finals", "Semifinales"},
		{round(tournament.ConsolationStage, 2, 2).MatchName(), "Consolation · Final", "Consolación · Final"},
		{round(tournament.GroupStage, 2, 0).MatchName(), "Group B · Matchday 2", "Grupo B · Jornada 2"},
		{round(tournament.LowerStage, 3, 4).RoundName(), "Lower round 3", "Perdedores, ronda 3"},
		{round(tournament.UpperStage, 3, 3).RoundName(), "Upper final", "Final de ganadores"},
		{round(tournament.FinalStage, 2, 2).RoundName(), "Grand final 2", "Gran final 2"},
		{round(tournament.SwissStage, 4, 0).RoundName(), "Round 4", "Ronda 4"},
	} {
		require.Equal(t, test.english, text.New(text.English).Say(test.label))
		require.Equal(t, test.spanish, text.New(text.Spanish).Say(test.label))
	}
}
