package calculator

import (
	"slices"

	"trebol/data/study"
)

func sameSetup(a, b study.Setup) bool {
	return slices.Equal(a.Players, b.Players) && a.Board == b.Board && a.Dead == b.Dead && a.Decision == b.Decision
}

// draft is the setup at one step.
type draft struct {
	setup study.Setup
	// name is the scenario's, and empty until it is saved. All the steps of one scenario share it.
	name *string
}

// history is the draft, and the way back and forth through its changes.
type history struct {
	draft

	past, future []draft
	// typing is the field last typed in, since a run of keys in one field is a single step.
	typing field
}

// change edits a copy of the setup, and takes it up if it differs.
func (h *history) change(typed field, edit func(*study.Setup)) {
	edited := mended(h.setup)
	edit(&edited)
	if edited = mended(edited); !sameSetup(edited, h.setup) {
		h.advance(draft{setup: edited, name: h.name}, typed)
	}
}

// switchTo takes up another scenario.
func (h *history) switchTo(name string, setup study.Setup) {
	if setup = mended(setup); name != *h.name || !sameSetup(setup, h.setup) {
		h.advance(draft{setup: setup, name: &name}, noField)
	}
}

func (h *history) advance(next draft, typed field) {
	if typed == noField || typed != h.typing {
		h.past = append(h.past, h.draft)
	}
	h.draft, h.future, h.typing = next, nil, typed
}

func (h *history) undo() { h.step(&h.past, &h.future) }
func (h *history) redo() { h.step(&h.future, &h.past) }

func (h *history) step(from, to *[]draft) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, h.draft)
		h.draft, *from, h.typing = (*from)[last], (*from)[:last], noField
	}
}
