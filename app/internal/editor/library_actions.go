package editor

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/data/settings"
	"trebol/engine/ranges"
	"trebol/widgets"
)

func (t *Tab) create() { t.createTitled(t.say("editor.new_situation")) }

func (t *Tab) createTitled(title string) {
	category := t.say("editor.default_category")
	if t.work.current != nil {
		category = cmp.Or(t.work.current.situation.Category, category)
	}
	t.work.create(title, category, nil)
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
	t.page, t.shelf.query = detailsPage, ""
	t.opened()
	t.edited()
	t.shell.TypeOver(t.view.side.details.title.entry)
}

// blankNameError refuses to rename something to nothing.
type blankNameError struct{}

func (blankNameError) Error() string     { return "the name is blank" }
func (blankNameError) MessageID() string { return "editor.required" }

func (t *Tab) askForName(title, caption text.Key, initial string, named func(string)) {
	t.shell.Ask(shell.Prompt{
		Title: t.say(title), Caption: t.say(caption), Initial: initial, Confirm: t.say("editor.apply"),
		OnConfirm: func(name string) error {
			if name = strings.TrimSpace(name); name == "" {
				return blankNameError{}
			}
			named(name)
			return nil
		},
	})
}

// rename changes the title, and leaves the id so that training history stays. A file with no other edits is saved at once.
func (t *Tab) rename() {
	renamed := t.work.current
	t.askForName("editor.rename_title", "editor.field_title", renamed.situation.Title, func(title string) {
		if t.work.current != renamed {
			return // its file was deleted meanwhile
		}
		wasSaved := !renamed.isDirty()
		t.change(singleStep, func(situation *ranges.Situation) { situation.Title = title })
		if wasSaved {
			t.save()
		}
	})
}

// offerCategories gives an entry a menu of the library's categories, under its button or the down arrow.
func (t *Tab) offerCategories(entry *widgets.Entry) {
	drop := func() {
		var items []*fyne.MenuItem
		for _, category := range categoriesOf(t.shelf.entries) {
			label := widgets.Ellipsize(category, 360, widgets.BodySize, fyne.TextStyle{})
			items = append(items, fyne.NewMenuItem(label, func() { entry.SetText(category) }))
		}
		if len(items) > 0 && !entry.Disabled() {
			t.shell.PopUpMenu(entry, items)
		}
	}
	entry.ActionItem = widgets.NewQuietButton("", theme.MenuDropDownIcon(), drop)
	entry.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyDown {
			drop()
		}
		return key == fyne.KeyDown
	}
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

func (t *Tab) tickListed() {
	t.shelf.toggle(pathsOf(t.shelf.matching(t.shelf.query)))
	t.view.shelf.refresh()
}
