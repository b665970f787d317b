package app

import (
	"trebol/app/internal/shell"
	"trebol/app/internal/trainer"
	"trebol/data/study"
)

func (w *window) newTrainer() shell.Tab {
	return trainer.New(trainer.Options{Shell: w.shell, Library: w.library, Store: study.New(w.db), OpenInEditor: w.openInEditor})
}

// openInEditor shows a range file in the Ranges tab, or just that tab if the path is empty.
func (w *window) openInEditor(path string) {
	w.show(rangesTab)
	if path != "" {
		w.openFiles([]string{path})
	}
}
