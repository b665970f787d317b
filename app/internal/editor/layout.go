package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"trebol/assets/palette"
	"trebol/widgets"
)

func padBelow(object fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(0, widgets.Gap/2, 0, 0), object)
}

// sideBySide gives the first of two objects, or the one atEnd, a share of the width within limits, and the other the rest.
type sideBySide struct {
	share, least, most float32
	atEnd              bool
}

func (l sideBySide) parts(objects []fyne.CanvasObject) (side, main fyne.CanvasObject) {
	if l.atEnd {
		return objects[1], objects[0]
	}
	return objects[0], objects[1]
}

func (l sideBySide) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	side, main := l.parts(objects)
	width := min(max(l.share*size.Width, l.least), l.most, size.Width-widgets.Gap-main.MinSize().Width)
	width = float32(int(max(width, l.least, side.MinSize().Width)))
	side.Resize(fyne.NewSize(width, size.Height))
	main.Resize(fyne.NewSize(size.Width-width-widgets.Gap, size.Height))
	if l.atEnd {
		side.Move(fyne.NewPos(size.Width-width, 0))
	} else {
		main.Move(fyne.NewPos(width+widgets.Gap, 0))
	}
}

func (l sideBySide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	side, main := l.parts(objects)
	return fyne.NewSize(max(side.MinSize().Width, l.least)+widgets.Gap+main.MinSize().Width, max(side.MinSize().Height, main.MinSize().Height))
}

// steady gives a legend room for some rows and scrolls the rest, so that the grid above it does not
// change size under the mouse.
func steady(legend *widgets.Legend, rows float32) fyne.CanvasObject {
	const bar, row = 10, 24
	return widgets.AtLeast(0, bar+row*rows, container.NewVScroll(legend))
}

// inset sets something apart from the panel or dialog that it is on.
func inset(object fyne.CanvasObject) fyne.CanvasObject {
	colours := widgets.Colours()
	surface := &canvas.Rectangle{FillColor: palette.Mix(colours.Panel, colours.Raised, 0.6), CornerRadius: widgets.Gap}
	return container.NewStack(surface, widgets.Pad(widgets.Gap, object))
}

func clearOfScrollBar(object fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedLayout(0, 0, widgets.Gap/2, widgets.Gap), object)
}

// layOutAgain closes the gap that Fyne leaves where a part has been hidden or has shrunk.
func layOutAgain(parent *fyne.Container) { parent.Layout.Layout(parent.Objects, parent.Size()) }

// roomy enlarges a dialog of charts, sized for a small laptop, in step with a larger window.
func (t *Tab) roomy(width, height float32) fyne.Size {
	const laptopWidth, laptopHeight, most = 1366, 768, 1.35
	window := t.shell.Window.Canvas().Size()
	scale := max(min(window.Width/laptopWidth, window.Height/laptopHeight, most), 1)
	return fyne.NewSize(float32(int(width*scale)), float32(int(height*scale)))
}
