// Package shelltest gives tests a shell with no display, a temporary data folder and a fake clock.
package shelltest

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"trebol/app/internal/shell"
	"trebol/data/settings"
)

// Harness is a shell whose work runs at once and whose time moves only when told to.
type Harness struct {
	*shell.Shell

	Clock *Clock
	tb    testing.TB
}

// New returns a harness on a new data folder, with a window of 1366×700.
func New(tb testing.TB) *Harness {
	tb.Helper()
	return In(tb, tb.TempDir())
}

// In returns a harness on a data folder, as after a restart.
func In(tb testing.TB, dataFolder string) *Harness {
	tb.Helper()
	window := test.NewTempApp(tb).NewWindow("")
	window.Resize(fyne.NewSize(1366, 700))
	clock := &Clock{now: time.Date(2027, time.January, 9, 9, 0, 0, 0, time.UTC)}
	s := shell.New(shell.Options{Window: window, Settings: settings.Load(dataFolder), Runner: clock})
	tb.Cleanup(s.Close)
	tb.Cleanup(clock.Release)
	return &Harness{Shell: s, Clock: clock, tb: tb}
}

// Open shows a tab in the window.
func (h *Harness) Open(tab shell.Tab) {
	size := h.Window.Canvas().Size()
	h.SetContent(tab.Build())
	h.Window.Resize(size)
	if watcher, ok := tab.(shell.VisibilityWatcher); ok {
		watcher.SetShown(true)
	}
}

// Clock is a shell.Runner that runs everything on the test's goroutine.
type Clock struct {
	// Hold keeps background work waiting for Release, to test what happens meanwhile.
	Hold bool

	now    time.Time
	timers []*timer
	held   []func()
}

type timer struct {
	due    time.Time
	update func()
}

// Go implements shell.Runner.
func (c *Clock) Go(work func()) {
	if c.Hold {
		c.held = append(c.held, work)
	} else {
		work()
	}
}

// Release runs the work that was held, in order, and stops holding.
func (c *Clock) Release() {
	held := c.held
	c.Hold, c.held = false, nil
	for _, work := range held {
		work()
	}
}

// Post implements shell.Runner.
func (c *Clock) Post(update func()) { update() }

// Now implements shell.Runner.
func (c *Clock) Now() time.Time { return c.now }

// After implements shell.Runner.
func (c *Clock) After(delay time.Duration, update func()) (stop func()) {
	added := &timer{due: c.now.Add(delay), update: update}
	c.timers = append(c.timers, added)
	return func() { c.remove(added) }
}

func (c *Clock) remove(gone *timer) {
	c.timers = slices.DeleteFunc(c.timers, func(t *timer) bool { return t == gone })
}

// Advance moves time on, firing the timers that fall due on the way.
func (c *Clock) Advance(by time.Duration) {
	end := c.now.Add(by)
	for len(c.timers) > 0 {
		next := slices.MinFunc(c.timers, func(a, b *timer) int { return a.due.Compare(b.due) })
		if next.due.After(end) {
			break
		}
		c.remove(next)
		c.now = next.due
		next.update()
	}
	c.now = end
}
