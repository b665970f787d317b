package app

import "trebol/app/internal/shell"

func (w *window) newDesk() shell.Tab { return emptyTab{} }
