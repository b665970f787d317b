package data_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/data/club"
	"trebol/data/library"
	"trebol/data/study"
	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/engine/ranges"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/standings"
)

// The files in testdata/format-N were written by the program at that format. They never change: each
// later version must open them whole.
func format1(t *testing.T) (folder string) {
	t.Helper()
	folder = t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/format-1")))
	return folder
}

func TestFormat1EventsKeepTheirResults(t *testing.T) {
	events := club.New(open(t, format1(t)), club.Options{})
	for i, want := range []struct {
		format           tournament.Format
		played, champion int
	}{
		{"single", 5, 1}, {"double", 10, 1}, {"triple", 15, 1}, {"league", 15, 3}, {"groups", 2, 0},
		{"groups-league", 12, 1}, {"swiss", 9, 1}, {"americano", 4, 2}, {"mexicano", 4, 8}, {"king", 6, 1},
	} {
		event, err := events.Load(club.EventID(i + 1))
		require.NoError(t, err)
		c := event.Event.Categories[0]
		played, _ := c.Progress()
		champion, _ := standings.Champion(c)
		require.Equal(t, want.format, c.Rules.Format)
		require.Equal(t, want.played, played, want.format)
		require.Equal(t, want.champion, c.Entrant(champion).Seed, want.format)
	}
}

func TestFormat1ClubKeepsItsPeopleAndAccounts(t *testing.T) {
	events := club.New(open(t, format1(t)), club.Options{})
	referee, err := events.SignIn("Luis", "730164")
	require.NoError(t, err)
	require.Equal(t, director.Referee, referee.Role)

	ranking, err := events.Ranking(club.RankingOptions{})
	require.NoError(t, err)
	require.Len(t, ranking, 12)
	require.Equal(t, "Ana Rey", ranking[0].Person.Name)
	require.Equal(t, 100, ranking[0].Points)

	single, err := events.Entries(1, tournament.Desk)
	require.NoError(t, err)
	require.Equal(t, club.Marks{CheckedIn: true, Paid: true}, single.Marks[1])
	groups, err := events.Entries(5, tournament.Desk)
	require.NoError(t, err)
	require.Equal(t, "Íñigo Muñoz / Álex Roig", groups.SignUps[0].Entry.Name())
}

func TestFormat1EventFileOpensAndPlaysOn(t *testing.T) {
	events := club.New(open(t, t.TempDir()), club.Options{})
	imported, err := events.Import(tournament.Desk, filepath.Join(format1(t), "groups.trebol"), club.ImportOptions{})
	require.NoError(t, err)
	event := imported.Snapshot
	require.Len(t, event.Event.Venue.Courts, 2)

	event, err = events.Execute(event.ID, tournament.Desk, director.Redo{})
	require.NoError(t, err)
	matches := event.Event.Matches()
	ready := matches[slices.IndexFunc(matches, func(m *tournament.Match) bool { return m.Status == tournament.Ready })]
	event, err = events.Execute(event.ID, tournament.Desk, director.RecordResult{Match: ready.Number, Score: "63 64"})
	require.NoError(t, err)
	played, _ := event.Event.Categories[0].Progress()
	require.Equal(t, 4, played)
}

func TestFormat1StudyKeepsItsHistory(t *testing.T) {
	folder := format1(t)
	spot := library.Read(filepath.Join(folder, "spot.md"))
	require.Empty(t, spot.Problems)
	require.Equal(t, 50*ranges.Percent, spot.Situation.Frequency(cards.ClassAt(0, 1), ranges.Raise))

	store := study.New(open(t, folder))
	profiles, err := store.Profiles()
	require.NoError(t, err)
	require.Equal(t, "Eva", profiles[0].Name)
	attempts, err := store.Attempts(profiles[0].ID, study.PaintExercise(spot.Situation, drill.Exact), 10)
	require.NoError(t, err)
	require.Equal(t, 800, attempts[0].Points)
	painting, err := store.Painting(attempts[0])
	require.NoError(t, err)
	require.Equal(t, 30*time.Second, painting.Taken)
	require.Equal(t, ranges.Always, painting.Answer.Frequency(cards.ClassAt(0, 1), ranges.Raise))
	hands, err := store.HandAccuracies(profiles[0].ID, "spot")
	require.NoError(t, err)
	require.Contains(t, hands, cards.ClassAt(0, 0))

	scenarios, err := store.Scenarios()
	require.NoError(t, err)
	require.Equal(t, study.Setup{Players: []study.Holder{{Range: "AhKh"}, {Range: "QQ+"}}, Board: "7h2h9c"}, scenarios[0].Setup)
	report, err := study.ReadReport(filepath.Join(folder, "report.json"))
	require.NoError(t, err)
	require.Len(t, study.NewGradebook([]study.Report{report}).Rows, 1)
}
