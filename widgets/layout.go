package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Pad puts the same margin on every side of an object.
func Pad(margin float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(margin, margin, margin, margin), object)
}

// PadAbove leaves room above an object, which with a border layout's own padding makes a whole Gap.
func PadAbove(object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(Gap/2, 0, 0, 0), object)
}

// Column stacks objects, a Gap apart.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return Lines(Gap, objects...) }

// Lines is a Column with another gap, for what belongs closely together.
func Lines(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Row lines objects up, a Gap apart.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(Gap), objects...)
}

// Border is Fyne's border container in reading order, which is the order that Tab follows. Any edge may be nil.
func Border(top, bottom, left, right, centre fyne.CanvasObject) *fyne.Container {
	objects := slices.DeleteFunc([]fyne.CanvasObject{top, left, centre, right, bottom}, func(object fyne.CanvasObject) bool { return object == nil })
	edges := [4]fyne.CanvasObject{top, bottom, left, right}
	return container.New(&borderLayout{plain: layout.NewBorderLayout(top, bottom, left, right), edges: edges}, objects...)
}

// borderLayout makes room by itself for an edge that has grown. Fyne should ask for that, but it keeps only one
// such request at a time, and loses it if anything changes in an object that comes later, as the centre does.
type borderLayout struct {
	plain fyne.Layout
	edges [4]fyne.CanvasObject
	// size and needs are those of the last layout.
	size  fyne.Size
	needs [4]fyne.Size
}

func (l *borderLayout) edgeNeeds() (needs [4]fyne.Size) {
	for i, edge := range l.edges {
		if edge != nil && edge.Visible() {
			needs[i] = edge.MinSize()
		}
	}
	return needs
}

func (l *borderLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.size, l.needs = size, l.edgeNeeds()
	l.plain.Layout(objects, size)
}

// MinSize is asked before every repaint.
func (l *borderLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if !l.size.IsZero() && l.needs != l.edgeNeeds() {
		l.Layout(objects, l.size)
	}
	return l.plain.MinSize(objects)
}

// Panel puts an object on a rounded surface, with a margin.
func Panel(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(roundedRectangle(Colours().Panel, Gap), Pad(1.25*Gap, content))
}

// AtLeast gives an object a minimum size. Zero leaves a dimension alone.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atLeastLayout{fyne.NewSize(width, height)}, object)
}

type atLeastLayout struct{ size fyne.Size }

func (l atLeastLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (l atLeastLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.size.Max(objects[0].MinSize())
}

// Flow lines objects up and wraps them onto further rows as the width requires.
func Flow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flowLayout{}, objects...)
}

// flowLayout remembers its width, because its height depends on it. Fyne lays the parent out again
// when it sees the minimum size change.
type flowLayout struct{ width float32 }

func (l *flowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	l.arrange(objects, place)
}

func (l *flowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var needed fyne.Size
	l.arrange(objects, func(_ fyne.CanvasObject, _, y, width, height float32) {
		needed = needed.Max(fyne.NewSize(width, y+height))
	})
	return needed
}

func (l *flowLayout) arrange(objects []fyne.CanvasObject, put func(object fyne.CanvasObject, x, y, width, height float32)) {
	const gap = Gap * 0.75
	var x, y, rowHeight float32
	for _, object := range objects {
		if object.Visible() {
			rowHeight = max(rowHeight, object.MinSize().Height)
		}
	}
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		width := object.MinSize().Width
		if x > 0 && l.width > 0 && x+width > l.width {
			x, y = 0, y+rowHeight+gap
		}
		put(object, x, y, width, rowHeight)
		x += width + gap
	}
}

// ScrollToRow moves a scroller no further than it must to show one of its rows, or the top of a tall one.
func ScrollToRow(scroll *container.Scroll, row fyne.CanvasObject) {
	top := row.Position().Y
	scroll.ScrollToOffset(fyne.NewPos(0, min(max(scroll.Offset.Y, top+row.Size().Height-scroll.Size().Height), top)))
}

// Replace changes what a container holds.
func Replace(holder *fyne.Container, objects ...fyne.CanvasObject) {
	if !slices.Equal(holder.Objects, objects) {
		holder.Objects = objects
		holder.Refresh()
	}
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}

// SetEnabled enables or disables a control.
func SetEnabled(control fyne.Disableable, enabled bool) {
	switch {
	case enabled != control.Disabled():
	case enabled:
		control.Enable()
	default:
		control.Disable()
	}
}
