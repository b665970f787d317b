package trainer

import (
	"errors"
	"time"

	"trebol/data/study"
	"trebol/engine/drill"
)

// answered is a question with what the player made of it.
type answered struct {
	question
	drill.Judgement

	choice int
}

// round is a run of questions against the clock. It knows nothing of the window.
type round struct {
	exercise        study.Exercise
	record          *study.Round
	next            source
	pauseOnMistakes bool

	current question
	answers []answered
	// watch times the current question alone.
	watch stopwatch
	// dwelling is true while the round waits on a mistake, and finished once it has run to its end.
	dwelling, finished bool
}

func (r *round) countdown() time.Duration {
	return time.Duration(r.exercise.CountdownSeconds) * time.Second
}

func (r *round) shotClock() time.Duration {
	return time.Duration(r.exercise.ShotClockSeconds) * time.Second
}

func (r *round) elapsed(now time.Time) time.Duration {
	taken, _ := r.record.Times()
	return taken + r.watch.elapsed(now)
}

// deal asks the next question and starts its clock.
func (r *round) deal(now time.Time) error {
	next, err := r.next()
	if err == nil {
		r.current, r.dwelling = next, false
		r.watch.start(now)
	}
	return err
}

// expire ends the question or the round if its time is up, and reports whether it did.
func (r *round) expire(now time.Time) (bool, error) {
	taken, _ := r.record.Times()
	onQuestion, left := r.watch.elapsed(now), r.countdown()-taken
	switch shotClock := r.shotClock(); {
	case !r.watch.running:
		return false, nil
	case shotClock > 0 && onQuestion >= shotClock && (r.countdown() == 0 || shotClock < left):
		return true, r.take(noAnswer, shotClock, now)
	case r.countdown() > 0 && onQuestion >= left:
		return true, r.finish(left, now)
	default:
		return false, nil
	}
}

// choose answers the current question, unless the answer comes too late.
func (r *round) choose(choice int, now time.Time) error {
	if expired, err := r.expire(now); expired || !r.watch.running {
		return err
	}
	return r.take(choice, r.watch.elapsed(now), now)
}

func (r *round) take(choice int, taken time.Duration, now time.Time) error {
	answer := r.current.answer(choice)
	answer.Taken, r.watch = taken, stopwatch{}
	r.answers = append(r.answers, answered{question: r.current, Judgement: answer.Judgement, choice: choice})
	err := r.record.Record(answer, now)
	switch {
	case len(r.answers) == r.exercise.Questions:
		return r.finish(0, now) // which also stores the answer, if that has just failed
	case r.pauseOnMistakes && answer.IsMistake():
		r.dwelling = true
		return err
	default:
		return errors.Join(err, r.deal(now))
	}
}

func (r *round) finish(unanswered time.Duration, now time.Time) error {
	r.watch, r.finished = stopwatch{}, true
	return r.record.Finish(unanswered, now)
}

func (r *round) mistakes() []answered {
	var mistakes []answered
	for _, answer := range r.answers {
		if answer.IsMistake() {
			mistakes = append(mistakes, answer)
		}
	}
	return mistakes
}

// run counts the latest answers in a row that were not mistakes.
func (r *round) run() int {
	run := 0
	for run < len(r.answers) && !r.answers[len(r.answers)-1-run].IsMistake() {
		run++
	}
	return run
}
