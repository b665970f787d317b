package app

import (
	"trebol/app/internal/calculator"
	"trebol/app/internal/editor"
	"trebol/app/internal/shell"
	"trebol/app/internal/trainer"
	"trebol/engine/ranges"
)

func (w *window) newEditor() shell.Tab {
	return editor.New(w.shell, editor.Options{
		Library: w.library,
		OnTrain: func(id ranges.SituationID) {
			w.show(trainerTab)
			w.tabs[trainerTab].(*trainer.Tab).Train(id)
		},
		OnEquity: func(hands ranges.Grid) {
			w.show(equityTab)
			w.tabs[equityTab].(*calculator.Tab).UseRange(hands)
		},
	})
}
