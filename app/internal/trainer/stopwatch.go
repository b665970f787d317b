package trainer

import (
	"fmt"
	"time"
)

// stopwatch adds up the time for which it has run. It only ever subtracts readings of the clock, which
// are monotonic, so setting the computer's time does not move it.
type stopwatch struct {
	before  time.Duration
	since   time.Time
	running bool
}

func (s *stopwatch) start(now time.Time) {
	if !s.running {
		s.since, s.running = now, true
	}
}

func (s *stopwatch) stop(now time.Time) { s.before, s.running = s.elapsed(now), false }

func (s *stopwatch) elapsed(now time.Time) time.Duration {
	if s.running {
		return s.before + now.Sub(s.since)
	}
	return s.before
}

// clockFace writes whole seconds: "1:05".
func clockFace(length time.Duration) string {
	seconds := int(length.Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
