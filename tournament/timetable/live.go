package timetable

import (
	"slices"
	"time"

	"trebol/tournament"
)

// HoldKind says why a ready match should not be called yet.
type HoldKind string

// The reasons to hold a match back.
const (
	OnCourt HoldKind = "on_court"
	Resting HoldKind = "resting"
	Away    HoldKind = "away"
)

// Hold is what keeps a ready match from being called. As a message it says so in a few words.
type Hold struct {
	Kind  HoldKind // empty when nothing does
	Name  string
	Until time.Time // for Resting and Away
}

// MessageID names the catalogue's wording.
func (h Hold) MessageID() string { return "timetable.hold_" + string(h.Kind) }

// Clock gives Until as the time of day.
func (h Hold) Clock() string { return h.Until.Local().Format("15:04") }

// Call is a match that has both its sides and has not been started.
type Call struct {
	Match *tournament.Match
	Hold  Hold
}

// Queue lists the matches that could be called, those that nothing holds back first, and otherwise in their turn.
func Queue(event *tournament.Event, now time.Time) []Call {
	holds := holdsOnPeople(event, now)
	rounds := map[tournament.CategoryID]int{} // the only round that may be called, where rounds go together
	for _, c := range event.Categories {
		if c.Rules.Format.ByRounds() {
			rounds[c.ID] = c.CurrentRound()
		}
	}
	var free, held []Call
	for _, match := range inTurn(event) {
		if round, together := rounds[match.Category]; match.Status != tournament.Ready || event.Playing(match) || together && match.Round != round {
			continue
		}
		call := Call{Match: match}
		length := event.Length(event.Category(match.Category), match.Fixture)
		if name, until := away(event, match, tournament.Period{From: now, To: now.Add(length)}); name != "" {
			call.Hold = Hold{Away, name, until}
		}
		for _, person := range peopleIn(event, match) {
			if hold := holds[person.Key()]; hold.Kind == OnCourt || call.Hold.Kind != OnCourt && hold.Until.After(call.Hold.Until) {
				call.Hold = hold
			}
		}
		if call.Hold.Kind == "" {
			free = append(free, call)
		} else {
			held = append(held, call)
		}
	}
	return append(free, held...)
}

func holdsOnPeople(event *tournament.Event, now time.Time) map[string]Hold {
	holds := map[string]Hold{}
	for _, match := range event.Matches() {
		playing, rested := event.Playing(match), match.Ended.Add(rest(event))
		if !playing && !rested.After(now) {
			continue
		}
		for _, person := range peopleIn(event, match) {
			if known := holds[person.Key()]; playing {
				holds[person.Key()] = Hold{Kind: OnCourt, Name: person.Name}
			} else if known.Kind != OnCourt && rested.After(known.Until) {
				holds[person.Key()] = Hold{Resting, person.Name, rested}
			}
		}
	}
	return holds
}

// CourtNow is what a court is doing.
type CourtNow struct {
	Court   tournament.Court
	Playing *tournament.Match // nil if the court is free
	Since   time.Time
	Offer   *tournament.Match // the match to call onto a free court, if there is one
}

// Live says what each court is doing, and offers the free ones the first matches of the queue that share no player.
// A match is offered its own court if that is free. Courts that are closed are offered nothing while any other is open.
func Live(event *tournament.Event, now time.Time) []CourtNow {
	courts := make([]CourtNow, len(event.Venue.Courts))
	isOpen := func(c tournament.Court) bool {
		return c.OpenFor(tournament.Period{From: now, To: now.Add(time.Minute)})
	}
	anyOpen, entries := slices.ContainsFunc(event.Venue.Courts, isOpen), OrderOfPlay(event)
	var free []*CourtNow
	for i, court := range event.Venue.Courts {
		courts[i].Court = court
		if at := slices.IndexFunc(entries, func(e Entry) bool { return e.Court == court.ID && event.Playing(e.Match) }); at >= 0 {
			courts[i].Playing, courts[i].Since = entries[at].Match, entries[at].From
		} else if isOpen(court) || !anyOpen {
			free = append(free, &courts[i])
		}
	}
	var elsewhere []*tournament.Match
	for _, match := range firstApart(event, Queue(event, now), len(free)) {
		booking, _ := event.Booking(match)
		if own := slices.IndexFunc(free, func(c *CourtNow) bool { return c.Court.ID == booking.Court }); own >= 0 {
			free[own].Offer = match
			free = slices.Delete(free, own, own+1)
		} else {
			elsewhere = append(elsewhere, match)
		}
	}
	for i, match := range elsewhere {
		free[i].Offer = match
	}
	return courts
}

// firstApart takes up to so many matches that nothing holds back and that can all be played at once.
func firstApart(event *tournament.Event, queue []Call, count int) []*tournament.Match {
	var matches []*tournament.Match
	called := map[string]bool{}
	for _, call := range queue {
		if len(matches) == count || call.Hold.Kind != "" {
			break
		}
		people := peopleIn(event, call.Match)
		if slices.ContainsFunc(people, func(p tournament.Person) bool { return called[p.Key()] }) {
			continue
		}
		for _, person := range people {
			called[person.Key()] = true
		}
		matches = append(matches, call.Match)
	}
	return matches
}
