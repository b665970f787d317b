package app

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
)

func (w *window) typedKey(event *fyne.KeyEvent) {
	handler, handles := w.tab().(shell.KeyHandler)
	switch {
	case w.shell.DialogKey(event.Name), w.shell.Covered():
	case event.Name == fyne.KeyF1:
		w.showManual()
	case handles:
		handler.TypedKey(event.Name)
	}
}

func (w *window) typedRune(typed rune) {
	if handler, ok := w.tab().(shell.KeyHandler); ok && !w.shell.Covered() {
		handler.TypedRune(typed)
	}
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = filepath.FromSlash(file.Path())
	}
	if len(paths) > 0 && !w.shell.DialogDrop(paths) {
		w.openFiles(paths)
	}
}

// openFiles hands files to the first tab that accepts any of them, starting with the one in view.
func (w *window) openFiles(paths []string) {
	if len(paths) == 0 {
		return
	}
	for _, name := range append([]tabName{w.current}, tabOrder...) {
		opener, ok := w.tabs[name].(shell.FileOpener)
		if !ok || !slices.ContainsFunc(paths, opener.Accepts) {
			continue
		}
		w.show(name)
		opener.OpenFiles(slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !opener.Accepts(path) }))
		paths = slices.DeleteFunc(paths, opener.Accepts)
		break
	}
	if len(paths) > 0 {
		w.shell.Notice(w.shell.Text.With("shell.not_opened", text.Args{"Name": filepath.Base(paths[0])}))
	}
}
