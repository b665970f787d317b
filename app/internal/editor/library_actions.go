package editor

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/data/settings"
	"trebol/engine/ranges"
	"trebol/widgets"
)

func (t *Tab) create() {
	category := t.say("editor.default_category")
	if t.work.current != nil {
		category = cmp.Or(t.work.current.situation.Category, category)
	}
	t.work.create(t.say("editor.new_situation"), category, nil)
	t.created()
}

func (t *Tab) duplicate() {
	original := t.work.current
	title := t.shell.Text.With("editor.copy_of", text.Args{"Name": original.situation.Title})
	t.work.create(title, original.situation.Category, original.file)
	t.created()
}

// created shows a new document with its title ready to be typed over.
func (t *Tab) created() {
	t.page = detailsPage
	t.opened()
	t.edited()
	title := t.view.side.details.title.entry
	t.shell.Focus(title)
	title.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// emptyTitleError refuses to rename a situation to nothing.
type emptyTitleError struct{}

func (emptyTitleError) Error() string     { return "the title is empty" }
func (emptyTitleError) MessageID() string { return "editor.required" }

// rename changes the title, and leaves the id so that training history stays. A file with no other edits is saved at once.
func (t *Tab) rename() {
	t.shell.Ask(shell.Prompt{
		Title: t.say("editor.rename_title"), Caption: t.say("editor.field_title"), Initial: t.work.current.situation.Title, Confirm: t.say("editor.apply"),
		OnConfirm: func(title string) error {
			if strings.TrimSpace(title) == "" {
				return emptyTitleError{}
			}
			t.ifOpen(func() {
				wasSaved := !t.work.current.isDirty()
				t.change(singleStep, func(situation *ranges.Situation) { situation.Title = title })
				if wasSaved {
					t.save()
				}
			})()
			return nil
		},
	})
}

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

func (t *Tab) openFirst(entries []library.Entry) {
	if len(entries) > 0 {
		t.shelf.query = ""
		t.open(entries[0].Path)
	}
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
		return container.NewBorder(nil, nil, nil, widgets.Row(when, widget.NewButton(t.say("editor.restore"), nil)), widgets.NewText("", widgets.Style{Truncate: true}))
	}
	list := widget.NewList(func() int { return len(trashed) }, newRow, func(index widget.ListItemID, object fyne.CanvasObject) {
		file, parts := trashed[index], object.(*fyne.Container).Objects
		right := parts[1].(*fyne.Container).Objects
		parts[0].(*widgets.Text).SetText(file.Label)
		right[0].(*widgets.Text).SetText(t.shell.Text.Date(file.When) + file.When.Format(" 15:04"))
		right[1].(*widget.Button).OnTapped = func() { chosen(file) }
		object.Refresh()
	})
	list.HideSeparators = true
	return list
}

func (t *Tab) chooseFolder() {
	t.shell.ChooseFolder(t.shell.Text.With("editor.folder_title", text.Args{"Name": filepath.Base(t.Library.Folder())}), func(folder string) {
		work := func(ctx context.Context, _ func(float64)) (int, error) {
			if err := t.Library.SetFolder(ctx, folder); err != nil {
				return 0, err
			}
			return len(t.Library.Entries()), t.shell.Settings.Change(func(preferences *settings.Preferences) { preferences.Library = t.Library.Folder() })
		}
		shell.StartWaiting(t.shell, t.say("editor.loading"), work, func(count int) {
			t.shell.Toast(filepath.Base(folder) + ": " + t.shell.Text.Count("editor.situations", count))
		})
	})
}
