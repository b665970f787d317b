package club_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/require"

	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

func carry(t *testing.T, from *club.Club, id club.EventID, to *club.Club, options club.ImportOptions) (club.Imported, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "¿open? #1"+club.FileExtension)
	require.NoError(t, from.Export(id, tournament.Desk, path))
	return to.Import(tournament.Desk, path, options)
}

func TestAnEventGoesToAnotherLaptopAndBack(t *testing.T) {
	home, _ := open(t, t.TempDir())
	away, awayDB := open(t, t.TempDir())
	undrawn(t, home, tournament.NewEntry("Not in this event"))
	id := create(t, home, tournament.Single, 4).ID
	require.NoError(t, home.SetMarks(id, tournament.Desk, 1, club.Marks{Paid: true}))
	require.NoError(t, home.SetAccess(id, tournament.Desk, club.Access{Published: true}))
	require.NoError(t, home.AddSignUp(id, tournament.Desk, club.SignUp{Category: 1, Entry: tournament.NewEntry("Luz"), Phone: "600123456"}))
	sent := execute(t, home, id, win(1), win(2), director.Undo{})

	there, err := carry(t, home, id, away, club.ImportOptions{})
	require.NoError(t, err)
	requireSameLog(t, sent, load(t, club.New(awayDB, club.Options{}), there.ID))
	require.Equal(t, entriesOf(t, home, id), entriesOf(t, away, there.ID))
	require.Len(t, peopleOf(t, away, tournament.Desk), 8)
	require.False(t, there.Published)

	played := execute(t, away, there.ID, win(2), win(3))
	stale, err := carry(t, home, id, away, club.ImportOptions{})
	require.NoError(t, err)
	requireSameLog(t, played, stale.Snapshot)
	require.Equal(t, []club.ImportOutcome{club.Added, club.AlreadyAhead}, []club.ImportOutcome{there.Outcome, stale.Outcome})

	require.NoError(t, home.Delete(id, tournament.Desk))
	for _, outcome := range []club.ImportOutcome{club.Added, club.AlreadyLevel} {
		back, err := carry(t, away, there.ID, home, club.ImportOptions{})
		require.NoError(t, err)
		require.Equal(t, outcome, back.Outcome)
		require.Equal(t, id, back.ID)
		requireSameLog(t, played, load(t, home, id))
		require.Len(t, signUps(t, home, id), 1)
	}

	execute(t, home, id, director.RenameEvent{Name: "Here"})
	execute(t, away, there.ID, director.RenameEvent{Name: "There"})
	requireProblem(t, club.Diverged, only(carry(t, away, there.ID, home, club.ImportOptions{})))
	copied, err := carry(t, away, there.ID, home, club.ImportOptions{AsCopy: true})
	require.NoError(t, err)
	require.Equal(t, []string{"Here", "There"}, []string{load(t, home, id).Event.Name, load(t, home, copied.ID).Event.Name})
}

func TestADeletedEventMakesWayForItsFile(t *testing.T) {
	for name, sinceThen := range map[string][]director.Command{"an older file": nil, "a file that went another way": {win(2)}} {
		home, _ := open(t, t.TempDir())
		away, _ := open(t, t.TempDir())
		id := create(t, home, tournament.Single, 4).ID
		there, err := carry(t, home, id, away, club.ImportOptions{})
		require.NoError(t, err)
		execute(t, away, there.ID, sinceThen...)
		deleted := execute(t, home, id, win(1))
		require.NoError(t, home.Delete(id, tournament.Desk))

		for _, outcome := range []club.ImportOutcome{club.Added, club.AlreadyLevel} {
			back, err := carry(t, away, there.ID, home, club.ImportOptions{})
			require.NoError(t, err, name)
			require.Equal(t, outcome, back.Outcome, name)
			requireSameLog(t, load(t, away, there.ID), back.Snapshot)
		}
		require.NoError(t, home.Restore(id, tournament.Desk))
		requireSameLog(t, deleted, load(t, home, id))
	}
}

func TestAFileTakesBackNothingThatWasTickedOrDecidedSince(t *testing.T) {
	home, _ := open(t, t.TempDir())
	away, _ := open(t, t.TempDir())
	id := undrawn(t, home, tournament.NewEntry("Ana"), tournament.NewEntry("Eva"))
	for _, name := range []string{"Luz", "Mar", "Sol"} {
		require.NoError(t, home.AddSignUp(id, tournament.Desk, club.SignUp{Category: 1, Entry: tournament.NewEntry(name)}))
	}
	require.NoError(t, home.SetMarks(id, tournament.Desk, 1, club.Marks{CheckedIn: true}))
	there, err := carry(t, home, id, away, club.ImportOptions{})
	require.NoError(t, err)
	bringBack := func(want club.ImportOutcome) {
		t.Helper()
		back, err := carry(t, away, there.ID, home, club.ImportOptions{})
		require.NoError(t, err)
		require.Equal(t, want, back.Outcome)
		require.Equal(t, club.Marks{CheckedIn: true, Paid: true}, entriesOf(t, home, id).Marks[1])
		require.Equal(t, club.Declined, entriesOf(t, home, id).SignUps[0].State)
	}

	// Neither adds a row to the log, so by its log the file is no older.
	require.NoError(t, home.SetMarks(id, tournament.Desk, 1, club.Marks{CheckedIn: true, Paid: true}))
	require.NoError(t, home.SetSignUpState(id, tournament.Desk, 1, club.Declined))
	bringBack(club.AlreadyLevel)

	require.NoError(t, away.SetMarks(there.ID, tournament.Desk, 2, club.Marks{Paid: true}))
	bringBack(club.Updated)
	require.Equal(t, club.Marks{Paid: true}, entriesOf(t, home, id).Marks[2])

	require.NoError(t, away.SetSignUpState(there.ID, tournament.Desk, 2, club.Waiting))
	require.NoError(t, only(away.Approve(there.ID, tournament.Desk, 3, club.Transfer{})))
	people, err := away.People(tournament.Desk)
	require.NoError(t, err)
	people[0].Phone = "600 123 456"
	require.NoError(t, only(away.SavePerson(tournament.Desk, people[0])))
	bringBack(club.Updated)
	left := entriesOf(t, home, id).SignUps
	require.Len(t, left, 2)
	require.Equal(t, club.Waiting, left[1].State)
	require.Equal(t, peopleOf(t, away, tournament.Desk), peopleOf(t, home, tournament.Desk))
	bringBack(club.AlreadyLevel)
}

func TestAFileThatIsNotAWholeEventIsRefused(t *testing.T) {
	home, _ := open(t, t.TempDir())
	away, _ := open(t, t.TempDir())
	path := filepath.Join(t.TempDir(), "open.trebol")
	require.NoError(t, home.Export(create(t, home, tournament.Swiss, 4).ID, tournament.Desk, path))
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	good := string(content)
	importing := func(content string) error {
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		return only(away.Import(tournament.Desk, path, club.ImportOptions{}))
	}
	for _, content := range []string{"", "Ana / Eva", "{}", good[:len(good)/2]} {
		requireProblem(t, club.NotAnEventFile, importing(content))
	}
	requireProblem(t, club.NewerFile, importing(strings.Replace(good, `"version":1`, `"version":2`, 1)))
	require.ErrorAs(t, importing(strings.Replace(good, `"lots_drawn"`, `"rain"`, 1)), &tournament.UnknownKindError{})
	require.ErrorAs(t, importing(strings.Replace(good, `"entrants":[1]`, `"entrants":[99]`, 1)), &tournament.DamagedError{})
	require.ErrorAs(t, importing(strings.ReplaceAll(good, `"format":"swiss"`, `"format":"ladder"`)), &director.Refusal{})
	require.ErrorAs(t, importing(strings.Replace(good, `"stage":"swiss"`, `"stage":"Swiss"`, 1)), &tournament.DamagedError{})
	requireProblem(t, club.NotAnEventFile, importing(strings.ReplaceAll(good, `","name":"`, `","name":"\u0000`)))
	for _, signUp := range []string{`{"state":"pending"}`, `{"state":"maybe","entry":{"people":[{"name":"Luz"}]}}`} {
		requireProblem(t, club.NotAnEventFile, importing(strings.Replace(good, `"sign_ups":[]`, `"sign_ups":[`+signUp+`]`, 1)))
	}
	listed, err := away.Events()
	require.NoError(t, err)
	require.Empty(t, listed)

	require.NoError(t, importing("\ufeff"+strings.ReplaceAll(good, `,"`, ",\r\n\"")))
}

func TestACopyIsNextMonthsEventAtTheSameHours(t *testing.T) {
	madrid, err := time.LoadLocation("Europe/Madrid")
	require.NoError(t, err)
	weekend := func(month time.Month, day int) []tournament.Period {
		opening := time.Date(2027, month, day, 9, 0, 0, 0, madrid).UTC()
		return tournament.Period{From: opening, To: opening.Add(12 * time.Hour)}.Daily(2)
	}
	c, _ := open(t, t.TempDir())
	id := create(t, c, tournament.Double, 4).ID
	original := execute(t, c, id, win(1), director.Withdraw{Category: 1, Entrant: 4},
		director.SetVenue{Venue: tournament.Venue{Rest: 30, Courts: []tournament.Court{{Name: "Central", Hours: weekend(time.March, 13)}}}})

	copied, err := c.Copy(id, tournament.Desk, club.Template{Name: "April", FirstDay: time.Date(2027, time.April, 10, 0, 0, 0, 0, madrid), Entrants: true})
	require.NoError(t, err)
	category := copied.Event.Category(1)
	require.Equal(t, tournament.Venue{Rest: 30, Courts: []tournament.Court{{ID: 1, Name: "Central", Hours: weekend(time.April, 10)}}}, copied.Event.Venue)
	require.Equal(t, original.Event.Category(1).Rules, category.Rules)
	require.False(t, category.Drawn)
	require.Len(t, category.Entrants, 3)
	require.Equal(t, original.Event.Category(1).Entrants[0].People, category.Entrants[0].People)
	require.NotEqual(t, original.Event.UUID, copied.Event.UUID)

	empty, err := c.Copy(id, tournament.Desk, club.Template{Name: "May"})
	require.NoError(t, err)
	require.Empty(t, empty.Event.Category(1).Entrants)
	require.Empty(t, empty.Event.Venue.Courts[0].Hours)
}

func TestTheRankingAddsUpClosedCategoriesAndSeedsTheNext(t *testing.T) {
	c, _ := open(t, t.TempDir())
	playAndClose := func(entries ...tournament.Entry) club.Snapshot {
		event, err := c.Create(tournament.Desk, newEvent(tournament.Single, entries))
		require.NoError(t, err)
		points, err := c.RankingPoints()
		require.NoError(t, err)
		return execute(t, c, event.ID, win(1), director.CloseCategory{Category: 1, Points: points})
	}
	lines := func(options club.RankingOptions) (lines []string) {
		ranking, err := c.Ranking(options)
		require.NoError(t, err)
		for _, line := range ranking {
			lines = append(lines, fmt.Sprint(line.Place, " ", line.Person.Name, " ", line.Points))
		}
		return lines
	}
	first := playAndClose(tournament.NewEntry("Ana", "Eva"), tournament.NewEntry("Luz", "Mar"))
	require.Error(t, c.SetRankingPoints(tournament.Desk, tournament.RankingPoints{{Points: 5}, {UpTo: 1, Points: 9}}))
	require.NoError(t, c.SetRankingPoints(tournament.Desk, tournament.RankingPoints{{UpTo: 1, Points: 40}, {Points: 5}}))
	second := playAndClose(tournament.NewEntry("LUZ", "Sol"), tournament.NewEntry("Eva", "Paz"))
	require.Equal(t, []string{"1 Luz 110", "2 Eva 105", "3 Ana 100", "4 Mar 70", "5 Sol 40", "6 Paz 5"}, lines(club.RankingOptions{}))
	recent := []string{"1 Luz 40", "1 Sol 40", "3 Eva 5", "3 Paz 5"}
	require.Equal(t, recent, lines(club.RankingOptions{Since: second.Event.Category(1).ClosedAt}))
	require.Empty(t, lines(club.RankingOptions{Category: "Mixed"}))

	next := undrawn(t, c, tournament.NewEntry("New", "Newer"), tournament.NewEntry("Luz", "Paz"), tournament.NewEntry("Ana", "Mar"))
	ranking, err := c.Ranking(club.RankingOptions{})
	require.NoError(t, err)
	seeded := execute(t, c, next, ranking.Seeding(load(t, c, next).Event.Category(1)))
	require.Equal(t, []tournament.EntrantID{3, 2, 1}, seeded.Event.Category(1).SeedOrder())

	execute(t, c, first.ID, director.Undo{})
	require.Equal(t, recent, lines(club.RankingOptions{}))
}
