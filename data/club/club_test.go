package club_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/data"
	"trebol/data/club"
	"trebol/data/internal/database"
	"trebol/tournament"
	"trebol/tournament/director"
)

// open stands for one program: a connection and a club of its own.
func open(tb testing.TB, folder string) (*club.Club, *data.DB) {
	tb.Helper()
	db, err := data.Open(folder)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, db.Close()) })
	return club.New(db, club.Options{}), db
}

func pairs(count int) []tournament.Entry {
	entries := make([]tournament.Entry, count)
	for i := range entries {
		entries[i] = tournament.NewEntry(fmt.Sprint("Inés ", i), fmt.Sprint("Eva ", i))
	}
	return entries
}

func newEvent(format tournament.Format, entries []tournament.Entry) director.CreateEvent {
	return director.CreateEvent{Name: "Winter Open", Categories: []director.AddCategory{
		{Name: "Open", Rules: tournament.Rules{Format: format}, Entries: entries, Draw: true},
	}}
}

func create(tb testing.TB, c *club.Club, format tournament.Format, count int) club.Snapshot {
	tb.Helper()
	event, err := c.Create(tournament.Desk, newEvent(format, pairs(count)))
	require.NoError(tb, err)
	return event
}

func execute(tb testing.TB, c *club.Club, id club.EventID, commands ...director.Command) (event club.Snapshot) {
	tb.Helper()
	for _, command := range commands {
		var err error
		event, err = c.Execute(id, tournament.Desk, command)
		require.NoError(tb, err)
	}
	return event
}

func load(tb testing.TB, c *club.Club, id club.EventID) club.Snapshot {
	tb.Helper()
	event, err := c.Load(id)
	require.NoError(tb, err)
	return event
}

func requireSameLog(t *testing.T, want, got club.Snapshot) {
	t.Helper()
	require.Equal(t, want.Rows, got.Rows)
	require.Equal(t, want.Event, got.Event)
}

func win(match tournament.MatchNumber) director.Command {
	return director.RecordResult{Match: match, Score: "6-3 6-4"}
}

func TestAnEventIsTheSameWhenOpenedAgain(t *testing.T) {
	folder := t.TempDir()
	first, _ := open(t, folder)
	id := create(t, first, tournament.Groups, 13).ID
	written := execute(t, first, id, win(1), director.RecordResult{Match: 2, Score: "7-6(0) 0-6 6-0"}, win(3), director.Undo{},
		director.Withdraw{Category: 1, Entrant: 4}, director.RenameEvent{Name: "Spring'); DROP TABLE events; --"})

	second, _ := open(t, folder)
	read := load(t, second, id)
	requireSameLog(t, written, read)
	require.True(t, read.Undone(4))
	require.Len(t, read.Event.UUID, 36)

	listed, err := second.Events()
	require.NoError(t, err)
	require.Len(t, listed, 1)
	require.Equal(t, written.Event.Name, listed[0].Name)
	require.True(t, listed[0].ChangedAt.Equal(written.Row(7).Time))
}

func TestARefusalLeavesNothingBehind(t *testing.T) {
	c, db := open(t, t.TempDir())
	c.Subscribe(func(club.EventID) { t.Error("nothing changed") })
	_, err := c.Create(tournament.Desk, newEvent(tournament.Groups, pairs(5)))
	require.ErrorAs(t, err, &director.Refusal{})
	_, err = c.Execute(1, tournament.Desk, win(1))
	require.Equal(t, club.NoEventError{ID: 1}, err)
	for _, table := range []string{"events", "event_rows", "people"} {
		var count int64
		require.NoError(t, database.ORM(db).Table(table).Count(&count).Error)
		require.Zero(t, count, table)
	}
}

func TestAFailedWriteIsNotRemembered(t *testing.T) {
	c, db := open(t, t.TempDir())
	before := create(t, c, tournament.Single, 4)
	require.NoError(t, database.ORM(db).Exec("CREATE TRIGGER full BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'disk full'); END").Error)
	_, err := c.Execute(before.ID, tournament.Desk, win(1))
	require.ErrorContains(t, err, "disk full")
	require.NoError(t, database.ORM(db).Exec("DROP TRIGGER full").Error)
	require.Equal(t, before, load(t, c, before.ID))
	require.EqualValues(t, 2, execute(t, c, before.ID, win(2)).Seq())
}

func TestPeopleAreRecognisedAcrossEventsButNamesakesAreNot(t *testing.T) {
	c, db := open(t, t.TempDir())
	known := create(t, c, tournament.Single, 2).Event.Categories[0].Entrants[0].People[0]
	event, err := c.Create(tournament.Desk, newEvent(tournament.Single, []tournament.Entry{
		tournament.NewEntry("INES 0", "Luz"), tournament.NewEntry("Inés 0", "Mar"),
	}))
	require.NoError(t, err)
	entrants := event.Event.Categories[0].Entrants
	require.Equal(t, known.ID, entrants[0].People[0].ID)
	require.NotEqual(t, known.ID, entrants[1].People[0].ID)

	mended := tournament.Entry{People: []tournament.Person{{ID: known.ID, Name: "Inés Gil"}, {Name: "Sol"}}}
	execute(t, c, event.ID, director.ChangeEntrant{Category: 1, Entrant: 1, Entry: mended})
	var names []string
	require.NoError(t, database.ORM(db).Table("people").Order("rowid").Pluck("name", &names).Error)
	require.Equal(t, []string{"Inés Gil", "Eva 0", "Inés 1", "Eva 1", "Luz", "Inés 0", "Mar", "Sol"}, names)
}

func TestOfTwoWhoEnterTheSameMatchOneIsTold(t *testing.T) {
	folder := t.TempDir()
	first, _ := open(t, folder)
	second, _ := open(t, folder)
	seen := create(t, first, tournament.League, 6)
	matches := seen.Event.Categories[0].Matches

	var group sync.WaitGroup
	stale := make(chan bool, 4*len(matches))
	for _, c := range []*club.Club{first, second, first, second} {
		group.Go(func() {
			for _, match := range matches {
				_, err := c.Execute(seen.ID, tournament.Desk, director.RecordResult{Match: match.Number, Score: "63 64", Revision: match.Revision})
				if refusal, _ := errors.AsType[director.Refusal](err); refusal.Reason == director.Stale {
					stale <- true
				} else {
					assert.NoError(t, err)
				}
				assert.Equal(t, tournament.Ready, match.Status, "a snapshot never changes")
			}
		})
	}
	group.Wait()
	require.Len(t, stale, 3*len(matches))
	require.Len(t, load(t, first, seen.ID).Rows, 1+len(matches))
	require.True(t, load(t, second, seen.ID).Event.Categories[0].Finished())
}

func TestSubscribersHearOfEachChangeOnceWhoeverMakesIt(t *testing.T) {
	folder := t.TempDir()
	window, _ := open(t, folder)
	script, _ := open(t, folder)
	id := create(t, script, tournament.Single, 4).ID

	heard := make(chan tournament.Seq, 10)
	cancel := window.Subscribe(func(changed club.EventID) {
		event, _ := window.Load(changed)
		heard <- event.Seq()
	})
	stop, err := window.Watch(time.Millisecond)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, stop()) })
	next := func() tournament.Seq {
		select {
		case seq := <-heard:
			return seq
		case <-time.After(time.Minute):
			return -1
		}
	}
	execute(t, window, id, win(1))
	require.EqualValues(t, 2, next())
	execute(t, script, id, win(2))
	require.EqualValues(t, 3, next())
	require.NoError(t, script.Delete(id, tournament.Desk))
	require.Zero(t, next())

	require.NoError(t, stop())
	cancel()
	require.NoError(t, window.Restore(id, tournament.Desk))
	require.Empty(t, heard)
}

func TestADeletedEventCanBeRestored(t *testing.T) {
	c, _ := open(t, t.TempDir())
	kept, deleted := create(t, c, tournament.Single, 2), create(t, c, tournament.Single, 4)
	require.NoError(t, c.Delete(deleted.ID, tournament.Desk))
	listed, err := c.Events()
	require.NoError(t, err)
	require.Len(t, listed, 1)
	require.Equal(t, kept.ID, listed[0].ID)
	_, err = c.Execute(deleted.ID, tournament.Desk, win(1))
	require.Equal(t, club.NoEventError{ID: deleted.ID}, err)

	require.NoError(t, c.Restore(deleted.ID, tournament.Desk))
	requireSameLog(t, deleted, load(t, c, deleted.ID))
	require.Equal(t, club.NoEventError{ID: 9}, c.Delete(9, tournament.Desk))
}

func TestALogThatCannotBeReadWholeIsRefused(t *testing.T) {
	for change, want := range map[string]error{
		`UPDATE event_rows SET kind = 'rained' WHERE seq = 2`:              tournament.UnknownKindError{Kind: "rained"},
		`UPDATE event_rows SET facts = '[{"kind": "rain"}]' WHERE seq = 2`: tournament.UnknownKindError{Kind: "rain"},
		`UPDATE event_rows SET version = 2 WHERE seq = 2`:                  tournament.UnknownKindError{Kind: "recorded_result v2"},
		`UPDATE event_rows SET facts = '[{' WHERE seq = 2`:                 tournament.DamagedError{Seq: 2},
		`DELETE FROM event_rows WHERE seq = 2`:                             tournament.DamagedError{Seq: 3},
		`DELETE FROM event_rows WHERE seq = 3`:                             tournament.DamagedError{Seq: 3},
	} {
		c, db := open(t, t.TempDir())
		id := create(t, c, tournament.Single, 4).ID
		execute(t, c, id, win(1), win(2))
		require.NoError(t, database.ORM(db).Exec(change).Error)
		_, err := club.New(db, club.Options{}).Execute(id, tournament.Desk, win(3))
		require.ErrorIs(t, err, want, change)
	}
}

// playedEvent is a double elimination of 256 pairs with every result in.
func playedEvent(b *testing.B, c *club.Club) club.Snapshot {
	b.Helper()
	event := create(b, c, tournament.Double, 256)
	for match := range tournament.MatchNumber(2*256 - 2) {
		event = execute(b, c, event.ID, win(match+1))
	}
	return event
}

func BenchmarkResult256(b *testing.B) {
	c, _ := open(b, b.TempDir())
	event := playedEvent(b, c)
	for b.Loop() {
		execute(b, c, event.ID, win(1))
	}
}

// BenchmarkOpen256 includes opening the database.
func BenchmarkOpen256(b *testing.B) {
	folder := b.TempDir()
	c, _ := open(b, folder)
	event := playedEvent(b, c)
	for b.Loop() {
		db, err := data.Open(folder)
		require.NoError(b, err)
		require.True(b, load(b, club.New(db, club.Options{}), event.ID).Event.Categories[0].Finished())
		require.NoError(b, db.Close())
	}
}
