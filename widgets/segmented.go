package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// Choice is one option of a Segmented.
type Choice[T comparable] struct {
	Value T
	Label string
}

// Segmented chooses one value among a few, all in sight. It also serves as the tabs within a view.
type Segmented[T comparable] struct {
	widget.BaseWidget

	choices []Choice[T]
	chips   []fyne.CanvasObject
}

// NewSegmented returns the control. It calls chosen when the user picks a value, but not on Select.
func NewSegmented[T comparable](choices []Choice[T], selected T, chosen func(T)) *Segmented[T] {
	segmented := &Segmented[T]{choices: choices}
	for _, choice := range choices {
		chip := NewChip(choice.Label, func() {
			segmented.Select(choice.Value)
			chosen(choice.Value)
		})
		chip.flat, chip.Selected = true, choice.Value == selected
		segmented.chips = append(segmented.chips, chip)
	}
	segmented.ExtendBaseWidget(segmented)
	return segmented
}

// Select marks a value. One that is not among the choices leaves none marked.
func (s *Segmented[T]) Select(value T) {
	for i, choice := range s.choices {
		s.chips[i].(*Chip).SetSelected(choice.Value == value)
	}
}

// Chosen returns the chip that is marked, for giving it the keyboard, or else the first.
func (s *Segmented[T]) Chosen() *Chip {
	marked := slices.IndexFunc(s.chips, func(chip fyne.CanvasObject) bool { return chip.(*Chip).Selected })
	return s.chips[max(marked, 0)].(*Chip)
}

// CreateRenderer implements fyne.Widget.
func (s *Segmented[T]) CreateRenderer() fyne.WidgetRenderer {
	track := container.NewStack(
		roundedRectangle(Colours().Raised, cornerRadius),
		container.New(layout.NewCustomPaddedHBoxLayout(0), s.chips...),
	)
	return widget.NewSimpleRenderer(container.NewHBox(track))
}
