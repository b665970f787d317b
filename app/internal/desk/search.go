package desk

import (
	"slices"
	"strconv"
	"strings"

	"trebol/tournament"
	"trebol/tournament/timetable"
)

func (s *state) searching() bool { return strings.TrimSpace(s.query) != "" }

// numberedMatch is the match, in any category, whose number is the query.
func (s *state) numberedMatch() *tournament.Match {
	number, err := strconv.Atoi(strings.Trim(s.query, "# "))
	if err != nil || s.event.Event == nil {
		return nil
	}
	return s.event.Event.Match(tournament.MatchNumber(number))
}

// namedEntrants are those of the category whom the query names.
func (s *state) namedEntrants() []tournament.EntrantID {
	c := s.category()
	if c == nil || !s.searching() || s.numberedMatch() != nil {
		return nil
	}
	var named []tournament.EntrantID
	for _, entrant := range c.Entrants {
		if tournament.Mentions(entrant.Team+" "+tournament.Entry{People: entrant.People}.Name(), s.query) {
			named = append(named, entrant.ID)
		}
	}
	return named
}

// litEntrant is the one whose path is marked: the chosen one, or else the first that the query names.
func (s *state) litEntrant() tournament.EntrantID {
	if named := s.namedEntrants(); s.entrant == 0 && len(named) > 0 {
		return named[0]
	}
	return s.entrant
}

// queue lists the matches that the side panel offers: those searched for, the chosen entrant's, or else those ready.
// The first is the one that Enter opens.
func (s *state) queue() []*tournament.Match {
	c := s.category()
	if match := s.numberedMatch(); match != nil {
		return []*tournament.Match{match}
	}
	switch {
	case c == nil:
		return nil
	case s.searching():
		return s.foundMatches()
	case s.entrant != 0 && s.match == 0:
		return matchesOf(c, []tournament.EntrantID{s.entrant})
	}
	ready := c.Select(func(m *tournament.Match) bool { return m.Status == tournament.Ready })
	if s.hasCourts() {
		ready = slices.DeleteFunc(s.inTurn(), func(m *tournament.Match) bool { return m.Category != c.ID && !s.Page.eventWide() })
	}
	return ready
}

// foundMatches answers "when do we play?": the next match of each entrant named, in any category,
// then their later ones, and then what they have played.
func (s *state) foundMatches() []*tournament.Match {
	var next, later []*tournament.Match
	for _, found := range timetable.Find(s.event.Event, s.query) {
		if len(found.Matches) > 0 {
			next, later = append(next, found.Matches[0]), append(later, found.Matches[1:]...)
		}
	}
	played := slices.DeleteFunc(matchesOf(s.category(), s.namedEntrants()), (*tournament.Match).Pending)
	listed := map[*tournament.Match]bool{}
	return slices.DeleteFunc(slices.Concat(next, later, played), func(match *tournament.Match) bool {
		again := listed[match]
		listed[match] = true
		return again
	})
}

// matchesOf lists some entrants' matches: those to come, and then those played, latest first.
func matchesOf(c *tournament.Category, entrants []tournament.EntrantID) []*tournament.Match {
	wanted := map[tournament.EntrantID]bool{}
	for _, id := range entrants {
		wanted[id] = true
	}
	var coming, played []*tournament.Match
	for _, match := range c.Matches {
		switch {
		case !slices.ContainsFunc(match.Entrants(), func(id tournament.EntrantID) bool { return wanted[id] }):
		case match.Pending():
			coming = append(coming, match)
		case match.Status == tournament.Done:
			played = append(played, match)
		}
	}
	slices.Reverse(played)
	return append(coming, played...)
}

// stepThroughQueue selects the match so many places on from the selected one; with none selected, 1 is the first.
func (s *state) stepThroughQueue(by int) {
	queue := s.queue()
	if len(queue) > 0 {
		at := slices.Index(queue, s.selectedMatch()) + by
		s.selectMatch(queue[min(max(at, 0), len(queue)-1)].Number, 0)
	}
}
