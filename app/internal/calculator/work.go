package calculator

import (
	"context"
	"time"

	"trebol/app/internal/shell"
	"trebol/engine/equity"
)

// answer is what is known so far about the question on screen. It is emptied whenever that changes.
type answer struct {
	equity.Result

	err     error
	elapsed time.Duration
	stopped bool
	next    nextCards
	advice  advice
}

// nextCards is worked out only once its view is opened.
type nextCards struct {
	asked    bool
	cards    []equity.NextCard
	progress float64
	err      error
}

type timedResult struct {
	equity.Result

	elapsed time.Duration
}

// recalculate drops the answer and starts on the question afresh.
func (t *Tab) recalculate() {
	t.cancelWork()
	t.answer = answer{}
	if !t.question.isWhole() {
		return
	}
	spot, options := t.question.spot, equity.Options{Method: t.method, ByCombo: true}
	shell.Start(t.shell, &t.equityJob, func(ctx context.Context) (timedResult, error) {
		options.Progress = shell.Progress(ctx, t.shell, func(soFar equity.Result) {
			t.answer.Result = soFar
			t.refresh()
		})
		start := t.shell.Now()
		result, err := equity.Calculate(ctx, spot, options)
		return timedResult{result, t.shell.Now().Sub(start)}, err
	}, func(result timedResult, err error) {
		t.answer.Result, t.answer.elapsed, t.answer.err = result.Result, result.elapsed, err
		t.calculateNextCards()
		t.refresh()
	})
}

// calculateNextCards starts on the next cards if they are wanted. It waits for the players' equity,
// which they are compared with, and which should not have to share the cores.
func (t *Tab) calculateNextCards() {
	if t.pane != nextCardPane || t.answer.next.asked || t.equityJob.Running() || !t.hasResult() || !t.question.hasNextCard() {
		return
	}
	t.answer.next.asked = true
	spot, options := t.question.spot, equity.Options{Method: t.method}
	shell.Start(t.shell, &t.nextJob, func(ctx context.Context) ([]equity.NextCard, error) {
		options.Progress = shell.Progress(ctx, t.shell, func(soFar equity.Result) {
			t.answer.next.progress = soFar.Progress
			t.refresh()
		})
		return equity.ByNextCard(ctx, spot, options)
	}, func(next []equity.NextCard, err error) {
		if t.answer.next.err = err; err == nil {
			t.answer.next.cards = next
		}
		t.refresh()
	})
}

func (t *Tab) hasResult() bool { return len(t.answer.Players) > 0 }

func (t *Tab) isWorking() bool {
	return t.equityJob.Running() || t.nextJob.Running() || t.adviceJob.Running()
}

// stop answers at once, without waiting for the work to end. A sample keeps the estimate that is on screen.
func (t *Tab) stop() {
	if t.isWorking() {
		t.cancelWork()
		t.answer.stopped = true
		t.refresh()
	}
}

func (t *Tab) cancelWork() {
	t.equityJob.Cancel()
	t.nextJob.Cancel()
	t.adviceJob.Cancel()
}

func (t *Tab) setMethod(method equity.Method) {
	t.method = method
	t.recalculate()
	t.update()
}

// fault returns what is wrong with a field, whether reading it or dealing it failed.
func (t *Tab) fault(f field) error {
	if t.answer.err != nil && t.question.culprit(t.answer.err) == f {
		return t.answer.err
	}
	return t.question.faults[f]
}

// chosenCombos returns how each of the chosen player's combos fares, or nothing while that is unknown.
func (t *Tab) chosenCombos() []equity.ComboShare {
	if !t.hasResult() {
		return nil
	}
	return t.answer.Players[t.chosen].Combos
}
