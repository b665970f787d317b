package desk

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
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
	attempt := func(confirm bool) error {
		if err := t.state.execute(commands[confirm]); err != nil {
			return err
		}
		if done != nil {
			done()
		}
		t.refresh()
		t.announce(t.state.lastRow())
		return nil
	}
	err := attempt(false)
	if question, asks := errors.AsType[director.ConfirmError](err); asks {
		t.askToDiscard(question, func() error { return attempt(true) })
		return shell.ErrStayOpen
	}
	return err
}

// announce keeps to one line, as a taller toast would cover the page tabs and Undo. The foot of the page and the log have the rest.
func (t *Tab) announce(done tournament.Summary) {
	const width = 600
	message := t.shell.Text.Say(done)
	if done.Action == tournament.RecordedResult || done.Action == tournament.CorrectedResult {
		message = t.shell.Text.With("desk.result_taken", text.Args{"Number": strconv.Itoa(int(done.Match)), "Outcome": t.shell.Text.Say(done.Outcome())})
	}
	t.shell.Toast(widgets.Ellipsize(message, width, widgets.BodySize, fyne.TextStyle{}))
}

func (t *Tab) askToDiscard(question director.ConfirmError, proceed func() error) {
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
	t.shell.Confirm(title, strings.Join(append(lines, "", t.word("desk.can_undo")), "\n"), t.word("desk.go_ahead"), proceed)
}

// order is give for a button or a menu item, which has no field to show a refusal beside.
func (t *Tab) order(command confirmable) { t.try(func() error { return t.give(command, nil) }) }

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
