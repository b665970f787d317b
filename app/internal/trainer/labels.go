package trainer

import (
	"slices"
	"strconv"
	"time"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

// labelOf prefers the library's present label to the title that the history has.
func (t *Tab) labelOf(id ranges.SituationID, stored string) string {
	if entry, found := t.library.Find(id); found {
		return entry.Label
	}
	return stored
}

func (t *Tab) exerciseTitle(exercise study.Exercise) string {
	switch {
	case exercise.Scope == "":
		return t.words().Say(drill.Topic(exercise.Drill))
	case exercise.Subject == "":
		return t.titleOf(subject{Scope: exercise.Scope})
	default:
		return exercise.Title
	}
}

// exerciseRules tells apart the exercises on one subject: "Exact", or "20 hands · Dice".
func (t *Tab) exerciseRules(exercise study.Exercise) string {
	words := t.words()
	if exercise.Drill == study.Paint {
		return words.Say(exercise.Level)
	}
	parts := []string{words.Count("trainer.questions", exercise.Questions)}
	if exercise.CountdownSeconds > 0 {
		parts[0] = clockFace(time.Duration(exercise.CountdownSeconds) * time.Second)
	} else if exercise.Drill == study.Hands {
		parts[0] = words.Count("trainer.hands", exercise.Questions)
	}
	if exercise.ShotClockSeconds > 0 {
		parts = append(parts, strconv.Itoa(exercise.ShotClockSeconds)+" s")
	}
	if exercise.Borders {
		parts = append(parts, words.Text("trainer.rule_borders"))
	}
	if exercise.Dice {
		parts = append(parts, words.Text("trainer.rule_dice"))
	}
	return text.Dotted(parts...)
}

func (t *Tab) dayName(day drill.Day) string {
	if index := slices.Index([]drill.Day{t.today(), t.today() - 1}, day); index >= 0 {
		return t.words().Text([]text.Key{"trainer.today", "trainer.yesterday"}[index])
	}
	return t.words().Date(day.Date())
}
