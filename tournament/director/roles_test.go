package director_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/standings"
)

func TestEachRoleMayGiveExactlyItsCommands(t *testing.T) {
	// Category 1 has a result in each round but the last, and category 2 is waiting to be classified.
	start := drawn(t, single, 8)
	start.play(start.with(tournament.Ready), betterSeed)
	start.beat(1, 4)
	start.do(director.AddCategory{Name: "B", Rules: groups, Entries: teams(1, 6), Draw: true})
	for match := range tournament.MatchNumber(6) {
		start.do(director.RecordResult{Match: 8 + match, Score: "63 64"})
	}
	start.now = saturday(9, 0)
	start.schedule(venue(2, 1, 60, 0))

	authorities := []director.Authority{
		{Role: director.Viewer, OwnsEvent: true}, {Role: director.Referee, OwnsEvent: true},
		{Role: director.ClubAdmin}, {Role: director.ClubAdmin, OwnsEvent: true}, {Role: director.Admin},
	}
	for fewestTrusted, commands := range map[int][]director.Command{
		1: {
			director.RecordResult{Match: 6, Score: "63 64"}, director.RecordResult{Match: 1, Score: "76 76"},
			director.RecordResult{Match: 3, Score: "36 46"}, director.StartMatch{Match: 6, Court: 1},
		},
		3: {
			director.RecordResult{Match: 1, Score: "36 46", Confirm: true}, director.ClearResult{Match: 5},
			director.AddEntrants{Category: 2, Entries: teams(7, 7)}, director.Withdraw{Category: only, Entrant: 1},
			director.Draw{Category: only, Confirm: true}, director.Advance{Category: 2}, director.AddCategory{Name: "C"},
			director.RenameEvent{Name: "Mine"}, director.Schedule{}, director.MoveMatch{Match: 6}, director.Undo{Seq: 7},
		},
	} {
		for _, command := range commands {
			for trust, authority := range authorities {
				d := *start
				d.actor, d.Authority = "someone", authority
				err := d.try(command)
				_, forbidden := errors.AsType[director.ForbiddenError](err)
				require.Equal(t, trust < fewestTrusted, forbidden, "%+v: %#v", authority, command)
				require.True(t, forbidden || err == nil, "%v", err)
			}
		}
	}
}

func TestARefereeUndoesOnlyTheirOwnResults(t *testing.T) {
	d := drawn(t, single, 4)
	d.beat(1, 4)
	d.actor, d.Role = "referee", director.Referee
	d.beat(2, 3)
	d.do(director.Undo{}, director.Redo{})
	require.Equal(t, director.ForbiddenError{Permission: director.Manage}, d.try(director.Undo{Seq: 3}))

	d.actor, d.Role = tournament.Visitor, ""
	require.Equal(t, director.ForbiddenError{Permission: director.EnterResults}, d.try(director.RecordResult{Match: 3, Score: "63 64"}))
}

func TestARefereeCannotChangeWhoGoesThroughOnceClassified(t *testing.T) {
	d := drawn(t, groups, 6)
	d.playReady(betterSeed)
	d.advance()
	d.actor, d.Role = "referee", director.Referee
	match := d.between(4, 5, tournament.Done)
	require.Equal(t, director.ForbiddenError{Permission: director.Manage}, d.try(director.RecordResult{Match: match.Number, Score: d.win(match, match.SideOf(5))}))
}

func TestClosingFreezesPlacingsAndAwardsPoints(t *testing.T) {
	d := drawn(t, single, 17)
	d.refuses(director.NotFinished, director.CloseCategory{Category: only})
	d.playOut(betterSeed)
	d.refuses(director.NotClosed, director.ReopenCategory{Category: only})
	d.refuses(director.BadRankingPoints, director.CloseCategory{Category: only, Points: tournament.RankingPoints{{UpTo: 2}, {UpTo: 1}}})
	placings := standings.Placings(d.category())
	d.do(director.CloseCategory{Category: only})
	require.Equal(t, placings, standings.Placings(d.category()))
	var earned []int
	for _, award := range d.category().Awards {
		earned = append(earned, award.Points)
	}
	require.Equal(t, []int{100, 70, 50, 50, 30, 30, 30, 30, 20, 20, 20, 20, 20, 20, 20, 20, 10}, earned)

	correction := director.RecordResult{Match: 31, Score: "36 46"}
	for _, command := range []director.Command{correction, director.Draw{Category: only, Confirm: true}, director.RemoveCategory{Category: only}} {
		d.refuses(director.Closed, command)
	}
	d.refuses(director.UndoBlocked, director.Undo{Seq: d.Seq() - 1})
	d.do(director.ChangeEntrant{Category: only, Entrant: 1, Entry: tournament.NewEntry("Ana")}, director.ReopenCategory{Category: only}, correction)
	require.Empty(t, d.category().Awards)
	require.Equal(t, []int{2, 1}, d.places()[:2])
}
