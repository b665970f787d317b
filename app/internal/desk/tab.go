// Package desk is the Tournaments tab: events, entries, draws, tables and the score box.
package desk

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/bell"
	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/data/settings"
)

const lastBookmark settings.Memory[bookmark] = "desk"

// Tab is the Tournaments tab.
type Tab struct {
	shell *shell.Shell
	state *state
	parts []host.Part
	view  *view // nil until the tab is first shown

	working     bool                        // a slow command holds the club, so that reading it would freeze the window
	stopTicking func()                      // nil unless a round clock is running
	ring        func(context.Context) error // sounds the end of a round
	unsubscribe func()
}

// New returns the tab. It reads nothing until it is shown.
func New(s *shell.Shell, events *club.Club) *Tab {
	t := &Tab{shell: s, ring: bell.Ring, state: &state{
		club: events, now: s.Now, courtsMode: liveMode, bookmark: lastBookmark.Recall(s.Settings),
		clocks: slices.DeleteFunc(keptClocks.Recall(s.Settings), func(clock *roundClock) bool { return clock == nil }),
	}}
	t.keepTime()
	t.parts = newParts(hosted{t})
	t.unsubscribe = events.Subscribe(func(club.EventID) { s.Post(t.catchUp) })
	return t
}

// Build implements shell.Tab.
func (t *Tab) Build() fyne.CanvasObject {
	t.state.reload()
	t.view = newView(t)
	t.refresh()
	return t.view.root
}

// SetShown implements shell.VisibilityWatcher. Times on view may have run on meanwhile.
func (t *Tab) SetShown(shown bool) {
	if shown {
		t.refresh()
	}
}

// Close implements shell.Closer.
func (t *Tab) Close() {
	t.unsubscribe()
	for closer := range partsThat[shell.Closer](t) {
		closer.Close()
	}
}

// catchUp shows changes made elsewhere, as from the command line.
func (t *Tab) catchUp() {
	if t.view != nil && !t.working {
		t.state.reload()
		for part := range partsThat[host.Reloader](t) {
			part.Reload()
		}
		t.refresh()
	}
}

func (t *Tab) refresh() {
	lastBookmark.Remember(t.shell.Settings, t.state.bookmark)
	for _, part := range t.parts {
		part.Show()
	}
	t.keepTime()
	t.view.show()
}

// change makes a change to what is on view, brings the selection into sight and puts the cursor where typing goes next.
func (t *Tab) change(apply func()) {
	apply()
	t.refresh()
	t.view.reveal()
	t.view.panel.focus()
}

func (t *Tab) word(key text.Key) string { return t.shell.Text.Text(key) }

// Accepts implements shell.FileOpener.
func (t *Tab) Accepts(path string) bool { return t.openerOf(path) != nil || isList(path) }

// isList takes old and foreign spreadsheets too, so as to say how to save them.
func isList(path string) bool {
	return shell.HasExtension(path, append(listExtensions(), ".xls", ".ods")...)
}

// OpenFiles implements shell.FileOpener.
func (t *Tab) OpenFiles(paths []string) {
	t.takeFirst(paths, func(path string) {
		if opener := t.openerOf(path); opener != nil {
			opener.OpenFiles([]string{path})
		} else {
			t.openList(path)
		}
	})
}

// takeFirst opens one of several files, and says that the others were left.
func (t *Tab) takeFirst(paths []string, open func(path string)) {
	open(paths[0])
	if len(paths) > 1 {
		t.shell.Notice(t.word("desk.one_file"))
	}
}
