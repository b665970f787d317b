package trainer

import (
	"math"
	"slices"
	"strconv"
	"time"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

// sitting is several drills in a row: situations to paint, and then perhaps a round of missed hands.
// A drill on its own has a nil sitting, which record and place accept.
type sitting struct {
	title      string
	situations []*ranges.Situation
	hands      []drill.DueHand
	step       int
	// done holds each step's first result: a retry is practice.
	done []stepResult
}

type stepResult struct {
	result

	title string
}

func (s *sitting) steps() int { return len(s.situations) + min(len(s.hands), 1) }

func (s *sitting) isOnLastStep() bool { return s.step == s.steps()-1 }

func (s *sitting) record(title string, scored result) {
	if s != nil && len(s.done) == s.step {
		s.done = append(s.done, stepResult{result: scored, title: title})
	}
}

// place says how far the sitting has come: "RFI · 2 of 5".
func (s *sitting) place(words text.Translator) string {
	if s == nil {
		return ""
	}
	return text.Dotted(s.title, nthOf(words, s.step+1, s.steps()))
}

func nthOf(words text.Translator, number, total int) string {
	return words.With("trainer.nth_of", text.Args{"Number": strconv.Itoa(number), "Total": strconv.Itoa(total)})
}

// trainWhatIsDue plans afresh, as the day may have turned since the history was read.
func (t *Tab) trainWhatIsDue() {
	plan, err := planDay(t.store, t.profile.ID, t.trainable(), t.today())
	switch {
	case err != nil:
		t.shell.Fail(err)
	case plan.IsEmpty():
		t.shell.Toast(t.words().Text("trainer.nothing_due"))
	default:
		t.continueSitting(&sitting{title: t.words().Text("trainer.due_today"), situations: slices.Concat(plan.Reviews, plan.New), hands: plan.Hands})
	}
}

func (t *Tab) continueSitting(s *sitting) {
	switch {
	case s.step < len(s.situations):
		t.paint(s.situations[s.step], t.choices.Level, s)
	case s.step < s.steps():
		dealt := t.dealDue(drill.NewDealer(t.random, drill.DealOptions{}), s.hands)
		t.play(handsPage, study.Exercise{Drill: study.Hands, Scope: study.WhatIsDue, Questions: len(dealt)}, inTurn(dealt, nil), s)
	default:
		t.endSitting(s)
	}
}

// endSitting shows what was done, if anything was.
func (t *Tab) endSitting(s *sitting) {
	if s == nil || len(s.done) == 0 {
		t.leave()
		return
	}
	t.begin(t.choices.Page, &sittingSummary{tab: t, sitting: s})
	t.reload()
}

func (t *Tab) minutes(length time.Duration) string {
	return t.words().Count("trainer.minutes", int(math.Ceil(length.Minutes())))
}

func (t *Tab) describePlan(plan drill.Plan) string {
	words := t.words()
	if plan.IsEmpty() {
		return words.Text("trainer.nothing_due")
	}
	return text.Dotted(counted(words, "trainer.plan_reviews", len(plan.Reviews)), counted(words, "trainer.plan_new", len(plan.New)), counted(words, "trainer.plan_hands", len(plan.Hands)))
}
