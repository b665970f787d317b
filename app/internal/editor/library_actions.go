package editor

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/data/settings"
	"trebol/engine/ranges"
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

func (t *Tab) openFirst(entries []library.Entry) {
	if len(entries) > 0 {
		t.shelf.query = ""
		t.open(entries[0].Path)
	}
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

func (t *Tab) tickCurrent() {
	if entry, inLibrary := t.Library.At(t.work.current.path); inLibrary {
		t.shelf.toggle([]string{entry.Path})
		t.view.shelf.refresh()
	}
}
