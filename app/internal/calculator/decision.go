package calculator

import (
	"context"
	"slices"
	"strings"

	"trebol/app/internal/shell"
	"trebol/data/study"
	"trebol/engine/cards"
	"trebol/engine/odds"
	"trebol/engine/ranges"
)

// decision is the Decision pane's input once it has been read.
type decision struct {
	turn odds.Turn
	// hasHand is false while the player holds a range and no combo is named.
	hasHand bool
	faults  map[field]error
}

// advice is the answer to one decision.
type advice struct {
	*odds.Advice

	basis adviceBasis
	err   error
}

// adviceBasis is all that advice depends on, beyond the question that equity answers.
type adviceBasis struct {
	decision study.Decision
	player   int
	chart    *ranges.Situation
	unknown  bool
}

type handError struct{}

func (handError) Error() string { return "a hand has two cards" }

// MessageID names the catalogue's wording.
func (handError) MessageID() string { return "calculator.bad_hand" }

func (t *Tab) readDecision() decision {
	typed, spot := t.setup.Decision, t.question.spot
	d := decision{
		turn:   odds.Turn{Board: spot.Board, Dead: spot.Dead, Players: typed.Seats, Position: typed.Position, Chart: t.chart()},
		faults: map[field]error{},
	}
	if !t.facesUnknown() {
		d.turn.Opponents = slices.Delete(slices.Clone(spot.Players), t.chosen, t.chosen+1)
	}
	for f, chips := range map[field]*odds.Chips{
		potField: &d.turn.Bet.Pot, betField: &d.turn.Bet.Amount, stackField: &d.turn.Stack, bigBlindField: &d.turn.BigBlind,
	} {
		amount, err := parseAmount(*f.in(&t.setup))
		if *chips = odds.Chips(amount); err != nil {
			d.faults[f] = err
		}
	}
	if d.turn.Hand, d.hasHand = t.question.hand(t.chosen); d.hasHand {
		return d
	}
	switch hand, err := cards.ParseList(typed.Hand); {
	case len(hand) == holeCards:
		d.turn.Hand, d.hasHand = cards.ComboOf(hand[0], hand[1]), true
	case err != nil || len(hand) > 0:
		d.faults[handField] = handError{}
	}
	return d
}

// facesUnknown reports whether the one opponent was left blank, so that the adviser makes the same
// guess at their range as it does on the command line.
func (t *Tab) facesUnknown() bool {
	return len(t.setup.Players) == 2 && strings.TrimSpace(t.setup.Players[1-t.chosen].Range) == ""
}

// chart returns the library range to follow before the flop, if one is chosen and usable.
func (t *Tab) chart() *ranges.Situation {
	if entry, found := t.library.Find(t.setup.Decision.Situation); found && !entry.IsBroken() {
		return entry.Situation
	}
	return nil
}

func (t *Tab) followLibrary() {
	if t.question != nil && t.setup.Decision.Situation != "" {
		t.update()
	}
}

// advise drops advice whose basis has changed, and works it out afresh if its pane is open.
func (t *Tab) advise() {
	basis := adviceBasis{decision: t.setup.Decision, player: t.chosen, chart: t.chart(), unknown: t.facesUnknown()}
	if basis == t.answer.advice.basis {
		return
	}
	t.adviceJob.Cancel()
	t.answer.advice = advice{}
	d := t.readDecision()
	if t.pane != decisionPane || !t.question.isWhole() || !d.hasHand || len(d.faults) > 0 {
		return
	}
	t.answer.advice.basis = basis
	shell.Start(t.shell, &t.adviceJob, func(ctx context.Context) (odds.Advice, error) {
		return odds.Advise(ctx, d.turn)
	}, func(given odds.Advice, err error) {
		if t.answer.advice.err = err; err == nil {
			t.answer.advice.Advice = &given
		}
		t.refresh()
	})
}

// adviceLines words the advice's arithmetic, a sentence each.
func (t *Tab) adviceLines() []string {
	if t.answer.advice.Advice == nil {
		return nil
	}
	var lines []string
	for _, step := range t.answer.advice.Steps {
		lines = append(lines, t.shell.Text.Say(step))
	}
	return lines
}
