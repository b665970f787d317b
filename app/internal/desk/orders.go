package desk

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/data/club"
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
func (t *Tab) order(command confirmable) { t.try(func() error { return t.give(command, nil) }) }

// orderSlow is order off the UI thread, for pairing and scheduling, which take a moment in a large event.
// Done may be nil, and is called only if the event is still on view.
func (t *Tab) orderSlow(command director.Command, done func()) {
	if t.working.Running() {
		return
	}
	s := t.state
	before, actor, live := s.bookmark, s.actor, s.livePage()
	shell.Start(t.shell, &t.working, func(context.Context) (club.Snapshot, error) {
		return s.club.Execute(before.Event, actor, command)
	}, func(after club.Snapshot, err error) {
		if t.report(err); err == nil {
			t.shell.Toast(t.shell.Text.Say(after.Row(after.Seq()).Summary))
		}
		if err == nil && s.Event == before.Event && done != nil {
			done()
		}
		if s.reload(); s.bookmark == before {
			s.follow(live)
		}
		if t.refresh(); !t.shell.Covered() {
			t.view.reveal()
			t.view.panel.focus()
		}
	})
	t.refresh()
}

// try does an action and reports its error. One that is refused for want of signing in is tried again once someone has.
func (t *Tab) try(action func() error) { t.reportOrRetry(action(), func() { t.try(action) }) }

func (t *Tab) report(err error) { t.reportOrRetry(err, func() {}) }

func (t *Tab) reportOrRetry(err error, retry func()) {
	if forbidden, ok := errors.AsType[director.ForbiddenError](err); ok {
		for keeper := range partsThat[host.Doorkeeper](t) {
			keeper.Forbid(forbidden, retry)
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
