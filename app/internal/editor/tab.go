// Package editor is the Ranges tab: the library, the grid that is painted, and the Markdown beside it.
package editor

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/data/settings"
	"trebol/engine/ranges"
)

const (
	lastFile settings.Memory[string] = "range_file"
	// draftDelay is the most work that a crash can lose.
	draftDelay = time.Second
)

// Options is what the tab needs from the rest of the program.
type Options struct {
	Library *library.Library
	// OnTrain starts a drill on a situation of the library.
	OnTrain func(ranges.SituationID)
	// OnEquity takes a range to the calculator.
	OnEquity func(ranges.Grid)
}

// Tab is the Ranges tab.
type Tab struct {
	Options

	shell *shell.Shell
	work  *workspace
	shelf *shelf
	brush brush
	page  page
	// view is nil until the tab is first built.
	view *view

	// undoCommand takes back the last command on the library, until something is edited or opened.
	undoCommand func()

	draftIsDue, draftsFail bool
	// saving is set while the library changes for a document that has yet to hear of it.
	saving bool
}

// New returns the tab. It reads nothing until it is built.
func New(s *shell.Shell, options Options) *Tab {
	return &Tab{
		Options: options, shell: s, shelf: newShelf(), page: detailsPage,
		work:  &workspace{library: options.Library, drafts: library.DraftsIn(s.Settings.DataFolder())},
		brush: brush{tool: sectionTool, frequency: ranges.Always},
	}
}

// Build implements shell.Tab.
func (t *Tab) Build() fyne.CanvasObject {
	first := t.view == nil
	buildView(t)
	if first {
		t.Library.Subscribe(func() { t.shell.Post(t.libraryChanged) })
		t.recoverDrafts()
	}
	t.libraryChanged()
	t.view.shelf.reveal()
	return t.view.content
}

func (t *Tab) recoverDrafts() {
	if err := t.work.recoverDrafts(); err != nil {
		t.shell.Notice(t.shell.Text.Error(err))
	} else if count := len(t.work.dirty()); count > 0 {
		t.shell.Notice(t.shell.Text.Count("editor.recovered", count))
	}
}

func (t *Tab) open(path string) {
	t.work.open(path)
	t.opened()
}

// opened brings the view round to the document that has just become the current one.
func (t *Tab) opened() {
	current := t.work.current
	t.undoCommand, t.shelf.heading = nil, nil
	t.keepInView()
	if !current.isPaintable() {
		t.page = markdownPage
	}
	t.brush.section, t.brush.mix = 0, nil
	if t.brush.tool == mixTool {
		t.brush.tool = sectionTool
	}
	if t.view != nil {
		t.view.refreshAll()
		t.view.shelf.reveal()
	}
}

func (t *Tab) libraryChanged() {
	if t.saving {
		return
	}
	wasEmpty := len(t.shelf.entries) == 0
	t.shelf.setEntries(t.Library.Entries())
	if t.work.catchUp() {
		t.shell.Notice(t.shell.Text.With("editor.reloaded", text.Args{"Name": t.work.current.label()}))
	}
	if path := t.startingPath(); t.work.current == nil && path != "" {
		t.open(path)
		return
	}
	if wasEmpty && t.work.current != nil {
		t.keepInView() // a recovered draft was open before the library had loaded
		defer t.view.shelf.reveal()
	}
	t.view.refreshAll()
}

// startingPath returns the file to show when none is: the last one, or else the first open of the library.
func (t *Tab) startingPath() string {
	if entry, found := t.Library.At(lastFile.Recall(t.shell.Settings)); found {
		return entry.Path
	}
	best, bestRank := "", -1
	for _, entry := range t.shelf.entries {
		rank := 0
		if !entry.IsBroken() {
			rank = 1
		}
		if rank == 1 && entry.Situation.Line == "" && entry.Situation.EV == nil {
			rank = 2
		}
		if rank > bestRank {
			best, bestRank = entry.Path, rank
		}
	}
	return best
}

// change edits the current situation.
func (t *Tab) change(name run, edit func(*ranges.Situation)) {
	t.edit(func(current *document) { current.change(name, edit) })
}

// edit does something to the current document, if there is one, and shows the outcome.
func (t *Tab) edit(action func(*document)) {
	if t.work.current != nil {
		action(t.work.current)
		t.edited()
	}
}

func (t *Tab) edited() {
	t.undoCommand = nil
	t.view.refreshDocument()
	if t.draftIsDue {
		return
	}
	t.draftIsDue = true
	t.shell.After(draftDelay, func() {
		err := t.work.keepDrafts()
		if err != nil && !t.draftsFail {
			t.shell.Notice(t.shell.Text.With("editor.no_drafts", text.Args{"Cause": t.shell.Text.Error(err)}))
		}
		t.draftIsDue, t.draftsFail = false, err != nil
	})
}

// offerUndo tells of a command that is in no document's history. The toast's button or Undo takes it back.
func (t *Tab) offerUndo(message string, undo func()) {
	once := sync.OnceFunc(func() {
		t.undoCommand = nil
		undo()
	})
	t.undoCommand = once
	t.view.refreshDocument()
	t.shell.ToastWithAction(message, t.say("common.undo"), once)
}

// Undo implements shell.Undoer.
func (t *Tab) Undo() {
	if t.undoCommand != nil {
		t.undoCommand()
	} else {
		t.edit((*document).undo)
	}
}

// Redo implements shell.Undoer.
func (t *Tab) Redo() { t.edit((*document).redo) }

// Close implements shell.Closer.
func (t *Tab) Close() {
	_ = t.work.keepDrafts() // there is no window left to say it in
}

func (t *Tab) say(key text.Key) string { return t.shell.Text.Text(key) }
