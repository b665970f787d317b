package app

import "trebol/app/internal/shell"

func (w *window) newTrainer() shell.Tab { return emptyTab{} }
