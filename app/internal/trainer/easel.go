package trainer

import (
	"slices"

	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

// eraser is the brush that paints a fold.
const eraser = -1

// easel is an answer being painted: the grid, the brush and the strokes to undo.
type easel struct {
	level  drill.Level
	answer *ranges.Situation
	// brush is an index into the answer's sections, or the eraser.
	brush     int
	frequency ranges.Frequency

	undone, done []*ranges.Situation
	// stroke is the grid as it was before the stroke under way, until that stroke changes something.
	stroke *ranges.Situation
}

func newEasel(situation *ranges.Situation, level drill.Level) *easel {
	return &easel{level: level, answer: level.Blank(situation), frequency: ranges.Always}
}

// step is the finest frequency that the level lets a brush have.
func (e *easel) step() ranges.Frequency {
	switch e.level {
	case drill.Exact:
		return ranges.Percent
	case drill.Quarters:
		return ranges.Always / 4
	default:
		return ranges.Always
	}
}

// setFrequency takes the nearest frequency that the level allows.
func (e *easel) setFrequency(frequency ranges.Frequency) {
	step := e.step()
	e.frequency = min(max((frequency+step/2)/step*step, step), ranges.Always)
}

func (e *easel) startStroke() { e.stroke = e.answer.Clone() }

// paint applies a brush to a hand. Hands that are not in range take no paint.
func (e *easel) paint(class cards.Class, brush int) {
	if e.answer.NotInRange[class] {
		return
	}
	before := e.answer.Mix(class)
	if brush == eraser {
		e.answer.SetMix(class, nil)
	} else {
		e.answer.Paint(class, brush, e.frequency)
		if e.level == drill.Quarters { // the other actions gave way in proportion, perhaps to eighths
			e.answer.SetMix(class, e.level.Solution(e.answer).Mix(class))
		}
	}
	if e.stroke != nil && !slices.Equal(before, e.answer.Mix(class)) {
		e.done, e.undone, e.stroke = append(e.done, e.stroke), nil, nil
	}
}

func (e *easel) isUntouched() bool { return len(e.done) == 0 }

func (e *easel) undo() { e.travel(&e.done, &e.undone) }
func (e *easel) redo() { e.travel(&e.undone, &e.done) }

func (e *easel) travel(from, to *[]*ranges.Situation) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, e.answer)
		e.answer, *from = (*from)[last], (*from)[:last]
	}
}
