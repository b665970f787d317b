package app

import "trebol/app/internal/shell"

func (w *window) newCalculator() shell.Tab { return emptyTab{} }
