package shell

import (
	"time"

	"fyne.io/fyne/v2"
)

// Runner is the threads and the clock, which tests replace.
type Runner interface {
	// Go runs work off the UI thread.
	Go(work func())
	// Post runs an update on the UI thread. Updates are dropped at quit, so never save through it.
	Post(update func())
	// After runs an update on the UI thread after a delay, unless it is stopped first.
	After(delay time.Duration, update func()) (stop func())
	Now() time.Time
}

// LiveRunner is the Runner of the real window.
type LiveRunner struct{}

// Go implements Runner.
func (LiveRunner) Go(work func()) { go work() }

// Post implements Runner.
func (LiveRunner) Post(update func()) { fyne.Do(update) }

// Now implements Runner.
func (LiveRunner) Now() time.Time { return time.Now() }

// After implements Runner.
func (LiveRunner) After(delay time.Duration, update func()) (stop func()) {
	stopped := false // the timer may have fired already, with the update still in the queue
	timer := time.AfterFunc(delay, func() {
		fyne.Do(func() {
			if !stopped {
				update()
			}
		})
	})
	return func() {
		stopped = true
		timer.Stop()
	}
}

// Post runs an update on the UI thread. Any goroutine may call it, as a subscriber must.
func (s *Shell) Post(update func()) { s.runner.Post(s.whileOpen(update)) }

// After runs an update after a delay, unless it is stopped first.
func (s *Shell) After(delay time.Duration, update func()) (stop func()) {
	return s.runner.After(delay, s.whileOpen(update))
}

// Every runs an update at intervals until it is stopped. Stop it when nothing shows: an idle window should sleep.
func (s *Shell) Every(interval time.Duration, update func()) (stop func()) {
	var stopNext, tick func()
	tick = func() {
		stopNext = s.After(interval, tick)
		update()
	}
	stopNext = s.After(interval, tick)
	return func() { stopNext() }
}

func (s *Shell) whileOpen(update func()) func() {
	return func() {
		if s.lifetime.Err() == nil {
			update()
		}
	}
}
