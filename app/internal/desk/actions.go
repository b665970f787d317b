package desk

import (
	"strconv"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// Undo implements shell.Undoer.
func (t *Tab) Undo() { t.takeBack(director.Undo{}) }

// Redo implements shell.Undoer.
func (t *Tab) Redo() { t.takeBack(director.Redo{}) }

func (t *Tab) takeBack(command director.Command) {
	if t.state.event.Event != nil {
		t.report(t.give(plainly(command), nil)) // never retried: whoever signs in has another last change
	}
}

func (t *Tab) advance() { t.advanceCategory(t.state.Category) }

func (t *Tab) advanceCategory(id tournament.CategoryID) {
	s := t.state
	t.orderSlow(plainly(director.Advance{Category: id}), func() {
		if s.Category == id {
			s.deselect()
			s.round = 0
		}
	})
}

// openFound does what Enter means in the search: it opens the first match listed,
// or the entrant named if there is none or the page is Entries.
func (t *Tab) openFound() {
	if named := t.state.namedEntrants(); len(named) > 0 && (t.state.swapping || t.state.Page == entriesPage || len(t.state.queue()) == 0) {
		t.chooseEntrant(named[0])
		return
	}
	t.change(func() { t.state.stepThroughQueue(1) })
}

func (t *Tab) chooseMatch(number tournament.MatchNumber) {
	t.change(func() { t.state.selectMatch(number, 0) })
}

// chooseEntrant opens an entrant's card, or ends a swap that was waiting for its second entrant.
func (t *Tab) chooseEntrant(id tournament.EntrantID) {
	if s := t.state; s.swapping {
		t.orderSlow(plainly(director.Swap{Category: s.Category, First: s.entrant, Second: id}), s.deselect)
		return
	}
	t.change(func() { t.state.selectEntrant(id) })
}

func (t *Tab) drawLots() {
	// A quarter of the field is the usual number of seeds.
	seeded := strconv.Itoa(len(t.state.category().Entrants) / 4)
	category := t.state.Category
	t.askNumber(shell.Prompt{Title: t.title("desk.draw_lots"), Caption: t.word("desk.seeds_to_keep"), Initial: seeded, Confirm: t.word("desk.draw_rest")},
		func(seeded int, confirm bool) director.Command {
			return director.DrawLots{Category: category, Seeded: seeded, Confirm: confirm}
		})
}

func (t *Tab) redraw() {
	t.orderSlow(func(confirm bool) director.Command {
		return director.Draw{Category: t.state.Category, Confirm: confirm}
	}, nil)
}

func (t *Tab) clearDraw() {
	t.order(func(confirm bool) director.Command {
		return director.ClearDraw{Category: t.state.Category, Confirm: confirm}
	})
}

// askNumber asks for the number that a change of seeds needs.
func (t *Tab) askNumber(prompt shell.Prompt, command func(number int, confirm bool) director.Command) {
	prompt.OnConfirm = func(answer string) error {
		number, err := wholeNumber(answer)
		if err == nil {
			t.orderSlow(func(confirm bool) director.Command { return command(number, confirm) }, nil)
		}
		return err
	}
	t.shell.Ask(prompt)
}

// title is a command's label without the ellipsis that promised a dialog.
func (t *Tab) title(label text.Key) string { return host.Title(hosted{t}, label) }

func (t *Tab) askName(title text.Key, name string, command func(name string) director.Command) {
	t.shell.Ask(shell.Prompt{
		Title: t.title(title), Caption: t.word("desk.name"), Initial: name, Confirm: t.word("common.save"),
		OnConfirm: func(name string) error { return t.give(plainly(command(name)), nil) },
	})
}

func (t *Tab) renameCategory() {
	c := t.state.category()
	t.askName("desk.rename_category", c.Name, func(name string) director.Command { return director.RenameCategory{Category: c.ID, Name: name} })
}

func (t *Tab) removeCategory() {
	event := t.state.Event
	if err := t.give(plainly(director.RemoveCategory{Category: t.state.Category}), nil); err != nil {
		t.report(err)
		return
	}
	removal := director.Undo{Seq: t.state.event.Seq()}
	t.shell.ToastWithAction(t.shell.Text.Say(t.state.lastRow()), t.word("common.undo"), func() {
		t.state.openEvent(event)
		t.takeBack(removal)
	})
}

// goToEvent is the sidebar for the keyboard, and for a club with more events than that shows.
func (t *Tab) goToEvent() {
	var dialog *shell.OpenDialog
	list, search := widgets.NewPickList(), widgets.NewEntry(t.word("desk.name"))
	search.OnKey, search.OnChanged = list.TakeKey, func(query string) {
		var rows []widgets.SheetRow
		for _, event := range t.state.events {
			if tournament.Mentions(event.Name, query) {
				rows = append(rows, widgets.SheetRow{Cells: []widgets.SheetCell{nameCell(event.Name)}, Selected: event.ID == t.state.Event, OnTapped: func() {
					dialog.Close()
					t.change(func() { t.state.openEvent(event.ID) })
				}})
			}
		}
		if len(rows) == 0 {
			rows = append(rows, headerRow(nameCell(t.word("desk.nothing_found"))))
		}
		list.SetRows(rows)
	}
	dialog = t.shell.Show(shell.Dialog{
		Title: t.title("desk.go_to_event"), Size: fyne.NewSize(620, 460), Focus: search, OnKey: list.TakeKey,
		Content: widgets.Border(spaced(search, 0, 0, widgets.Gap/2), nil, nil, nil, list),
	})
	search.OnChanged("")
}

func (t *Tab) renameEvent() {
	if event := t.state.event.Event; event != nil {
		t.askName("desk.rename_event", event.Name, func(name string) director.Command { return director.RenameEvent{Name: name} })
	}
}

func (t *Tab) deleteEvent() {
	s, id := t.state, t.state.Event
	if !s.listed(id) {
		return
	}
	name := text.Args{"Name": s.eventName()}
	t.shell.Confirm(t.title("desk.delete_event"), t.shell.Text.With("desk.delete_question", name), t.word("desk.delete"), func() error {
		if err := s.club.Delete(id, s.actor); err != nil {
			return err
		}
		t.catchUp()
		t.shell.ToastWithAction(t.shell.Text.With("desk.deleted", name), t.word("common.undo"), func() {
			t.report(s.club.Restore(id, s.actor))
			t.change(func() { s.openEvent(id) })
		})
		return nil
	})
}
