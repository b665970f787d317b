package desk

import (
	"slices"
	"strconv"
	"strings"

	"trebol/tournament"
	"trebol/tournament/timetable"
)

// mostFindings bounds what the first letter or two of a name turn up.
const mostFindings = 30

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
		if entrant.Answers(s.query) {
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
		return matchesOf(c, s.entrant)
	}
	ready := c.Select(func(m *tournament.Match) bool { return m.Status == tournament.Ready })
	if s.hasCourts() {
		ready = slices.DeleteFunc(s.inTurn(), func(m *tournament.Match) bool { return m.Category != c.ID && !s.Page.eventWide() })
	}
	return ready
}

// findings answers "when do we play?": each entrant named, in any category, soonest first,
// with their matches to come and then those played.
func (s *state) findings() []timetable.Sighting {
	const mostWhenSeveral = 3
	found := timetable.Find(s.event.Event, s.query)
	found = found[:min(len(found), mostFindings)]
	for i := range found {
		one := &found[i]
		played := slices.DeleteFunc(matchesOf(one.Category, one.Entrant.ID), (*tournament.Match).Pending)
		if one.Matches = slices.Concat(one.Matches, played); len(found) > 1 {
			one.Matches = one.Matches[:min(len(one.Matches), mostWhenSeveral)]
		}
	}
	return found
}

// foundMatches lists the findings' matches, each once.
func (s *state) foundMatches() []*tournament.Match {
	var matches []*tournament.Match
	for _, found := range s.findings() {
		for _, match := range found.Matches {
			if !slices.Contains(matches, match) {
				matches = append(matches, match)
			}
		}
	}
	return matches
}

// matchesOf lists an entrant's matches: those to come, and then those played, latest first.
func matchesOf(c *tournament.Category, entrant tournament.EntrantID) []*tournament.Match {
	var coming, played []*tournament.Match
	for _, match := range c.Matches {
		switch {
		case match.SideOf(entrant) == 0:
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
	if queue := s.queue(); len(queue) > 0 {
		s.selectMatch(stepWithin(queue, s.selectedMatch(), by).Number, 0)
	}
}
