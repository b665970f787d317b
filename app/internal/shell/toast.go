package shell

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/palette"
	"trebol/widgets"
)

const (
	toastTime = 3 * time.Second
	// A toast covers Help and Settings whole, and stops short of the tabs on a small screen.
	toastMinWidth, toastMaxWidth, toastHeight = 200, 620, 28
)

// toastKind is a toast's colour and icon.
type toastKind struct {
	colour fyne.ThemeColorName
	icon   fyne.ThemeIconName
}

var (
	success = toastKind{theme.ColorNameSuccess, theme.IconNameConfirm}
	notice  = toastKind{theme.ColorNameWarning, theme.IconNameInfo}
)

// Toast tells of a success in passing. It replaces the toast before it.
func (s *Shell) Toast(message string) {
	s.toast(message, success, toastTime)
}

// Notice is a toast for something that did not happen, or that the user should know.
func (s *Shell) Notice(message string) {
	s.toast(message, notice, 2*toastTime)
}

// ToastWithAction is a toast with a button, as for Undo. It stays longer.
func (s *Shell) ToastWithAction(message, label string, action func()) {
	s.toast(message, success, 3*toastTime, widgets.NewChip(label, func() {
		s.toasts.RemoveAll()
		action()
	}))
}

func (s *Shell) toast(message string, kind toastKind, stay time.Duration, buttons ...fyne.CanvasObject) {
	tint := color.NRGBAModel.Convert(theme.Color(kind.colour)).(color.NRGBA)
	surface := &canvas.Rectangle{FillColor: palette.Mix(widgets.Colours().Panel, tint, 0.18), StrokeColor: tint, StrokeWidth: 1, CornerRadius: widgets.Gap}
	var words fyne.CanvasObject = widgets.NewText(message, widgets.Style{})
	if words.MinSize().Width > toastMaxWidth {
		words = widgets.Pad(widgets.Gap/2, widgets.AtLeast(toastMaxWidth, 0, widgets.NewParagraph(message, widgets.Style{})))
	}
	row := widgets.Row(widget.NewIcon(theme.NewColoredResource(theme.Icon(kind.icon), kind.colour)), words)
	for _, button := range buttons {
		row.Add(container.NewCenter(button))
	}
	margins := layout.NewCustomPaddedLayout(2, 2, widgets.Gap, 1.5*widgets.Gap)
	toast := container.NewStack(surface, container.New(margins, widgets.AtLeast(toastMinWidth, toastHeight, row)))

	widgets.Replace(s.toasts, toast)
	s.After(stay, func() { s.toasts.Remove(toast) })
}
