package club_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

const pin = "739154"

func addAccount(t *testing.T, c *club.Club, name string, role director.Role) (tournament.Actor, string) {
	t.Helper()
	account, code, err := c.SaveAccount(tournament.Desk, club.Account{Name: name, Role: role}, pin)
	require.NoError(t, err)
	return account.ID, code
}

// requireProblem also checks that the problem is worded in both languages.
func requireProblem(t *testing.T, want club.Problem, err error) {
	t.Helper()
	var refusal club.Error
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, want, refusal.Problem)
	for _, language := range []text.Language{text.English, text.Spanish} {
		require.NotEqual(t, refusal.MessageID(), text.New(language).Error(err))
	}
}

func only[Value any](_ Value, err error) error { return err }

func TestEveryCellOfTheRolesTable(t *testing.T) {
	c, _ := open(t, t.TempDir())
	admin, _ := addAccount(t, c, "Admin", director.Admin)
	owner, _ := addAccount(t, c, "Owner", director.ClubAdmin)
	other, _ := addAccount(t, c, "Other", director.ClubAdmin)
	referee, _ := addAccount(t, c, "Referee", director.Referee)
	viewer, _ := addAccount(t, c, "Viewer", director.Viewer)
	require.NoError(t, c.SetLocked(tournament.Desk, true))
	columns := []tournament.Actor{tournament.Visitor, tournament.Desk, viewer, referee, other, owner, admin}

	type action func(club.EventID, tournament.Actor) error
	command := func(command director.Command) action {
		return func(id club.EventID, actor tournament.Actor) error { return only(c.Execute(id, actor, command)) }
	}
	for name, row := range map[string]struct {
		allowed string
		action  action
	}{
		"see":           {"yyyyyyy", func(id club.EventID, _ tournament.Actor) error { return only(c.Load(id)) }},
		"enter results": {"---yyyy", command(director.RecordResult{Match: 3, Score: "76 76"})},
		"create": {"----yyy", func(_ club.EventID, actor tournament.Actor) error {
			return only(c.Create(actor, director.CreateEvent{Name: "New"}))
		}},
		"people": {"----yyy", func(_ club.EventID, actor tournament.Actor) error {
			return only(c.SavePerson(actor, club.Person{Name: "Sol"}))
		}},
		"entries":  {"-----yy", command(director.Withdraw{Category: 1, Entrant: 1})},
		"sign-ups": {"-----yy", func(id club.EventID, actor tournament.Actor) error { return only(c.Entries(id, actor)) }},
		"payments": {"-----yy", func(id club.EventID, actor tournament.Actor) error {
			return c.SetMarks(id, actor, 1, club.Marks{Paid: true})
		}},
		"draws":    {"-----yy", command(director.Draw{Category: 1, Confirm: true})},
		"clearing": {"-----yy", command(director.RecordResult{Match: 1, Score: "36 46", Confirm: true})},
		"publish": {"-----yy", func(id club.EventID, actor tournament.Actor) error {
			return c.SetAccess(id, actor, club.Access{Published: true})
		}},
		"export": {"-----yy", func(id club.EventID, actor tournament.Actor) error {
			return c.Export(id, actor, filepath.Join(t.TempDir(), "event.trebol"))
		}},
		"delete":    {"-----yy", c.Delete},
		"hand over": {"------y", func(id club.EventID, actor tournament.Actor) error { return c.HandOver(id, actor, other) }},
		"accounts":  {"------y", func(_ club.EventID, actor tournament.Actor) error { return c.SetLocked(actor, true) }},
		"backups":   {"------y", func(_ club.EventID, actor tournament.Actor) error { return c.Require(actor, director.Administer) }},
	} {
		event, err := c.Create(owner, newEvent(tournament.Single, pairs(4)))
		require.NoError(t, err)
		for match := range tournament.MatchNumber(3) {
			require.NoError(t, only(c.Execute(event.ID, admin, win(match+1))))
		}
		for i, actor := range columns {
			err := row.action(event.ID, actor)
			_, forbidden := errors.AsType[director.ForbiddenError](err)
			require.Equal(t, row.allowed[i] == '-', forbidden, "%s, column %d: %v", name, i, err)
		}
	}
}

func TestTheDeskIsOpenUntilAnAdminLocksIt(t *testing.T) {
	c, _ := open(t, t.TempDir())
	id := create(t, c, tournament.Single, 4).ID
	require.ErrorAs(t, only(c.Execute(id, tournament.Visitor, win(1))), &director.ForbiddenError{})
	requireProblem(t, club.NeedsAdmin, c.SetLocked(tournament.Desk, true))
	_, _, err := c.SaveAccount(tournament.Desk, club.Account{Name: "Raúl", Role: director.Referee}, pin)
	requireProblem(t, club.NeedsAdmin, err)

	admin, _ := addAccount(t, c, "Marta", director.Admin)
	referee, code := addAccount(t, c, "Raúl", director.Referee)
	require.Empty(t, code)
	require.NoError(t, c.SetLocked(tournament.Desk, true))
	locked, err := c.Locked()
	require.NoError(t, err)
	require.True(t, locked)
	for want, test := range map[club.Problem]struct {
		account club.Account
		pin     string
	}{
		club.AccountTaken: {club.Account{Name: "RAUL", Role: director.Viewer}, pin},
		club.BadPIN:       {club.Account{Name: "Sol", Role: director.Viewer}, "123"},
		club.UnknownRole:  {club.Account{Name: "Sol", Role: "owner"}, pin},
		club.NoAccount:    {club.Account{ID: tournament.Visitor, Name: "Sol", Role: director.Admin}, pin},
		club.NeedsAdmin:   {club.Account{ID: admin, Name: "Marta", Role: director.Referee}, ""},
	} {
		_, _, err = c.SaveAccount(admin, test.account, test.pin)
		requireProblem(t, want, err)
	}
	requireProblem(t, club.NeedsAdmin, c.RemoveAccount(admin, admin))

	require.NoError(t, only(c.Execute(id, referee, win(1))))
	require.NoError(t, c.RemoveAccount(admin, referee))
	require.ErrorAs(t, only(c.Execute(id, referee, win(2))), &director.ForbiddenError{})
	require.Equal(t, "Raúl", load(t, c, id).Row(2).ActorName)
	accounts, err := c.Accounts()
	require.NoError(t, err)
	require.Equal(t, []club.Account{{ID: admin, Name: "Marta", Role: director.Admin}}, accounts)
}

func TestPINsAreHashedAndGuessesSlowed(t *testing.T) {
	folder, now := t.TempDir(), time.Date(2027, 1, 9, 9, 0, 0, 0, time.UTC)
	_, db := open(t, folder)
	program := func() *club.Club { return club.New(db, club.Options{Now: func() time.Time { return now }}) }
	admin, code := addAccount(t, program(), "Marta", director.Admin)
	for _, name := range []string{"trebol.db", "trebol.db-wal"} {
		content, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		require.False(t, strings.Contains(string(content), pin) || strings.Contains(string(content), strings.ReplaceAll(code, "-", "")))
	}

	requireProblem(t, club.WrongPIN, only(program().SignIn("Nobody", pin)))
	for range 3 {
		requireProblem(t, club.WrongPIN, only(program().SignIn("Marta", "0000")))
	}
	require.Equal(t, club.Error{Problem: club.TooManyGuesses, Wait: 5 * time.Second}, only(program().SignIn("Marta", pin)))
	now = now.Add(5 * time.Second)
	requireProblem(t, club.WrongPIN, only(program().SignIn("Marta", "0000")))
	now = now.Add(9 * time.Second)
	requireProblem(t, club.TooManyGuesses, only(program().SignIn("Marta", pin)))
	now = now.Add(time.Second)
	account, err := program().SignIn(" marta", pin)
	require.NoError(t, err)
	require.Equal(t, admin, account.ID)

	stamp := func() string {
		stamp, err := program().PINStamp(admin)
		require.NoError(t, err)
		return stamp
	}
	before := stamp()
	require.Equal(t, before, stamp())
	require.NoError(t, program().ChangePIN(admin, "1357"))
	require.NotEqual(t, before, stamp())
	requireProblem(t, club.WrongPIN, only(program().SignIn("Marta", pin)))
	require.NoError(t, only(program().SignIn("Marta", "1357")))
}

func TestTheRecoveryCodeReplacesAForgottenPINOnce(t *testing.T) {
	c, _ := open(t, t.TempDir())
	admin, code := addAccount(t, c, "Marta", director.Admin)
	require.NoError(t, c.SetLocked(admin, true))
	requireProblem(t, club.WrongCode, only(c.Recover("AAAA-AAAA-AAAA-AAAA", admin, "1111")))
	requireProblem(t, club.BadPIN, only(c.Recover(code, admin, "one")))

	next, err := c.Recover(strings.ToLower(strings.ReplaceAll(code, "-", " ")), admin, "1111")
	require.NoError(t, err)
	require.NoError(t, only(c.SignIn("Marta", "1111")))
	requireProblem(t, club.WrongCode, only(c.Recover(code, admin, "2222")))
	require.NoError(t, only(c.NewRecoveryCode(admin)))
	requireProblem(t, club.WrongCode, only(c.Recover(next, admin, "2222")))
}
