package desk

import (
	"slices"
	"time"

	"trebol/tournament"
	"trebol/tournament/timetable"
)

// courtsMode is which of its faces the Courts page shows, and the end of its catalogue key.
type courtsMode string

const (
	liveMode     courtsMode = "live"
	boardMode    courtsMode = "board"
	problemsMode courtsMode = "problems"
)

var courtsModes = []courtsMode{liveMode, boardMode, problemsMode}

func (s *state) hasCourts() bool { return s.event.Event != nil && len(s.event.Event.Venue.Courts) > 0 }

// clashes are worked out once for each state of the event, as the score box asks after every key.
func (s *state) clashes() map[tournament.MatchNumber][]timetable.Clash {
	if event := s.event.Event; s.checked.event != event {
		s.checked.event, s.checked.clashes = event, timetable.Clashes(event)
	}
	return s.checked.clashes
}

// underWay reports that the courts have opened and play has begun, so that nothing should be booked in the past.
func (s *state) underWay() bool {
	days, event := s.days(), s.event.Event
	return len(days) > 0 && s.now().After(days[0].From) &&
		slices.ContainsFunc(event.Matches(), func(m *tournament.Match) bool { return !m.Ended.IsZero() || event.Playing(m) })
}

// scheduleFrom is the present once play is under way, and until then the zero time, which means the courts' opening.
func (s *state) scheduleFrom() time.Time {
	if s.underWay() {
		return s.now()
	}
	return time.Time{}
}

// days gives, in whole hours, the part of each day in which a court is open or a match is booked.
func (s *state) days() []tournament.Period {
	var periods []tournament.Period
	for _, court := range s.event.Event.Venue.Courts {
		periods = append(periods, court.Hours...)
	}
	for _, entry := range timetable.OrderOfPlay(s.event.Event) {
		periods = append(periods, entry.Period)
	}
	slices.SortFunc(periods, func(a, b tournament.Period) int { return a.From.Compare(b.From) })
	wholeHour := func(moment time.Time) time.Time {
		moment = moment.In(s.now().Location())
		return time.Date(moment.Year(), moment.Month(), moment.Day(), moment.Hour(), 0, 0, 0, moment.Location())
	}
	var days []tournament.Period
	for _, period := range periods {
		from, to := wholeHour(period.From), wholeHour(period.To.Add(time.Hour-time.Minute))
		switch last := len(days) - 1; {
		case last < 0 || !sameDay(days[last].From, from) && !from.Before(days[last].To):
			days = append(days, tournament.Period{From: from, To: to})
		case to.After(days[last].To):
			days[last].To = to
		}
	}
	return days
}

func sameDay(a, b time.Time) bool {
	return a.Format(time.DateOnly) == b.In(a.Location()).Format(time.DateOnly)
}

// dayOf gives the index of the first day that has not ended by a moment, or else of the last.
func dayOf(days []tournament.Period, moment time.Time) int {
	if at := slices.IndexFunc(days, func(day tournament.Period) bool { return moment.Before(day.To) }); at >= 0 {
		return at
	}
	return len(days) - 1
}

// inTurn lists every category's matches that can take a score: those on court, longest first, and then the queue.
func (s *state) inTurn() []*tournament.Match {
	var matches []*tournament.Match
	for _, entry := range timetable.OrderOfPlay(s.event.Event) {
		if s.event.Event.Playing(entry.Match) {
			matches = append(matches, entry.Match)
		}
	}
	for _, call := range timetable.Queue(s.event.Event, s.now()) {
		matches = append(matches, call.Match)
	}
	return matches
}
