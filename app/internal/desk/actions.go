package desk

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

// confirmable makes a command that the director may first send back for confirming.
type confirmable func(confirm bool) director.Command

func plainly(command director.Command) confirmable {
	return func(bool) director.Command { return command }
}

// give executes a command and then calls done, which may be nil. If the command would discard something it asks first,
// and returns shell.ErrStayOpen meanwhile. Any other error is for the caller to show beside its cause.
func (t *Tab) give(command confirmable, done func()) error {
	// Both are made now, so that the second means what the desk was asked about.
	commands := map[bool]director.Command{false: command(false), true: command(true)}
	return t.attempt(func(confirm bool) error { return t.state.execute(commands[confirm]) }, done)
}

// attempt is give for any work that adds a row to the event's log.
func (t *Tab) attempt(work func(confirm bool) error, done func()) error {
	attempt := func(confirm bool) error {
		if err := work(confirm); err != nil {
			return err
		}
		if done != nil {
			done()
		}
		t.refresh()
		t.shell.Toast(t.shell.Text.Say(t.state.lastRow()))
		return nil
	}
	err := attempt(false)
	question, asks := errors.AsType[director.ConfirmError](err)
	if !asks {
		return err
	}
	const listed = 8
	lines := []string{t.shell.Text.Say(question)}
	for _, lost := range question.Results[:min(len(question.Results), listed)] {
		lines = append(lines, "•  "+t.shell.Text.Say(lost))
	}
	if more := len(question.Results) - listed; more > 0 {
		lines = append(lines, t.shell.Text.Count("desk.and_more", more))
	}
	title := t.word("desk.confirm_clear")
	if question.Redraw {
		title = t.word("desk.confirm_redraw")
	}
	t.shell.Confirm(title, strings.Join(append(lines, "", t.word("desk.can_undo")), "\n"), t.word("desk.go_ahead"),
		func() error { return attempt(true) })
	return shell.ErrStayOpen
}

// order is give for a button or a menu item, which has no field to show a refusal beside.
func (t *Tab) order(command confirmable) { t.report(t.give(command, nil)) }

func (t *Tab) report(err error) {
	if forbidden, ok := errors.AsType[director.ForbiddenError](err); ok {
		for keeper := range partsThat[host.Doorkeeper](t) {
			keeper.Forbid(forbidden)
		}
	} else if _, refused := errors.AsType[director.Refusal](err); refused {
		t.shell.Notice(t.shell.Text.Error(err))
	} else if err != nil && !errors.Is(err, shell.ErrStayOpen) {
		t.shell.Fail(err)
	}
}

// ask gives the command that a one-line answer makes.
func (t *Tab) ask(prompt shell.Prompt, command func(answer string) (confirmable, error)) {
	prompt.OnConfirm = func(answer string) error {
		made, err := command(answer)
		if err == nil {
			err = t.give(made, nil)
		}
		if errors.Is(err, shell.ErrStayOpen) {
			return nil // the question takes the prompt's place
		}
		return err
	}
	t.shell.Ask(prompt)
}

// numberError reports text that should have been a number.
type numberError struct{}

func (numberError) Error() string     { return "not a whole number" }
func (numberError) MessageID() string { return "desk.not_a_number" }

func wholeNumber(typed string) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || number < 0 {
		return 0, numberError{}
	}
	return number, nil
}

func (t *Tab) askNumber(prompt shell.Prompt, command func(number int, confirm bool) director.Command) {
	t.ask(prompt, func(answer string) (confirmable, error) {
		number, err := wholeNumber(answer)
		return func(confirm bool) director.Command { return command(number, confirm) }, err
	})
}

// Undo implements shell.Undoer.
func (t *Tab) Undo() { t.takeBack(director.Undo{}) }

// Redo implements shell.Undoer.
func (t *Tab) Redo() { t.takeBack(director.Redo{}) }

func (t *Tab) takeBack(command director.Command) {
	if t.state.event.Event != nil {
		t.order(plainly(command))
	}
}

func (t *Tab) advance() { t.advanceCategory(t.state.Category) }

// advanceCategory works off the UI thread, because pairing a large Swiss round takes a moment.
func (t *Tab) advanceCategory(id tournament.CategoryID) {
	if t.advancing.Running() {
		return
	}
	s := t.state
	event, actor, command, live := s.Event, s.actor, director.Advance{Category: id}, s.livePage()
	shell.Start(t.shell, &t.advancing, func(context.Context) (club.Snapshot, error) {
		return s.club.Execute(event, actor, command)
	}, func(advanced club.Snapshot, err error) {
		if t.report(err); err == nil {
			t.shell.Toast(t.shell.Text.Say(advanced.Row(advanced.Seq()).Summary))
		}
		t.change(func() {
			if err == nil && s.Event == event && s.Category == command.Category {
				s.deselect()
				s.round = 0
				s.follow(live)
			}
		})
	})
	t.view.banner.show()
}

// openFound does what Enter means in the search: it opens the first match listed, or failing that the entrant named.
func (t *Tab) openFound() {
	if named := t.state.namedEntrants(); len(named) > 0 && (t.state.swapping || len(t.state.queue()) == 0) {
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
		t.report(t.give(plainly(director.Swap{Category: s.Category, First: s.entrant, Second: id}), s.deselect))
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
	t.order(func(confirm bool) director.Command {
		return director.Draw{Category: t.state.Category, Confirm: confirm}
	})
}

func (t *Tab) clearDraw() {
	t.order(func(confirm bool) director.Command {
		return director.ClearDraw{Category: t.state.Category, Confirm: confirm}
	})
}

// title is a command's label without the ellipsis that promised a dialog.
func (t *Tab) title(label text.Key) string { return strings.TrimSuffix(t.word(label), "…") }

func (t *Tab) askName(title text.Key, name string, command func(name string) director.Command) {
	t.ask(shell.Prompt{Title: t.title(title), Caption: t.word("desk.name"), Initial: name, Confirm: t.word("common.save")},
		func(name string) (confirmable, error) { return plainly(command(name)), nil })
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

func (t *Tab) renameEvent() {
	if event := t.state.event.Event; event != nil {
		t.askName("desk.rename_event", event.Name, func(name string) director.Command { return director.RenameEvent{Name: name} })
	}
}

func (t *Tab) deleteEvent() {
	s, id := t.state, t.state.Event
	if s.event.Event == nil {
		return
	}
	name := text.Args{"Name": s.event.Event.Name}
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
