package desk

import (
	"context"
	"errors"
	"strings"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
)

// keepPhones gives the phones of a list that has been entered to those on the club's list who have none.
func (t *Tab) keepPhones(read reading) {
	phones := map[string]string{}
	for _, entry := range read.Entries {
		for i, phone := range entry.Phones {
			phones[tournament.NameKey(entry.Players[i])] = phone
		}
	}
	if len(phones) == 0 {
		return
	}
	people, actor := t.state.club, t.state.actor
	shell.Start(t.shell, &shell.Job{}, func(context.Context) ([]string, error) { return savePhones(people, actor, phones) }, func(refused []string, err error) {
		const listed = 5
		if t.report(err); len(refused) > 0 {
			t.shell.Notice(t.shell.Text.With("intake.bad_phones", text.Args{"Phones": strings.Join(refused[:min(len(refused), listed)], "; ")}))
		}
	})
}

func savePhones(c *club.Club, actor tournament.Actor, phones map[string]string) (refused []string, err error) {
	people, err := c.People(actor)
	if err != nil {
		return nil, err
	}
	for _, person := range people {
		phone := phones[tournament.NameKey(person.Name)]
		if phone == "" || person.Phone != "" {
			continue
		}
		person.Phone = phone
		_, err := c.SavePerson(actor, person)
		if problem, ok := errors.AsType[club.Error](err); ok && problem.Problem == club.BadPhone {
			refused = append(refused, phone)
		} else if err != nil {
			return refused, err
		}
	}
	return refused, nil
}
