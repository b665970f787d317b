package drill

import (
	"slices"
	"time"

	"github.com/open-spaced-repetition/go-fsrs/v3"
)

const secondsInDay = 24 * 60 * 60

// Day is a date on the player's own calendar, counted from 1 January 1970.
type Day int

// DayOf returns the date of a moment in that moment's time zone.
func DayOf(moment time.Time) Day {
	year, month, day := moment.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Date returns the day's midnight in UTC, for formatting.
func (d Day) Date() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// Streak counts the days in a row on which the player trained. It is not broken until today is over.
func Streak(trained []Day, today Day) int {
	days := slices.Sorted(slices.Values(trained))
	has := func(day Day) bool {
		_, found := slices.BinarySearch(days, day)
		return found
	}
	if !has(today) {
		today--
	}
	streak := 0
	for has(today - Day(streak)) {
		streak++
	}
	return streak
}

// Memory is how well a situation or a hand is remembered, in the terms of the FSRS scheduler.
// The zero value has never been reviewed.
type Memory struct {
	Due, Reviewed         Day
	Stability, Difficulty float64
	Reviews               int
}

// Review returns the memory after an exercise done today. Only the day's first counts: a retry made with
// the solution fresh in mind says nothing about what is remembered.
func (m Memory) Review(accuracy float64, today Day) Memory {
	card := fsrs.NewCard()
	if m.Reviews > 0 {
		if today <= m.Reviewed {
			return m
		}
		card = fsrs.Card{State: fsrs.Review, LastReview: m.Reviewed.Date(), Stability: m.Stability, Difficulty: m.Difficulty}
	}
	parameters := fsrs.DefaultParam()
	parameters.EnableShortTerm = false // schedule in days, never in minutes
	card = fsrs.NewFSRS(parameters).Next(card, today.Date(), ratingOf(accuracy)).Card
	return Memory{
		Due: DayOf(card.Due), Reviewed: today,
		Stability: card.Stability, Difficulty: card.Difficulty,
		Reviews: m.Reviews + 1,
	}
}

// The accuracies from which the schedule counts an exercise as passed, good and easy.
const (
	PassMark = 0.70
	GoodMark = 0.85
	easyMark = 0.95
)

func ratingOf(accuracy float64) fsrs.Rating {
	switch {
	case accuracy < PassMark:
		return fsrs.Again
	case accuracy < GoodMark:
		return fsrs.Hard
	case accuracy < easyMark:
		return fsrs.Good
	default:
		return fsrs.Easy
	}
}
