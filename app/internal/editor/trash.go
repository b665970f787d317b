package editor

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/data/library"
	"trebol/widgets"
)

func (t *Tab) deleteCurrent() {
	current := t.work.current
	switch _, inLibrary := t.Library.At(current.path); {
	case inLibrary:
		t.trash([]string{current.path})
	case current.saved == nil:
		t.discard()
	default:
		t.shell.Notice(t.say("editor.is_elsewhere"))
	}
}

// trash moves files to the trash. Their unsaved edits stay open, so nothing is lost with them.
func (t *Tab) trash(paths []string) {
	if current := t.work.current; current != nil && slices.Contains(paths, current.path) {
		after, _ := t.shelf.neighbour(current.path, 1)
		if after == current.path {
			after, _ = t.shelf.neighbour(current.path, -1)
		}
		lastFile.Remember(t.shell.Settings, after)
	}
	work := func(context.Context, func(float64)) ([]library.Trashed, error) { return t.Library.Trash(paths...) }
	shell.StartWaiting(t.shell, t.say("editor.delete"), work, func(trashed []library.Trashed) {
		t.shell.ToastWithAction(t.shell.Text.Count("editor.trashed", len(trashed)), t.say("common.undo"), func() { t.restore(trashed...) })
	})
}

func (t *Tab) restore(trashed ...library.Trashed) {
	work := func(context.Context, func(float64)) ([]library.Entry, error) { return t.Library.Restore(trashed...) }
	shell.StartWaiting(t.shell, t.say("editor.restore"), work, func(restored []library.Entry) {
		t.openFirst(restored)
		t.shell.Toast(t.shell.Text.Count("editor.restored", len(restored)))
	})
}

func (t *Tab) showTrash() {
	work := func(context.Context, func(float64)) ([]library.Trashed, error) { return t.Library.InTrash() }
	shell.StartWaiting(t.shell, t.say("editor.trash"), work, func(trashed []library.Trashed) {
		var dialog *shell.OpenDialog
		var content fyne.CanvasObject = widgets.EmptyState(theme.DeleteIcon(), t.say("editor.trash_empty"), t.say("editor.trash_text"))
		if len(trashed) > 0 {
			content = t.trashList(trashed, func(chosen library.Trashed) {
				dialog.Close()
				t.restore(chosen)
			})
		}
		dialog = t.shell.Show(shell.Dialog{Title: t.say("editor.trash"), Content: content, Size: fyne.NewSize(640, 440)})
	})
}

func (t *Tab) trashList(trashed []library.Trashed, chosen func(library.Trashed)) fyne.CanvasObject {
	newRow := func() fyne.CanvasObject {
		when := widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted})
		return container.NewBorder(nil, nil, nil, widgets.Row(when, widgets.NewButton(t.say("editor.restore"), nil)), widgets.NewText("", widgets.Style{Truncate: true}))
	}
	list := widgets.NewList(func() int { return len(trashed) }, newRow, func(index widget.ListItemID, object fyne.CanvasObject) {
		file, parts := trashed[index], object.(*fyne.Container).Objects
		right := parts[1].(*fyne.Container).Objects
		parts[0].(*widgets.Text).SetText(file.Label)
		right[0].(*widgets.Text).SetText(t.shell.Text.Date(file.When) + file.When.Format(" 15:04"))
		right[1].(*widgets.Button).OnTapped = func() { chosen(file) }
		object.Refresh()
	})
	return list
}
