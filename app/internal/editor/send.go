package editor

import (
	"fyne.io/fyne/v2"

	"trebol/engine/cards"
	"trebol/engine/ranges"
)

// train saves first, because the trainer reads the library.
func (t *Tab) train() {
	current := t.work.current
	switch {
	case t.work.isElsewhere(current):
		t.shell.Notice(t.say("editor.add_to_train"))
	case !current.isDirty() && t.work.problems(current).Errors() == 0, t.saveCurrent():
		t.OnTrain(current.situation.ID)
	}
}

// played returns how often each hand does anything but fold.
func played(situation *ranges.Situation) ranges.Grid {
	var grid ranges.Grid
	for class := range cards.Class(cards.NumClasses) {
		grid[class] = situation.Played(class)
	}
	return grid
}

// part is a range within a situation that can be taken elsewhere.
type part struct {
	name string
	grid ranges.Grid
}

// parts lists the sections that have hands, after all of them together unless there is just one.
func (t *Tab) parts() []part {
	situation := written(t.work.current.situation)
	var parts []part
	if len(situation.Sections) != 1 {
		parts = append(parts, part{t.say("editor.all_played"), played(situation)})
	}
	for _, section := range situation.Sections {
		parts = append(parts, part{t.shell.Text.Say(section.Play), section.Hands})
	}
	return parts
}

// sendToEquity asks which part to send, if there is a choice.
func (t *Tab) sendToEquity() {
	var items []*fyne.MenuItem
	for _, next := range t.parts() {
		items = append(items, fyne.NewMenuItem(next.name, func() { t.OnEquity(next.grid) }))
	}
	if len(items) == 1 {
		items[0].Action()
	} else {
		t.shell.PopUpMenu(t.view.side.equity, items)
	}
}
