package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/palette"
)

// Chip is a small button that can stay selected: a brush, a filter, one choice among a few.
type Chip struct {
	widget.BaseWidget

	Text string
	// Swatch, if set, is a colour shown before the text.
	Swatch color.Color
	// Hint, if set, is shown faintly after the text: the chip's key, or a count.
	Hint     string
	Selected bool

	OnTapped          func()
	OnTappedSecondary func()

	// flat chips have no surface until they are selected, as they sit on a Segmented's track.
	flat, hovered, focused bool
}

// NewChip returns a chip.
func NewChip(text string, tapped func()) *Chip {
	chip := &Chip{Text: text, OnTapped: tapped}
	chip.ExtendBaseWidget(chip)
	return chip
}

// SetSelected marks the chip as chosen, or not.
func (c *Chip) SetSelected(selected bool) { c.set(&c.Selected, selected) }

func (c *Chip) set(flag *bool, value bool) {
	if *flag != value {
		*flag = value
		c.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (c *Chip) Tapped(*fyne.PointEvent) {
	if c.OnTapped != nil {
		c.OnTapped()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (c *Chip) TappedSecondary(*fyne.PointEvent) {
	if c.OnTappedSecondary != nil {
		c.OnTappedSecondary()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Chip) MouseIn(*desktop.MouseEvent) { c.set(&c.hovered, true) }

// MouseMoved implements desktop.Hoverable.
func (c *Chip) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *Chip) MouseOut() { c.set(&c.hovered, false) }

// FocusGained implements fyne.Focusable.
func (c *Chip) FocusGained() { c.set(&c.focused, true) }

// FocusLost implements fyne.Focusable.
func (c *Chip) FocusLost() { c.set(&c.focused, false) }

// TypedRune implements fyne.Focusable.
func (c *Chip) TypedRune(typed rune) { pressOrPass(c, typed, func() { c.Tapped(nil) }) }

// TypedKey implements fyne.Focusable.
func (c *Chip) TypedKey(event *fyne.KeyEvent) { passKeyButSpace(c, event) }

// CreateRenderer implements fyne.Widget.
func (c *Chip) CreateRenderer() fyne.WidgetRenderer {
	renderer := &chipRenderer{
		chip: c, surface: roundedRectangle(nil, cornerRadius), swatch: roundedRectangle(nil, 3),
		label: &canvas.Text{TextSize: BodySize}, hint: &canvas.Text{TextSize: CaptionSize},
	}
	renderer.Refresh()
	return renderer
}

const (
	chipHeight = 28
	chipMargin = 10
	chipGap    = 6
	swatchSize = 12
)

type chipRenderer struct {
	chip            *Chip
	surface, swatch *canvas.Rectangle
	label, hint     *canvas.Text
}

func (r *chipRenderer) Refresh() {
	colours, chip := Colours(), r.chip
	fill, outline := colours.Raised, color.NRGBA{}
	r.label.Color = colours.Text
	switch {
	case chip.Selected:
		fill, outline = palette.Mix(colours.Panel, colours.Accent, 0.2), colours.Accent
	case chip.hovered:
		fill = colours.Border
	case chip.flat:
		r.label.Color = colours.Muted
	}
	if chip.focused {
		outline = colours.Text
	}
	r.surface.FillColor, r.surface.StrokeColor, r.surface.StrokeWidth = fill, outline, 0
	if outline.A > 0 {
		r.surface.StrokeWidth = 1.5
	}
	r.swatch.FillColor, r.swatch.Hidden = chip.Swatch, chip.Swatch == nil
	r.label.Text, r.hint.Text, r.hint.Color = chip.Text, chip.Hint, colours.Muted
	r.Layout(chip.Size())
	canvas.Refresh(chip)
}

func (r *chipRenderer) Layout(size fyne.Size) {
	r.surface.Resize(size)
	x := chipMargin + max(size.Width-r.MinSize().Width, 0)/2
	if r.swatch.Visible() {
		place(r.swatch, x, (size.Height-swatchSize)/2, swatchSize, swatchSize)
		x += swatchSize + chipGap
	}
	place(r.label, x, 0, r.label.MinSize().Width, size.Height)
	place(r.hint, x+r.label.MinSize().Width+chipGap, 0, r.hint.MinSize().Width, size.Height)
}

func (r *chipRenderer) MinSize() fyne.Size {
	width := 2*chipMargin + r.label.MinSize().Width
	if r.swatch.Visible() {
		width += swatchSize + chipGap
	}
	if r.hint.Text != "" {
		width += chipGap + r.hint.MinSize().Width
	}
	return fyne.NewSize(width, chipHeight)
}

func (r *chipRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.surface, r.swatch, r.label, r.hint}
}

func (r *chipRenderer) Destroy() {}
