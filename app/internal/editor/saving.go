package editor

import (
	"cmp"
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/data/library"
	"trebol/widgets"
)

// saveEach saves what it can, and returns why the rest could not be.
func (t *Tab) saveEach(documents ...*document) error {
	var failures error
	t.saving = true
	for _, open := range documents {
		failures = errors.Join(failures, t.work.save(open))
	}
	t.saving = false
	if t.work.current != nil {
		t.keepInView()
	}
	t.libraryChanged()
	return errors.Join(failures, t.work.keepDrafts())
}

// keepInView opens the category of the current file, and remembers the file for the next start.
func (t *Tab) keepInView() {
	if entry, inLibrary := t.Library.At(t.work.current.path); inLibrary {
		t.shelf.expanded[entry.Situation.Category] = true
		lastFile.Remember(t.shell.Settings, entry.Path)
	}
}

// saveCurrent saves the current document and reports whether that worked. If not, it has said why.
func (t *Tab) saveCurrent() bool {
	err := t.saveEach(t.work.current)
	_, isInvalid := errors.AsType[library.InvalidError](err)
	_, isOutdated := errors.AsType[library.ChangedOutsideError](err)
	switch {
	case isInvalid:
		t.shell.Notice(t.say("editor.kept_as_draft"))
	case isOutdated:
		t.shell.Notice(t.say("editor.choose_a_version"))
		t.view.focusBanner()
	case err != nil:
		t.shell.Fail(err)
	}
	t.view.shelf.reveal()
	return err == nil
}

func (t *Tab) save() {
	if t.saveCurrent() {
		t.shell.Toast(t.say("editor.saved"))
	}
}

func (t *Tab) saveAll() {
	dirty := t.work.dirty()
	if len(dirty) == 0 {
		t.shell.Notice(t.say("editor.nothing_unsaved"))
		return
	}
	if err := t.saveEach(dirty...); err != nil {
		t.shell.Fail(err)
	} else {
		t.shell.Toast(t.shell.Text.Count("editor.saved_many", len(dirty)))
	}
}

func (t *Tab) discard() {
	current := t.work.current
	if !current.isDirty() {
		t.shell.Notice(t.say("editor.nothing_unsaved"))
		return
	}
	edits := current.version
	if err := t.work.discard(current); err != nil {
		t.shell.Fail(err)
	}
	t.libraryChanged()
	t.offerUndo(t.say("editor.discarded"), func() {
		t.work.show(current)
		current.setFile(singleStep, edits.file)
		t.opened()
		t.edited()
	})
}

// ConfirmQuit implements shell.QuitGuard.
func (t *Tab) ConfirmQuit(proceed func()) {
	dirty := t.work.dirty()
	if len(dirty) == 0 {
		proceed()
		return
	}
	const mostNamed = 8
	var names []string
	for _, open := range dirty[:min(len(dirty), mostNamed)] {
		names = append(names, "•  "+cmp.Or(open.label(), t.say("editor.untitled")))
	}
	if more := len(dirty) - mostNamed; more > 0 {
		names = append(names, t.shell.Text.Count("editor.more_remarks", more))
	}
	var dialog *shell.OpenDialog
	answer := func(settle func() error) func() {
		return func() {
			if err := settle(); err != nil {
				dialog.SetError(err)
				return
			}
			dialog.Close()
			proceed()
		}
	}
	saveAll := answer(func() error { return t.saveEach(t.work.dirty()...) })
	dialog = t.shell.Show(shell.Dialog{
		Title: t.shell.Text.Count("editor.unsaved_title", len(dirty)), Size: fyne.NewSize(560, 0),
		Content: widgets.NewParagraph(strings.Join(names, "\n"), widgets.Style{}),
		Extra: []fyne.CanvasObject{
			widgets.NewButton(t.say("editor.discard"), answer(t.discardAll)),
			widgets.NewButton(t.say("editor.keep_drafts"), answer(t.work.keepDrafts)),
		},
		Confirm: t.say("editor.save_all"),
		OnConfirm: func() error {
			saveAll()
			return shell.ErrStayOpen
		},
	})
}

func (t *Tab) discardAll() error {
	var failures error
	for _, open := range t.work.dirty() {
		failures = errors.Join(failures, t.work.discard(open))
	}
	t.libraryChanged()
	return failures
}
