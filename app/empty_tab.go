package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
)

type emptyTab struct{}

func (emptyTab) Build() fyne.CanvasObject  { return container.NewStack() }
func (emptyTab) Commands() []shell.Command { return nil }
