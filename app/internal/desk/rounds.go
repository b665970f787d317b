package desk

import (
	"slices"
	"time"

	"trebol/data/club"
	"trebol/tournament"
)

// roundsOf gives the rounds and matchdays of a category in order of play. Brackets have none.
func roundsOf(c *tournament.Category) [][]*tournament.Match {
	var rounds [][]*tournament.Match
	for _, stage := range c.Stages() {
		if !stage.Bracket() {
			rounds = append(rounds, c.Rounds(stage)...)
		}
	}
	return slices.DeleteFunc(rounds, func(round []*tournament.Match) bool { return len(round) == 0 })
}

// roundOnView gives the index of the chosen round, or else of the first with a match to play, or else of the last.
func (s *state) roundOnView(rounds [][]*tournament.Match) int {
	if s.round > 0 {
		return min(s.round, len(rounds)) - 1
	}
	pending := slices.IndexFunc(rounds, unplayed)
	if pending < 0 {
		return len(rounds) - 1
	}
	return pending
}

// followRounds lets the view move on from a round that has just had its last result.
func (s *state) followRounds() {
	if rounds := roundsOf(s.category()); len(rounds) > 0 && !unplayed(rounds[s.roundOnView(rounds)]) {
		s.round = 0
	}
}

func unplayed(round []*tournament.Match) bool {
	return slices.ContainsFunc(round, (*tournament.Match).Pending)
}

type categoryKey struct {
	event    club.EventID
	category tournament.CategoryID
}

// roundClock counts a round down. It keeps instants, not ticks, so a busy window loses it no time.
type roundClock struct {
	round   int
	length  time.Duration
	used    time.Duration // before the present run
	started time.Time     // zero unless it is running
}

// clock is the category's own. Each round gets a fresh one.
func (s *state) clock() *roundClock {
	c, key := s.category(), categoryKey{s.Event, s.Category}
	if s.clocks[key] == nil || s.clocks[key].round != c.CurrentRound() {
		s.clocks[key] = &roundClock{round: c.CurrentRound()}
	}
	s.clocks[key].length = time.Duration(c.Rules.Minutes) * time.Minute
	return s.clocks[key]
}

func (c *roundClock) running() bool { return !c.started.IsZero() }

func (c *roundClock) left(now time.Time) time.Duration {
	left := c.length - c.used
	if c.running() {
		left -= now.Sub(c.started)
	}
	return max(left, 0)
}

// toggle pauses a running clock, and starts any other: from the top if it had run out.
func (c *roundClock) toggle(now time.Time) {
	switch {
	case c.running():
		c.used, c.started = c.length-c.left(now), time.Time{}
	case c.left(now) == 0:
		c.used, c.started = 0, now
	default:
		c.started = now
	}
}

func (c *roundClock) reset() { c.used, c.started = 0, time.Time{} }

// checkClocks stops the clocks that have run out and gives their rounds. It also says whether any still runs.
func (s *state) checkClocks(now time.Time) (over []int, running bool) {
	for _, clock := range s.clocks {
		if clock.running() && clock.left(now) == 0 {
			clock.toggle(now)
			over = append(over, clock.round)
		}
		running = running || clock.running()
	}
	return over, running
}
