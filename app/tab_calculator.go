package app

import (
	"trebol/app/internal/calculator"
	"trebol/app/internal/shell"
	"trebol/data/study"
)

func (w *window) newCalculator() shell.Tab {
	return calculator.New(calculator.Options{Shell: w.shell, Store: study.New(w.db), Library: w.library})
}
