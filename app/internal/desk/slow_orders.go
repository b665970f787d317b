package desk

import (
	"context"
	"errors"

	"trebol/app/internal/shell"
	"trebol/data/club"
	"trebol/tournament/director"
)

// A command that makes matches may have to pair and schedule them, which in a large event takes a while.
// Those are given off the UI thread, with progress and Cancel.

// orderSlow is order for such a command. Done may be nil.
func (t *Tab) orderSlow(command confirmable, done func()) { t.giveSlow(command, done, t.report) }

// submitSlow is for a dialog's OnConfirm. The dialog stays open until the command is taken, and shows why if it is not.
func (t *Tab) submitSlow(dialog *shell.OpenDialog, command confirmable) error {
	t.giveSlow(command, dialog.Close, dialog.SetError)
	return shell.ErrStayOpen
}

// slowWork adds a row to the event's log. It runs off the UI thread, so it must not read what is on view.
type slowWork func(confirm bool, watch director.Watch) (club.Snapshot, error)

// giveSlow calls done or refused later, or neither if the desk cancels or will not confirm.
func (t *Tab) giveSlow(command confirmable, done func(), refused func(error)) {
	// Both are made now, so that the second means what the desk was asked about.
	commands := map[bool]director.Command{false: command(false), true: command(true)}
	title := t.word("desk.making_matches")
	if _, schedules := commands[false].(director.Schedule); schedules {
		title = t.word("courts.scheduling")
	}
	events, event, actor := t.state.club, t.state.Event, t.state.actor
	t.attemptSlow(title, func(confirm bool, watch director.Watch) (club.Snapshot, error) {
		return events.Execute(event, actor, director.Watched{Command: commands[confirm], Watch: watch})
	}, done, refused)
}

// attemptSlow is giveSlow for any work.
func (t *Tab) attemptSlow(title string, work slowWork, done func(), refused func(error)) {
	t.watch(title, work, false, done, func(err error) {
		question, asks := errors.AsType[director.ConfirmError](err)
		if !asks {
			refused(err)
			return
		}
		t.askToDiscard(question, func() error {
			t.watch(title, work, true, done, refused)
			return nil
		})
	})
}

func (t *Tab) watch(title string, work slowWork, confirm bool, done func(), refused func(error)) {
	if t.working {
		return
	}
	type outcome struct {
		after club.Snapshot
		err   error
	}
	s := t.state
	before, live := s.bookmark, s.livePage()
	t.working = true
	shell.StartWaiting(t.shell, title, func(ctx context.Context, report func(float64)) (outcome, error) {
		after, err := work(confirm, func(share float64) error {
			report(share)
			return ctx.Err()
		})
		return outcome{after, err}, nil
	}, func(result outcome) {
		t.working = false
		if s.bookmark == before {
			s.follow(live)
		}
		switch {
		case errors.Is(result.err, context.Canceled):
			t.shell.Notice(t.word("desk.cancelled"))
		case result.err != nil:
			refused(result.err)
		default:
			t.announce(result.after.Row(result.after.Seq()).Summary)
			if done != nil {
				done()
			}
		}
		if t.catchUp(); !t.shell.Covered() {
			t.view.reveal()
			t.view.panel.focus()
		}
	})
}
