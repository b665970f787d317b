package editor

import (
	"context"
	"slices"

	"trebol/app/internal/shell"
	"trebol/data/library"
)

func (t *Tab) deleteCurrent() {
	current := t.work.current
	switch _, inLibrary := t.Library.At(current.path); {
	case inLibrary:
		t.trash([]string{current.path})
	case t.work.isElsewhere(current):
		t.shell.Notice(t.say("editor.is_elsewhere"))
	default:
		t.discard() // it has no file, so its edits are all there is
	}
}

func (t *Tab) trashTicked() { t.trash(pathsOf(t.shelf.tickedEntries())) }

// trash moves files to the trash. Their unsaved edits stay open, so nothing is lost with them.
func (t *Tab) trash(paths []string) {
	if current := t.work.current; current != nil && slices.Contains(paths, current.path) {
		lastFile.Remember(t.shell.Settings, t.shelf.survivor(current.path, paths))
	}
	work := func(context.Context, func(float64)) ([]library.Trashed, error) { return t.Library.Trash(paths...) }
	shell.StartWaiting(t.shell, t.say("editor.delete"), work, func(trashed []library.Trashed) {
		t.offerUndo(t.shell.Text.Count("editor.trashed", len(trashed)), func() { t.restore(trashed...) })
	})
}

func (t *Tab) restore(trashed ...library.Trashed) {
	work := func(context.Context, func(float64)) ([]library.Entry, error) { return t.Library.Restore(trashed...) }
	shell.StartWaiting(t.shell, t.say("editor.restore"), work, func(restored []library.Entry) {
		t.openFirst(restored)
		t.shell.Toast(t.shell.Text.Count("editor.restored", len(restored)))
	})
}

func (t *Tab) emptyTrash() {
	work := func(context.Context, func(float64)) (struct{}, error) { return struct{}{}, t.Library.EmptyTrash() }
	shell.StartWaiting(t.shell, t.say("editor.trash"), work, func(struct{}) {
		t.undoCommand = nil
		t.shell.Toast(t.say("editor.trash_empty"))
	})
}
