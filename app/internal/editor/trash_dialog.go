package editor

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// trashDialog previews what is in the trash, to restore it or delete it for good.
type trashDialog struct {
	tab     *Tab
	dialog  *shell.OpenDialog
	trashed []library.Trashed
	chosen  *library.Trashed

	preview    *preview
	restoreAll *widgets.Button
}

func (t *Tab) showTrash() {
	work := func(context.Context, func(float64)) ([]library.Trashed, error) { return t.Library.InTrash() }
	shell.StartWaiting(t.shell, t.say("editor.trash"), work, func(trashed []library.Trashed) {
		if len(trashed) > 0 {
			(&trashDialog{tab: t, trashed: trashed, preview: newPreview(t.shell.Text)}).open()
			return
		}
		nothing := widgets.EmptyState(theme.DeleteIcon(), t.say("editor.trash_empty"), t.say("editor.trash_text"))
		t.shell.Show(shell.Dialog{Title: t.say("editor.trash"), Content: nothing, Size: fyne.NewSize(460, 300)})
	})
}

func (d *trashDialog) open() {
	t, files := d.tab, newPicker(d.tab, d.describe, d.choose)
	d.restoreAll = widgets.NewButton("", func() {
		d.dialog.Close()
		t.restore(d.companions()...)
	})
	d.dialog = t.shell.Show(shell.Dialog{
		Title: t.say("editor.trash"), Size: t.roomy(1000, 620), Content: d.preview.beside(files.content), Focus: files.query, OnKey: files.step,
		Extra:   []fyne.CanvasObject{widgets.NewIconButton(t.say("editor.empty_trash"), theme.DeleteIcon(), d.confirmEmptying), d.restoreAll},
		Confirm: t.say("editor.restore"),
		OnConfirm: func() error {
			t.restore(*d.chosen)
			return nil
		},
	})
	files.set(d.trashed)
}

// inItsPlace returns the library's version of a trashed situation, or nil.
func (d *trashDialog) inItsPlace(file library.Trashed) *ranges.Situation {
	entry, _ := d.tab.Library.Find(file.Situation.ID)
	return entry.Situation
}

func (d *trashDialog) describe(file library.Trashed) (widgets.ListRow, *ranges.Situation) {
	words := d.tab.shell.Text
	when := words.Date(file.When) + file.When.Format(" 15:04")
	line := widgets.ListRow{Title: file.Label, Detail: text.Dotted(when, file.Situation.Category), Tone: widgets.Muted}
	if d.inItsPlace(file) != nil {
		line.Figure = words.Text("editor.earlier_version")
	}
	return line, file.Situation
}

func (d *trashDialog) choose(file *library.Trashed) {
	together := 0
	if d.chosen = file; file == nil {
		d.preview.clear()
	} else {
		d.preview.show(file.Situation, d.inItsPlace(*file))
		together = len(d.companions())
	}
	d.restoreAll.SetText(d.tab.shell.Text.Count("editor.restore_together", together))
	widgets.SetVisible(d.restoreAll, together > 1)
	d.dialog.SetConfirm(d.tab.say("editor.restore"), file != nil)
}

// companions returns the chosen file and those that the same deletion or import put in the trash.
func (d *trashDialog) companions() []library.Trashed {
	return slices.DeleteFunc(slices.Clone(d.trashed), func(file library.Trashed) bool { return !file.When.Equal(d.chosen.When) })
}

func (d *trashDialog) confirmEmptying() {
	t := d.tab
	t.shell.Confirm(t.say("editor.empty_trash_title"), t.shell.Text.Count("editor.empty_trash_text", len(d.trashed)), t.say("editor.delete_for_good"), func() error {
		d.dialog.Close()
		t.emptyTrash()
		return nil
	})
}
