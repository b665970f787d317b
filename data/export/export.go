// Package export makes the files that are handed out: pictures and printable documents.
package export

import (
	"strconv"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/data/export/internal/drawing"
	"trebol/data/internal/files"
)

// Options says how a hand-out looks. It is always dark on white, for paper.
type Options struct {
	Text        text.Translator
	ColourBlind bool
	// Title heads a document of several pages.
	Title string
}

const (
	margin     = 42
	lineHeight = 1.4
	hairline   = 0.5
	// pictureScale, in pixels to the point, keeps a picture sharp on a phone.
	pictureScale = 2
)

// document lays content out from the top down, over as many pages as it takes.
type document struct {
	Options

	colours       palette.Palette
	width, height float64
	pages         []*drawing.Page
	// y is where the next thing goes on the last page.
	y float64
}

func newDocument(options Options, width, height float64) *document {
	colours := palette.New(palette.Options{Light: true, ColourBlind: options.ColourBlind})
	return &document{Options: options, colours: colours, width: width, height: height}
}

func (d *document) page() *drawing.Page { return d.pages[len(d.pages)-1] }

func (d *document) newPage() {
	d.pages, d.y = append(d.pages, &drawing.Page{Width: d.width, Height: d.height}), margin
}

// keepTogether starts a new page if this one has no room for that height, and reports whether it did.
func (d *document) keepTogether(height float64) bool {
	full := len(d.pages) == 0 || d.y+height > d.height-margin
	if full {
		d.newPage()
	}
	return full
}

// take returns the next strip between the margins, on a new page if this one has no room.
func (d *document) take(height float64) drawing.Box {
	d.keepTogether(height)
	d.y += height
	return drawing.Box{X: margin, Y: d.y - height, Width: d.width - 2*margin, Height: height}
}

func (d *document) paragraph(content string, indent float64, style drawing.Style) {
	for _, line := range drawing.Wrap(content, d.width-2*margin-indent, style) {
		box := d.take(style.Size * lineHeight)
		box.X, box.Width = box.X+indent, box.Width-indent
		d.page().Text(box, line, style)
	}
}

func (d *document) frame(box drawing.Box) {
	for _, edge := range []drawing.Box{
		{X: box.X, Y: box.Y, Width: box.Width, Height: hairline}, {X: box.X, Y: box.Y + box.Height, Width: box.Width + hairline, Height: hairline},
		{X: box.X, Y: box.Y, Width: hairline, Height: box.Height}, {X: box.X + box.Width, Y: box.Y, Width: hairline, Height: box.Height},
	} {
		d.page().Fill(edge, d.colours.Faint)
	}
}

func (d *document) word(key text.Key) string { return d.Text.Text(key) }

func (d *document) plain(size float64) drawing.Style {
	return drawing.Style{Size: size, Colour: d.colours.Text}
}

func (d *document) muted(size float64) drawing.Style {
	return drawing.Style{Size: size, Colour: d.colours.Muted}
}

func (d *document) bold(size float64) drawing.Style {
	return drawing.Style{Size: size, Bold: true, Colour: d.colours.Text}
}

func aligned(style drawing.Style, align drawing.Align) drawing.Style {
	style.Align = align
	return style
}

// savePDF gives every page a footer and writes the file.
func (d *document) savePDF(path string) error {
	for i, page := range d.pages {
		footer := drawing.Box{X: margin, Y: page.Height - margin + 8, Width: page.Width - 2*margin, Height: 12}
		page.Text(footer, strconv.Itoa(i+1)+"/"+strconv.Itoa(len(d.pages)), aligned(d.muted(8), drawing.Right))
		footer.Width -= 50
		page.Text(footer, d.Title, d.muted(8))
	}
	content, err := drawing.PDF(d.Title, d.pages)
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, content)
}

// savePNG writes the last page, cut off below its content.
func (d *document) savePNG(path string) error {
	d.page().Height = d.y + margin
	content, err := drawing.PNG(d.page(), pictureScale)
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, content)
}
