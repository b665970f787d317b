package tournament_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/tournament"
)

// A log written out by hand pins the stored names, and shows that replaying only records:
// no draw would pair seeds 1 and 2 first, and nobody wins a set 9-1.
const storedFacts = `[
	{"kind": "event_named", "fact": {"uuid": "u", "name": "Open"}},
	{"kind": "category_added", "fact": {"category": 1, "name": "A", "rules": {"format": "single", "scoring": {"kind": "sets"}}}},
	{"kind": "entrants_added", "fact": {"category": 1, "entrants": [
		{"id": 1, "people": [{"id": "p", "name": "Ana"}, {"name": "Eva"}]}, {"id": 2, "people": [{"name": "Luz"}]}, {"id": 3, "people": [{"name": "Mar"}]}]}},
	{"kind": "draw_started", "fact": {"category": 1, "setup": {}}},
	{"kind": "matches_added", "fact": {"category": 1, "fixtures": [
		{"number": 1, "stage": "knockout", "round": 1, "sources": [{"kind": "entrants", "entrants": [1]}, {"kind": "entrants", "entrants": [2]}]},
		{"number": 2, "stage": "knockout", "round": 2, "sources": [{"kind": "winner", "match": 1}, {"kind": "entrants", "entrants": [3]}]}]}},
	{"kind": "result_recorded", "fact": {"category": 1, "match": 1, "sides": [[1], [2]],
		"result": {"winner": 1, "ending": "played", "sets": [{"games": [9, 1]}], "tallies": [{"games_won": 9}, {"games_won": 1}]}}}
]`

func row(t *testing.T, seq tournament.Seq, stored string) *tournament.Row {
	t.Helper()
	row := &tournament.Row{Seq: seq, Summary: tournament.Summary{Action: tournament.CreatedEvent}}
	require.NoError(t, json.Unmarshal([]byte(stored), &row.Facts))
	return row
}

func TestStoredFactsAreReplayedAsWritten(t *testing.T) {
	history, err := tournament.History{}.Append(row(t, 1, storedFacts))
	require.NoError(t, err)
	c := history.Event.Category(1)
	require.Equal(t, "9-1", c.Match(1).Result.String())
	require.Equal(t, tournament.Ready, c.Match(2).Status)
	require.Equal(t, "Ana / Eva", c.SideName(c.Match(2).Slots[0].Entrants))
	require.EqualValues(t, 2, c.Match(1).WinnerTo)
}

func TestTwoHistoriesGrownFromOneKeepTheirOwnRows(t *testing.T) {
	trunk, err := tournament.History{}.Append(row(t, 1, storedFacts))
	require.NoError(t, err)
	for seq := tournament.Seq(2); seq < 10; seq++ {
		ours, theirs := row(t, seq, `[]`), row(t, seq, `[]`)
		grown, err := trunk.Append(ours)
		require.NoError(t, err)
		branch, err := trunk.Append(theirs)
		require.NoError(t, err)
		require.Same(t, ours, grown.Row(seq))
		require.Same(t, theirs, branch.Row(seq))
		require.Nil(t, trunk.Row(seq))
		trunk = grown
	}
}

func TestAnUnknownKindIsRefused(t *testing.T) {
	var facts tournament.Facts
	require.Equal(t, tournament.UnknownKindError{Kind: "rain"}, json.Unmarshal([]byte(`[{"kind": "rain", "fact": {}}]`), &facts))
	_, err := tournament.History{}.Append(&tournament.Row{Seq: 1, Summary: tournament.Summary{Action: "rained"}})
	require.Equal(t, tournament.UnknownKindError{Kind: "rained"}, err)
}

func TestARowThatNamesWhatDoesNotExistIsRefused(t *testing.T) {
	history, err := tournament.History{}.Append(row(t, 1, storedFacts))
	require.NoError(t, err)
	for _, fact := range []string{
		`"category_renamed", "fact": {"category": 2}`,
		`"result_cleared", "fact": {"category": 1, "match": 9}`,
		`"result_recorded", "fact": {"category": 1, "match": 1, "result": {"winner": 3}}`,
		`"entrant_withdrew", "fact": {"category": 1, "entrant": 9}`,
		`"matches_dropped", "fact": {"category": 1, "matches": [1]}`,
		`"matches_added", "fact": {"category": 1, "fixtures": [{"number": 2, "round": 1}]}`,
		`"matches_added", "fact": {"category": 1, "fixtures": [{"number": 3, "round": 1, "sources": [{"kind": "entrants", "entrants": [9]}]}]}`,
		`"sources_changed", "fact": {"category": 1, "changes": [{"match": 1, "sources": [{"kind": "winner", "match": 2}]}]}`,
		`"groups_formed", "fact": {"category": 1, "groups": [{"entrants": [9]}]}`,
	} {
		_, err := history.Append(row(t, 2, `[{"kind": `+fact+`}]`))
		require.Equal(t, tournament.DamagedError{Seq: 2}, err, fact)
	}
	_, err = history.Append(row(t, 3, `[]`))
	require.Equal(t, tournament.DamagedError{Seq: 3}, err)
}
