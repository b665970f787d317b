package drawing

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// PNG renders a page at that many pixels to the point.
func PNG(page *Page, scale float64) ([]byte, error) {
	pixel := func(points float64) int { return int(math.Round(points * scale)) }
	picture := image.NewRGBA(image.Rect(0, 0, pixel(page.Width), pixel(page.Height)))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)

	faces := map[Style]font.Face{}
	for _, m := range page.marks {
		ink, box := image.NewUniform(m.style.Colour), m.box
		if m.text == "" {
			area := image.Rect(pixel(box.X), pixel(box.Y), pixel(box.X+box.Width), pixel(box.Y+box.Height))
			draw.Draw(picture, area, ink, image.Point{}, draw.Over)
			continue
		}
		if faces[m.style] == nil {
			face, err := opentype.NewFace(fonts()[m.style.Bold], &opentype.FaceOptions{Size: m.style.Size, DPI: 72 * scale})
			if err != nil {
				return nil, err
			}
			faces[m.style] = face
		}
		pen := font.Drawer{Dst: picture, Src: ink, Face: faces[m.style], Dot: fixed.P(pixel(box.X), pixel(box.Y))}
		pen.DrawString(m.text)
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}

var pdfWeights = map[bool]string{false: "", true: "B"}

// PDF renders pages as one document with its fonts embedded.
func PDF(title string, pages []*Page) ([]byte, error) {
	const family = "go"
	document := fpdf.New("P", "pt", "A4", "")
	document.SetTitle(printable(title), true)
	document.SetCreator("Trébol", true)
	document.SetAutoPageBreak(false, 0)
	for bold, file := range fontFiles {
		document.AddUTF8FontFromBytes(family, pdfWeights[bold], bytes.Clone(file)) // fpdf writes into the bytes it is given
	}
	for _, page := range pages {
		document.AddPageFormat("P", fpdf.SizeType{Wd: page.Width, Ht: page.Height})
		for _, m := range page.marks {
			colour := m.style.Colour
			document.SetAlpha(float64(colour.A)/0xff, "Normal")
			document.SetFillColor(int(colour.R), int(colour.G), int(colour.B))
			if m.text == "" {
				document.Rect(m.box.X, m.box.Y, m.box.Width, m.box.Height, "F")
				continue
			}
			document.SetTextColor(int(colour.R), int(colour.G), int(colour.B))
			document.SetFont(family, pdfWeights[m.style.Bold], m.style.Size)
			document.Text(m.box.X, m.box.Y, m.text)
		}
	}
	var encoded bytes.Buffer
	err := document.Output(&encoded)
	return encoded.Bytes(), err
}
