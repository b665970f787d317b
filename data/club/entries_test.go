package club_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

func undrawn(t *testing.T, c *club.Club, entries ...tournament.Entry) club.EventID {
	t.Helper()
	command := newEvent(tournament.Single, entries)
	command.Categories[0].Draw = false
	event, err := c.Create(tournament.Desk, command)
	require.NoError(t, err)
	return event.ID
}

func entriesOf(t *testing.T, c *club.Club, id club.EventID) club.Entries {
	t.Helper()
	entries, err := c.Entries(id, tournament.Desk)
	require.NoError(t, err)
	return entries
}

func signUps(t *testing.T, c *club.Club, id club.EventID) (lines []string) {
	t.Helper()
	for _, signUp := range entriesOf(t, c, id).SignUps {
		lines = append(lines, fmt.Sprint(signUp.Entry.Name(), ": ", signUp.State))
	}
	return lines
}

func peopleOf(t *testing.T, c *club.Club, actor tournament.Actor) (lines []string) {
	t.Helper()
	people, err := c.People(actor)
	require.NoError(t, err)
	for _, person := range people {
		lines = append(lines, person.Name+person.Phone)
	}
	return lines
}

func TestASignUpIsPendingUntilApproved(t *testing.T) {
	c, _ := open(t, t.TempDir())
	id := undrawn(t, c, tournament.NewEntry("Ana", "Eva"))
	signUp := func(phone string, names ...string) error {
		return c.AddSignUp(id, tournament.Visitor, club.SignUp{Category: 1, Entry: tournament.NewEntry(names...), Phone: phone, State: club.Waiting})
	}
	requireProblem(t, club.EntriesClosed, signUp("", "Luz", "Mar"))
	require.NoError(t, c.SetAccess(id, tournament.Desk, club.Access{EntriesOpen: true}))
	listed, err := c.Events()
	require.NoError(t, err)
	require.Equal(t, club.Access{EntriesOpen: true}, listed[0].Access)

	heard, before := 0, load(t, c, id)
	c.Subscribe(func(club.EventID) { heard++ })
	require.NoError(t, signUp("+34 600 123 456", " Luz ", "Mar"))
	requireProblem(t, club.SignedUp, signUp("", "MAR", "luz"))
	requireProblem(t, club.BadPhone, signUp("ask my sister", "Sol", "Paz"))
	require.Equal(t, director.Refusal{Reason: director.AlreadyEntered, Name: "Eva / Ana"}, signUp("", "Eva", "Ana"))
	require.Equal(t, 1, heard)
	require.Greater(t, load(t, c, id).Revision, before.Revision)
	require.Equal(t, []string{"Luz / Mar: pending"}, signUps(t, c, id))
	require.Equal(t, []string{"Ana", "Eva"}, peopleOf(t, c, tournament.Desk))

	waiting := entriesOf(t, c, id).SignUps[0].ID
	require.NoError(t, c.SetSignUpState(id, tournament.Desk, waiting, club.Waiting))
	event, err := c.Approve(id, tournament.Desk, waiting, club.Transfer{})
	require.NoError(t, err)
	require.Equal(t, "Luz / Mar", event.Event.Category(1).Entrants[1].Name())
	require.Empty(t, signUps(t, c, id))
	requireProblem(t, club.NoSignUp, only(c.Approve(id, tournament.Desk, waiting, club.Transfer{})))
	require.Equal(t, []string{"Ana", "Eva", "Luz+34 600 123 456", "Mar"}, peopleOf(t, c, tournament.Desk))
	require.Equal(t, []string{"Ana", "Eva", "Luz", "Mar"}, peopleOf(t, c, tournament.Visitor))

	execute(t, c, id, director.Undo{})
	require.Equal(t, []string{"Luz / Mar: waiting"}, signUps(t, c, id))
}

func TestAnEntrantIsTickedOffOrMovedToTheWaitingList(t *testing.T) {
	c, _ := open(t, t.TempDir())
	id := undrawn(t, c, pairs(3)...)
	require.NoError(t, c.SetMarks(id, tournament.Desk, 2, club.Marks{CheckedIn: true, Paid: true}))
	require.NoError(t, c.SetMarks(id, tournament.Desk, 2, club.Marks{Paid: true}))
	require.Equal(t, map[tournament.EntrantID]club.Marks{2: {Paid: true}}, entriesOf(t, c, id).Marks)

	event, err := c.MoveToWaitingList(id, tournament.Desk, 1, 2, club.Transfer{})
	require.NoError(t, err)
	require.Len(t, event.Event.Category(1).Entrants, 2)
	require.Equal(t, []string{"Inés 1 / Eva 1: waiting"}, signUps(t, c, id))
	execute(t, c, id, director.Undo{})
	require.Empty(t, signUps(t, c, id))

	// Whoever has paid has still paid on coming back.
	execute(t, c, id, director.Redo{})
	require.NoError(t, only(c.Approve(id, tournament.Desk, entriesOf(t, c, id).SignUps[0].ID, club.Transfer{})))
	require.True(t, entriesOf(t, c, id).Marks[4].Paid)
}

func TestDuplicatesAreNoticedAndMergedInEveryEvent(t *testing.T) {
	c, _ := open(t, t.TempDir())
	first := undrawn(t, c, tournament.NewEntry("Inés Muñoz", "Eva"), tournament.NewEntry("Luz", "Mar"))
	second := undrawn(t, c, tournament.NewEntry("MUNOZ, Ines", "Sol"))
	people, err := c.People(tournament.Desk)
	require.NoError(t, err)
	groups := club.Duplicates(people)
	require.Len(t, groups, 1)
	keep, duplicate := groups[0][0], groups[0][1]
	duplicate.Phone = "600123456"
	require.NoError(t, only(c.SavePerson(tournament.Desk, duplicate)))

	require.NoError(t, c.Merge(tournament.Desk, keep.ID, duplicate.ID))
	require.Equal(t, []string{"Eva", "Inés Muñoz600123456", "Luz", "Mar", "Sol"}, peopleOf(t, c, tournament.Desk))
	require.Equal(t, tournament.Person{ID: keep.ID, Name: "Inés Muñoz"}, load(t, c, second).Event.Category(1).Entrants[0].People[0])
	requireProblem(t, club.NoPerson, only(c.SavePerson(tournament.Desk, duplicate)))

	rival := load(t, c, first).Event.Category(1).Entrants[1].People[0]
	require.ErrorAs(t, c.Merge(tournament.Desk, keep.ID, rival.ID), &director.Refusal{})
	require.Len(t, peopleOf(t, c, tournament.Desk), 5)
}

func TestAMergeReachesTheWaitingListAndIsWholeOrNothing(t *testing.T) {
	c, _ := open(t, t.TempDir())
	first := undrawn(t, c, tournament.NewEntry("Inés Muñoz"), tournament.NewEntry("Luz"))
	second := undrawn(t, c, tournament.NewEntry("MUNOZ, Ines"), tournament.NewEntry("Sol"))
	personIn := func(id club.EventID, seed int) tournament.PersonID {
		return load(t, c, id).Event.Category(1).Entrants[seed-1].People[0].ID
	}
	keep, rival, duplicate := personIn(first, 1), personIn(first, 2), personIn(second, 1)
	require.NoError(t, only(c.MoveToWaitingList(second, tournament.Desk, 1, 1, club.Transfer{})))

	require.ErrorAs(t, c.Merge(tournament.Desk, keep, duplicate, rival), &director.Refusal{})
	require.Len(t, peopleOf(t, c, tournament.Desk), 4)

	require.NoError(t, c.Merge(tournament.Desk, keep, duplicate))
	require.NoError(t, only(c.Approve(second, tournament.Desk, 1, club.Transfer{})))
	require.Equal(t, keep, personIn(second, 2))
	require.Equal(t, []string{"Inés Muñoz", "Luz", "Sol"}, peopleOf(t, c, tournament.Desk))
}

func TestANameMendedOnTheListOutlivesAChangeOfPartner(t *testing.T) {
	c, _ := open(t, t.TempDir())
	id := undrawn(t, c, tournament.NewEntry("Ana Ruis", "Eva"))
	ana := load(t, c, id).Event.Category(1).Entrants[0].People[0]
	require.NoError(t, only(c.SavePerson(tournament.Desk, club.Person{ID: ana.ID, Name: "Ana Ruiz"})))
	execute(t, c, id, director.ChangeEntrant{Category: 1, Entrant: 1, Entry: tournament.Entry{People: []tournament.Person{ana, {Name: "Luz"}}}})
	people, err := c.People(tournament.Desk)
	require.NoError(t, err)
	require.Equal(t, []string{"Ana Ruiz", "Eva", "Luz"}, []string{people[0].Name, people[1].Name, people[2].Name})
}
