package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"trebol/tournament/layout"
)

// easel draws a viewport afresh on every frame from a pool of objects. Fyne paints all that a widget holds,
// on screen or not, so a large view must hold only what is in sight.
type easel struct {
	objects    []fyne.CanvasObject
	rectangles []*canvas.Rectangle
	texts      []*canvas.Text
	used       struct{ rectangles, texts int }
	fitted     map[fitting]string
}

// pen says how text is written.
type pen struct {
	size   float32
	colour color.NRGBA
	bold   bool
	align  fyne.TextAlign
	person bool // the text is a name, which may be cut to initials
}

func (e *easel) clear() {
	const mostRemembered = 5000
	e.objects, e.used.rectangles, e.used.texts = e.objects[:0], 0, 0
	if e.fitted == nil || len(e.fitted) > mostRemembered {
		e.fitted = map[fitting]string{}
	}
}

// fill returns the rectangle, for the caller to round or outline.
func (e *easel) fill(area layout.Rect, colour color.NRGBA) *canvas.Rectangle {
	if e.used.rectangles == len(e.rectangles) {
		e.rectangles = append(e.rectangles, &canvas.Rectangle{})
	}
	rectangle := e.rectangles[e.used.rectangles]
	e.used.rectangles++
	rectangle.FillColor, rectangle.StrokeWidth, rectangle.CornerRadius = colour, 0, 0
	place(rectangle, area.X, area.Y, area.Width, area.Height)
	e.objects = append(e.objects, rectangle)
	return rectangle
}

// write centres a line of text vertically in an area, shortened to fit.
func (e *easel) write(area layout.Rect, content string, with pen) {
	if content == "" {
		return
	}
	if e.used.texts == len(e.texts) {
		e.texts = append(e.texts, &canvas.Text{})
	}
	line := e.texts[e.used.texts]
	e.used.texts++
	key := fitting{content, area.Width, with.size, with.bold, with.person}
	if _, known := e.fitted[key]; !known {
		e.fitted[key] = key.fit()
	}
	line.Text, line.TextSize, line.Color = e.fitted[key], with.size, with.colour
	line.TextStyle.Bold = with.bold
	// Text that starts between two pixels is blurred.
	size := line.MinSize()
	slack := map[fyne.TextAlign]float32{fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[with.align] * (area.Width - size.Width)
	place(line, whole(area.X+slack), whole(area.Y+(area.Height-size.Height)/2), size.Width, size.Height)
	e.objects = append(e.objects, line)
}

// easelRenderer shows what a widget paints on its easel.
type easelRenderer struct {
	easel
	owner   fyne.CanvasObject
	paint   func(*easel)
	minSize func() fyne.Size
}

func (r *easelRenderer) Layout(fyne.Size) {
	r.clear()
	r.paint(&r.easel)
}

func (r *easelRenderer) Refresh() {
	r.Layout(r.owner.Size())
	canvas.Refresh(r.owner)
}

func (r *easelRenderer) MinSize() fyne.Size           { return r.minSize() }
func (r *easelRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *easelRenderer) Destroy()                     {}

func whole(length float32) float32 { return float32(math.Round(float64(length))) }

func rect(x, y, width, height float32) layout.Rect {
	return layout.Rect{X: x, Y: y, Width: width, Height: height}
}
