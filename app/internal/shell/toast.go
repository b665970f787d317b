package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/widgets"
)

const (
	toastTime     = 3 * time.Second
	toastMaxWidth = 720
)

// Toast tells of a success in passing. It replaces the toast before it.
func (s *Shell) Toast(message string) {
	s.toast(message, theme.NewPrimaryThemedResource(theme.ConfirmIcon()), toastTime)
}

// Notice is a toast for something that did not happen, or that the user should know.
func (s *Shell) Notice(message string) {
	s.toast(message, theme.NewWarningThemedResource(theme.InfoIcon()), 2*toastTime)
}

// ToastWithAction is a toast with a button, as for Undo. It stays longer.
func (s *Shell) ToastWithAction(message, label string, action func()) {
	s.toast(message, theme.NewPrimaryThemedResource(theme.ConfirmIcon()), 3*toastTime, widgets.NewButton(label, func() {
		s.toasts.RemoveAll()
		action()
	}))
}

func (s *Shell) toast(message string, icon fyne.Resource, stay time.Duration, buttons ...fyne.CanvasObject) {
	colours := widgets.Colours()
	surface := &canvas.Rectangle{FillColor: colours.Panel, StrokeColor: colours.Faint, StrokeWidth: 1, CornerRadius: widgets.Gap}
	var words fyne.CanvasObject = widgets.NewText(message, widgets.Style{})
	if words.MinSize().Width > toastMaxWidth {
		words = widgets.AtLeast(toastMaxWidth, 0, widgets.NewParagraph(message, widgets.Style{}))
	}
	row := widgets.Row(append([]fyne.CanvasObject{widget.NewIcon(icon), words}, buttons...)...)
	toast := container.NewStack(surface, widgets.Pad(1.25*widgets.Gap, row))

	s.toasts.Objects = []fyne.CanvasObject{toast}
	s.toasts.Refresh()
	s.After(stay, func() { s.toasts.Remove(toast) })
}
