package director_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/tournament"
	"trebol/tournament/director"
)

func TestACorrectionClearsOnlyWhatDependsOnIt(t *testing.T) {
	d := drawn(t, single, 8)
	d.playOut(betterSeed)
	d.do(director.RecordResult{Match: 1, Score: "76 76"})
	require.Len(t, d.with(tournament.Done), 7)

	require.Equal(t, []tournament.MatchNumber{5, 7}, d.asks(director.RecordResult{Match: 1, Score: "36 46"}))
	d.do(director.RecordResult{Match: 1, Score: "36 46", Confirm: true})
	require.Equal(t, []string{"8-4", "2-3"}, d.round(tournament.KnockoutStage, 2))
	require.Len(t, d.with(tournament.Done), 5)
	require.Equal(t, tournament.Summary{
		Action: tournament.CorrectedResult, Category: "A", Match: 1, Name: "T1", Other: "T8", Score: "3-6 4-6", Cleared: 2, Winner: "T8", Next: 5,
	}, director.Undoable(d.History, tournament.Desk).Summary)

	d.do(director.Undo{})
	require.Equal(t, 1, d.places()[0])
	require.Equal(t, []tournament.MatchNumber{7}, d.asks(director.ClearResult{Match: 6}))
}

func TestAStaleResultIsRefused(t *testing.T) {
	d := drawn(t, single, 4)
	seen := d.category().Match(1).Revision
	d.beat(2, 3)
	d.do(director.RecordResult{Match: 1, Score: "63 64", Revision: seen})
	d.refuses(director.Stale, director.RecordResult{Match: 1, Score: "36 46", Revision: seen})

	seen = d.category().Match(3).Revision
	d.do(director.RecordResult{Match: 2, Score: "36 46"})
	d.refuses(director.Stale, director.RecordResult{Match: 3, Score: "63 64", Revision: seen})
}

func TestUndoAndRedoWorkAsAStack(t *testing.T) {
	d := undrawn(t, single, 4)
	d.refuses(director.NothingToUndo, director.Undo{})
	d.do(director.Draw{Category: only})
	d.playOut(betterSeed)
	d.refuses(director.NothingToRedo, director.Redo{})
	d.do(director.Undo{}, director.Undo{}, director.Undo{}, director.Undo{})
	require.False(t, d.category().Drawn)
	d.do(director.Redo{}, director.Redo{})
	require.Len(t, d.with(tournament.Done), 1)
	require.EqualValues(t, 2, director.Redoable(d.History, tournament.Desk).Summary.Match)
	d.beat(3, 2)
	d.refuses(director.NothingToRedo, director.Redo{})
}

func TestUndoTakesTheActorsOwnAndRespectsWhatDependsOnIt(t *testing.T) {
	d := drawn(t, single, 4)
	d.actor = "referee"
	d.beat(1, 4)
	d.actor = tournament.Desk
	d.beat(2, 3)
	d.do(director.AddCategory{Name: "B", Entries: teams(1, 2), Draw: true})
	d.beat(1, 2)
	require.EqualValues(t, 3, d.refusal(director.UndoBlocked, director.Undo{Seq: 2}).Row.Match)

	d.actor = "referee"
	require.EqualValues(t, 3, d.refusal(director.UndoBlocked, director.Undo{}).Row.Match)
	d.do(director.Undo{Seq: 6}, director.Undo{})
	require.Equal(t, []string{"winner of 1-2"}, d.round(tournament.KnockoutStage, 2))
	require.Len(t, d.Event.Categories, 2)

	d.actor = tournament.Desk
	d.refuses(director.RedoBlocked, director.Redo{Seq: 6})
	d.beat(4, 1)
	d.actor = "referee"
	require.Equal(t, "0-6 0-6", d.refusal(director.RedoBlocked, director.Redo{}).Row.Score)
}

func TestDrawingAgainAsksAndNeverReusesANumber(t *testing.T) {
	d := drawn(t, single, 4)
	require.Empty(t, d.asks(director.Draw{Category: only}))
	d.beat(1, 4)
	require.Len(t, d.asks(director.ChangeRules{Category: only, Rules: league}), 1)
	d.refuses(director.TooFew, director.ChangeRules{Category: only, Rules: groups})
	d.do(director.ChangeRules{Category: only, Rules: league, Confirm: true})
	require.EqualValues(t, 4, d.category().Matches[0].Number)

	d.do(director.Undo{})
	require.Equal(t, tournament.Done, d.category().Match(1).Status)
	d.do(director.Withdraw{Category: only, Entrant: 2}, director.ClearDraw{Category: only, Confirm: true}, director.Advance{Category: only})
	require.EqualValues(t, 10, d.category().Matches[0].Number)
	require.Equal(t, []string{"1-bye", "3-4"}, d.round(tournament.KnockoutStage, 1))
}
