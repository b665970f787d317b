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

// giveSlow calls done or refused later, or neither if the desk cancels or will not confirm.
func (t *Tab) giveSlow(command confirmable, done func(), refused func(error)) {
	// Both are made now, so that the second means what the desk was asked about.
	unconfirmed, confirmed := command(false), command(true)
	t.executeWatched(unconfirmed, done, func(err error) {
		question, asks := errors.AsType[director.ConfirmError](err)
		if !asks {
			refused(err)
			return
		}
		t.askToDiscard(question, func() error {
			t.executeWatched(confirmed, done, refused)
			return nil
		})
	})
}

func (t *Tab) executeWatched(command director.Command, done func(), refused func(error)) {
	if t.working {
		return
	}
	type outcome struct {
		after club.Snapshot
		err   error
	}
	s := t.state
	before, actor, live := s.bookmark, s.actor, s.livePage()
	t.working = true
	shell.StartWaiting(t.shell, t.waitingTitle(command), func(ctx context.Context, report func(float64)) (outcome, error) {
		after, err := s.club.Execute(before.Event, actor, director.Watched{Command: command, Watch: func(share float64) error {
			report(share)
			return ctx.Err()
		}})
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

func (t *Tab) waitingTitle(command director.Command) string {
	if _, schedules := command.(director.Schedule); schedules {
		return t.word("courts.scheduling")
	}
	return t.word("desk.making_matches")
}
