package app

import "trebol/app/internal/shell"

func (w *window) newEditor() shell.Tab { return emptyTab{} }
