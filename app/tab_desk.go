package app

import (
	"context"
	"time"

	"trebol/app/internal/desk"
	"trebol/app/internal/shell"
	"trebol/data/club"
)

// watchInterval is how soon a result entered on the command line shows in the window.
const watchInterval = time.Second

func (w *window) newDesk() shell.Tab {
	events := club.New(w.db, club.Options{})
	w.shell.Follow(func(ctx context.Context) {
		// Without the watcher the desk still catches up at its next command.
		if stop, err := events.Watch(watchInterval); err == nil {
			<-ctx.Done()
			_ = stop()
		}
	})
	return desk.New(w.shell, events)
}
