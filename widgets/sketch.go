package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// sketchLayer is a picture that is drawn afresh whenever it is refreshed or resized: simple, and quick
// enough for one that has few parts or seldom changes.
type sketchLayer struct {
	widget.BaseWidget

	draw func(*sketch, fyne.Size)
}

func newSketchLayer(draw func(*sketch, fyne.Size)) *sketchLayer {
	layer := &sketchLayer{draw: draw}
	layer.ExtendBaseWidget(layer)
	return layer
}

func (l *sketchLayer) CreateRenderer() fyne.WidgetRenderer { return &sketch{layer: l} }

// sketch collects what a layer draws.
type sketch struct {
	layer   *sketchLayer
	objects []fyne.CanvasObject
}

func (s *sketch) Layout(size fyne.Size) {
	s.objects = nil
	if size.Width > 0 && size.Height > 0 {
		s.layer.draw(s, size)
	}
}

func (s *sketch) Refresh() {
	s.Layout(s.layer.Size())
	canvas.Refresh(s.layer)
}

func (s *sketch) MinSize() fyne.Size           { return fyne.Size{} }
func (s *sketch) Objects() []fyne.CanvasObject { return s.objects }
func (s *sketch) Destroy()                     {}

// put adds an object with its middle at a point.
func (s *sketch) put(object fyne.CanvasObject, centre fyne.Position, size fyne.Size) {
	place(object, centre.X-size.Width/2, centre.Y-size.Height/2, size.Width, size.Height)
	s.objects = append(s.objects, object)
}

func (s *sketch) write(line *canvas.Text, centre fyne.Position) { s.put(line, centre, line.MinSize()) }

func (s *sketch) line(from, to fyne.Position, colour color.Color, width float32) {
	s.objects = append(s.objects, &canvas.Line{Position1: from, Position2: to, StrokeColor: colour, StrokeWidth: width})
}

func (s *sketch) disc(centre fyne.Position, diameter float32, fill color.Color) {
	s.put(roundedRectangle(fill, diameter/2), centre, fyne.NewSquareSize(diameter))
}

func inked(content string, size float32, ink color.Color) *canvas.Text {
	return &canvas.Text{Text: content, TextSize: size, Color: ink}
}

func inkedBold(content string, size float32, ink color.Color) *canvas.Text {
	line := inked(content, size, ink)
	line.TextStyle.Bold = true
	return line
}
