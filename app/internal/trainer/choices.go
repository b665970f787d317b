package trainer

import (
	"slices"

	"trebol/data/settings"
	"trebol/data/study"
	"trebol/engine/drill"
)

const rememberedChoices settings.Memory[choices] = "trainer"

// choices is what the tab remembers from one run to the next.
type choices struct {
	Page    page            `json:"page"`
	Profile study.ProfileID `json:"profile"`
	Subject subject         `json:"subject"`
	Level   drill.Level     `json:"level"`
	Topic   drill.Topic     `json:"topic"`
	Hands   rules           `json:"hands"`
	Maths   rules           `json:"maths"`
	// Reports are the files in the coach's table.
	Reports []string `json:"reports,omitempty"`
}

// rules says how a round is played.
type rules struct {
	Length           length `json:"length"`
	ShotClockSeconds int    `json:"shot_clock_seconds"`
	Borders          bool   `json:"borders"`
	Dice             bool   `json:"dice"`
	PauseOnMistakes  bool   `json:"pause_on_mistakes"`
}

// length is a number of questions or a countdown, never both.
type length struct {
	Questions int `json:"questions,omitempty"`
	Seconds   int `json:"seconds,omitempty"`
}

var (
	lengths    = []length{{Questions: 10}, {Questions: 20}, {Questions: 50}, {Seconds: 60}, {Seconds: 120}, {Seconds: 300}}
	shotClocks = []int{3, 5, 10, 20}
)

// recallChoices puts the default in place of anything that is missing or no longer on offer.
func recallChoices(store *settings.Store) choices {
	c := rememberedChoices.Recall(store)
	c.Page, c.Level, c.Topic = oneOf(pages, c.Page), oneOf(drill.Levels(), c.Level), oneOf(drill.Topics(), c.Topic)
	if !slices.Contains(lengths, c.Hands.Length) {
		c.Hands = rules{Length: lengths[1], Borders: true}
	}
	if !slices.Contains(lengths, c.Maths.Length) {
		c.Maths = rules{Length: lengths[0], PauseOnMistakes: true}
	}
	return c
}

func oneOf[T comparable](offered []T, value T) T {
	return offered[max(slices.Index(offered, value), 0)]
}

// after returns the value that is some steps on from another, going round.
func after[T comparable](offered []T, value T, steps int) T {
	return offered[(slices.Index(offered, value)+steps+len(offered))%len(offered)]
}

func (t *Tab) remember() { rememberedChoices.Remember(t.shell.Settings, t.choices) }

// apply writes the rules into an exercise.
func (r rules) apply(exercise study.Exercise) study.Exercise {
	exercise.Questions, exercise.CountdownSeconds = r.Length.Questions, r.Length.Seconds
	exercise.ShotClockSeconds, exercise.Borders, exercise.Dice = r.ShotClockSeconds, r.Borders, r.Dice
	return exercise
}
