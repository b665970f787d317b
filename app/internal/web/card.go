package web

import (
	"fmt"
	"slices"

	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/layout"
)

// card is a match as every page shows it.
type card struct {
	Number  tournament.MatchNumber
	Address string
	Name    string // its round, after its category where the event has several
	Court   string
	Day     string
	Clock   string
	Playing bool
	Over    bool
	Sides   [2]side
}

type side struct {
	Name  string
	Lines []string // a pair's name in two, where a long first player must not hide the second
	Seed  int      // 0 unless one entrant stands alone
	Games []layout.Figure
	Mark  text.Message
	// Lit marks the entrant whom the visitor is following.
	Known, Won, Lit bool
}

// dealer makes the cards of an event.
type dealer struct {
	club.Snapshot

	words text.Translator
	lit   tournament.EntrantID
	// namesCategories is for a page that mixes the matches of several.
	namesCategories bool
}

func newDealer(v *visit, event club.Snapshot) dealer {
	return dealer{event, v.words, number[tournament.EntrantID](v.query("entrant")), len(event.Event.Categories) > 1}
}

func (d dealer) card(match *tournament.Match) card {
	c := d.Event.Category(match.Category)
	made := card{
		Number: match.Number, Address: fmt.Sprintf("/matches/%d-%d", d.ID, match.Number),
		Name: d.words.Say(match.MatchName()), Playing: d.Event.Playing(match), Over: !match.Pending(),
		Sides: [2]side{d.side(c, match, 1), d.side(c, match, 2)},
	}
	if d.namesCategories {
		made.Name = text.Dotted(c.Name, made.Name)
	}
	if court := layout.CourtOf(d.Event, match); court != "" {
		made.Court = d.words.Say(court)
	}
	if booking, booked := d.Event.Booking(match); booked {
		start := booking.From.Local()
		made.Day, made.Clock = d.words.Day(start), start.Format("15:04")
	}
	return made
}

func (d dealer) side(c *tournament.Category, match *tournament.Match, number int) side {
	slot := match.Slots[number-1]
	made := side{Name: d.words.Say(layout.NameOf(c, match, number)), Known: slot.Known(), Lit: slices.Contains(slot.Entrants, d.lit)}
	if len(slot.Entrants) == 1 {
		made.Seed = c.Entrant(slot.Entrants[0]).Seed
	}
	if match.Status == tournament.Done {
		made.Games, made.Mark = layout.GamesOf(*match.Result, number)
		made.Won = match.Result.Winner == number
	}
	return made
}

func (d dealer) cards(matches []*tournament.Match) []card {
	cards := make([]card, len(matches))
	for i, match := range matches {
		cards[i] = d.card(match)
	}
	return cards
}

func (d dealer) categoryAddress(c *tournament.Category) string {
	address := fmt.Sprintf("%s?category=%d", eventPath(d.ID), c.ID)
	if c.Entrant(d.lit).ID != 0 {
		address += fmt.Sprintf("&entrant=%d", d.lit)
	}
	return address
}
