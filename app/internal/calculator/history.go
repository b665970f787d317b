package calculator

import (
	"slices"

	"trebol/data/study"
)

func sameSetup(a, b study.Setup) bool {
	return slices.Equal(a.Players, b.Players) && a.Board == b.Board && a.Dead == b.Dead && a.Decision == b.Decision
}

// history is the setup, and the way back and forth through its changes.
type history struct {
	setup        study.Setup
	past, future []study.Setup
	// typing is the field last typed in, since a run of keys in one field is a single step.
	typing field
}

// change edits a copy of the setup, and takes it up if it differs.
func (h *history) change(typed field, edit func(*study.Setup)) {
	edited := mended(h.setup)
	edit(&edited)
	if edited = mended(edited); sameSetup(edited, h.setup) {
		return
	}
	if typed == noField || typed != h.typing {
		h.past = append(h.past, h.setup)
	}
	h.setup, h.future, h.typing = edited, nil, typed
}

func (h *history) undo() { h.step(&h.past, &h.future) }
func (h *history) redo() { h.step(&h.future, &h.past) }

func (h *history) step(from, to *[]study.Setup) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, h.setup)
		h.setup, *from, h.typing = (*from)[last], (*from)[:last], noField
	}
}
