package desk

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/data/settings"
	"trebol/tournament"
	"trebol/widgets"
)

const keptClocks settings.Memory[[]*roundClock] = "round_clocks"

// roundClock counts a category's round down. It keeps instants, not ticks, so it loses no time to a busy window or a restart.
type roundClock struct {
	Event    club.EventID          `json:"event"`
	Category tournament.CategoryID `json:"category"`
	Name     string                `json:"name"` // the category's, for when time is up with another event on view
	Round    int                   `json:"round"`
	Length   time.Duration         `json:"length"`
	Used     time.Duration         `json:"used"`             // before the present run
	Started  time.Time             `json:"started,omitzero"` // zero unless it is running
}

func (c *roundClock) running() bool { return !c.Started.IsZero() }

// overdue is negative while there is time left.
func (c *roundClock) overdue(now time.Time) time.Duration {
	if c.running() {
		return c.Used + now.Sub(c.Started) - c.Length
	}
	return c.Used - c.Length
}

func (c *roundClock) left(now time.Time) time.Duration { return max(-c.overdue(now), 0) }

// toggle pauses a running clock, and starts any other: from the top if it had run out.
func (c *roundClock) toggle(now time.Time) {
	switch {
	case c.running():
		c.Used, c.Started = c.Length-c.left(now), time.Time{}
	case c.left(now) == 0:
		c.Used, c.Started = 0, now
	default:
		c.Started = now
	}
}

// face gives the time left as minutes and seconds, in a tone that says whether the clock runs or has run out.
func (c *roundClock) face(now time.Time) (string, widgets.Tone) {
	seconds, tone := int(math.Ceil(c.left(now).Seconds())), widgets.Plain
	if seconds == 0 {
		tone = widgets.Danger
	} else if c.running() {
		tone = widgets.Accent
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60), tone
}

// timedRound gives the round that a category is playing against the clock, or 0.
func timedRound(c *tournament.Category) int {
	if c == nil || !c.Rules.Format.ByRounds() || !unplayed(c.Matches) {
		return 0
	}
	return c.CurrentRound()
}

func playing(c *tournament.Category, round int) bool {
	return slices.ContainsFunc(c.Matches, func(m *tournament.Match) bool { return m.Round == round && m.Pending() })
}

// startedClock gives the clock of a category of the event on view, or nil if its round has not been timed.
func (s *state) startedClock(id tournament.CategoryID) *roundClock {
	if at := slices.IndexFunc(s.clocks, func(c *roundClock) bool { return c.Event == s.Event && c.Category == id }); at >= 0 {
		return s.clocks[at]
	}
	return nil
}

// clock gives that of the category on view, which is a fresh one until it is started.
func (s *state) clock() *roundClock {
	if clock := s.startedClock(s.Category); clock != nil {
		return clock
	}
	c := s.category()
	return &roundClock{Event: s.Event, Category: c.ID, Name: c.Name, Round: timedRound(c), Length: time.Duration(c.Rules.Minutes) * time.Minute}
}

// settleClocks drops those whose round is over or gone, and has the rest follow a change of name or length.
func (s *state) settleClocks() {
	s.clocks = slices.DeleteFunc(s.clocks, func(clock *roundClock) bool {
		if clock.Event != s.Event || s.event.Event == nil {
			return !s.listed(clock.Event)
		}
		c := s.event.Event.Category(clock.Category)
		if c == nil || !c.Rules.Format.ByRounds() || !playing(c, clock.Round) {
			return true
		}
		clock.Name, clock.Length = c.Name, time.Duration(c.Rules.Minutes)*time.Minute
		return false
	})
}

func (t *Tab) toggleClock() {
	s := t.state
	if timedRound(s.category()) == 0 {
		t.shell.Notice(t.word("desk.no_round_to_time"))
		return
	}
	if s.startedClock(s.Category) == nil {
		s.clocks = append(s.clocks, s.clock())
	}
	// In an Americano the next round goes on court at the bell, before the last one's scores are in.
	clock, now := s.clock(), t.shell.Now()
	if clock.left(now) == 0 && playing(s.category(), clock.Round+1) {
		clock.Round++
	}
	clock.toggle(now)
	t.refresh()
}

func (t *Tab) resetClock() {
	s, clock := t.state, t.state.startedClock(t.state.Category)
	s.clocks = slices.DeleteFunc(s.clocks, func(other *roundClock) bool { return other == clock })
	t.refresh()
}

// keepTime ticks for as long as any round clock runs, whichever tab is on view.
func (t *Tab) keepTime() {
	const tick = 250 * time.Millisecond
	running, now := false, t.shell.Now()
	for _, clock := range t.state.clocks {
		if late := clock.overdue(now); clock.running() && late >= 0 {
			clock.toggle(now)
			t.timeIsUp(clock, late)
		}
		running = running || clock.running()
	}
	keptClocks.Remember(t.shell.Settings, t.state.clocks)
	switch {
	case running && t.stopTicking == nil:
		t.stopTicking = t.shell.Every(tick, func() {
			if t.keepTime(); t.view != nil {
				t.view.showClocks()
			}
		})
	case !running && t.stopTicking != nil:
		t.stopTicking()
		t.stopTicking = nil
	}
}

// timeIsUp is silent about a round that ended long ago, while the program was closed.
func (t *Tab) timeIsUp(clock *roundClock, late time.Duration) {
	if late > time.Minute {
		return
	}
	t.shell.Notice(t.shell.Text.With("desk.time_up", text.Args{"Name": clock.Name, "Round": strconv.Itoa(clock.Round)}))
	// A computer that cannot make a sound still shows the notice and the red clock.
	shell.Start(t.shell, &shell.Job{}, func(ctx context.Context) (struct{}, error) { return struct{}{}, t.ring(ctx) }, func(struct{}, error) {})
}
