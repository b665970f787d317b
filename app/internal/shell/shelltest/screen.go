package shelltest

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"trebol/widgets"
)

// Find returns the visible objects of a type: those of the top dialog if one is open, else the window's.
func Find[T fyne.CanvasObject](h *Harness) []T {
	root := h.Window.Canvas().Overlays().Top()
	if root == nil {
		root = h.Window.Content()
	}
	var found []T
	walk(root, func(object fyne.CanvasObject) {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

func walk(object fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if object == nil || !object.Visible() {
		return
	}
	visit(object)
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		walk(child, visit)
	}
}

// Words returns all the visible text, joined by single spaces, as Find sees it.
func (h *Harness) Words() string {
	var words []string
	for _, line := range Find[*canvas.Text](h) {
		words = append(words, strings.Fields(line.Text)...)
	}
	return strings.Join(words, " ")
}

// Tap taps the visible button or chip with that label. The test fails if none is there and enabled.
func (h *Harness) Tap(label string) {
	h.tb.Helper()
	for _, object := range Find[fyne.CanvasObject](h) {
		button, isButton := object.(*widgets.Button)
		chip, isChip := object.(*widgets.Chip)
		if isButton && button.Text == label && !button.Disabled() || isChip && chip.Text == label {
			object.(fyne.Tappable).Tapped(&fyne.PointEvent{})
			return
		}
	}
	h.tb.Fatalf("nothing to tap is labelled %q in: %s", label, h.Words())
}

// Enter replaces the text of the focused entry and presses Enter.
func (h *Harness) Enter(content string) {
	h.tb.Helper()
	entry, ok := h.Window.Canvas().Focused().(*widgets.Entry)
	if !ok {
		h.tb.Fatalf("no entry has the focus in: %s", h.Words())
	}
	entry.SetText(content)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}
