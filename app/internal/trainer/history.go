package trainer

import (
	"context"
	"errors"
	"slices"
	"strings"

	"trebol/app/internal/shell"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

// history is what the views show of the player's past.
type history struct {
	study.Progress

	loaded bool
	plan   drill.Plan
	days   []drill.Day
	// accuracies is keyed by a situation's id in lower case.
	accuracies map[string]float64
}

func (h *history) accuracy(id ranges.SituationID) (accuracy float64, trained bool) {
	accuracy, trained = h.accuracies[strings.ToLower(string(id))]
	return accuracy, trained
}

func (t *Tab) today() drill.Day { return drill.DayOf(t.shell.Now()) }

// trainable lists the library's situations that can be set: those without errors that have a hand in range.
func (t *Tab) trainable() []*ranges.Situation {
	return slices.DeleteFunc(slices.Clone(t.library.Situations()), func(s *ranges.Situation) bool { return !drill.CanDeal(s) })
}

func planDay(store *study.Store, profile study.ProfileID, situations []*ranges.Situation, today drill.Day) (drill.Plan, error) {
	standings, err := store.Standings(profile, situations, today)
	return drill.PlanDay(standings, today), err
}

// reload reads the history again in the background, and then brings the views up to date.
func (t *Tab) reload() {
	if !t.shown {
		return
	}
	profile, situations, today := t.profile.ID, t.trainable(), t.today()
	shell.Start(t.shell, &t.loading, func(context.Context) (history, error) {
		progress, progressErr := t.store.Progress(profile)
		plan, planErr := planDay(t.store, profile, situations, today)
		read := history{Progress: progress, loaded: true, plan: plan, days: progress.TrainedDays(), accuracies: map[string]float64{}}
		for _, result := range progress.Situations {
			read.accuracies[strings.ToLower(string(result.ID))] = result.Accuracy
		}
		return read, errors.Join(progressErr, planErr)
	}, func(read history, err error) {
		t.warn(err)
		t.history = read
		t.bar.refresh()
		if view, ok := t.screen().(refreshable); ok {
			view.refresh()
		}
	})
}
