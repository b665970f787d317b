package export

import (
	"slices"
	"strconv"

	"trebol/data/export/internal/drawing"
)

// listing is a table of anything, ready for paper or for a spreadsheet.
type listing struct {
	title   string
	columns []column
	rows    [][]cell
}

// column is as wide on paper as its width, or, if that is 0, shares what the others leave.
type column struct {
	title string
	width float64
	align drawing.Align
}

type cell struct {
	text string
	// value is what a spreadsheet gets, if isNumber.
	value            float64
	isNumber, strong bool
}

func number[N ~int](n N) cell {
	return cell{text: strconv.Itoa(int(n)), value: float64(n), isNumber: true}
}

// withoutEmptyColumns leaves their room to the others.
func (l listing) withoutEmptyColumns() listing {
	kept := listing{title: l.title, rows: make([][]cell, len(l.rows))}
	for x, c := range l.columns {
		if !slices.ContainsFunc(l.rows, func(row []cell) bool { return row[x].text != "" }) {
			continue
		}
		kept.columns = append(kept.columns, c)
		for y, row := range l.rows {
			kept.rows[y] = append(kept.rows[y], row[x])
		}
	}
	return kept
}

const (
	rowHeight   = 18
	listingText = 9
)

// list prints a listing, repeating its heading on each page that it reaches.
func (d *document) list(l listing) {
	if len(l.rows) == 0 {
		return
	}
	d.keepTogether(float64(min(len(l.rows), 8)+3) * rowHeight)
	d.listHeading(l)
	for _, row := range l.rows {
		if d.keepTogether(d.heightOf(l.columns, row)) {
			d.listHeading(l)
		}
		d.listRow(l.columns, row)
	}
	d.y += rowHeight
}

func (d *document) listHeading(l listing) {
	d.paragraph(l.title, 0, d.bold(12))
	titles := make([]cell, len(l.columns))
	for i, c := range l.columns {
		titles[i] = cell{text: c.title, strong: true}
	}
	d.y += 2
	d.page().Fill(drawing.Box{X: margin, Y: d.y, Width: d.width - 2*margin, Height: d.heightOf(l.columns, titles)}, d.colours.Raised)
	d.listRow(l.columns, titles)
}

// wrapped breaks each cell into lines, so that a long name is never cut on paper.
func (d *document) wrapped(columns []column, row []cell) (lines [][]string, widths []float64) {
	spare, sharing := d.width-2*margin, 0.0
	for _, c := range columns {
		if spare -= c.width; c.width == 0 {
			sharing++
		}
	}
	for i, c := range columns {
		if c.width == 0 {
			c.width = spare / sharing
		}
		lines, widths = append(lines, drawing.Wrap(row[i].text, c.width-2*cellPadding, d.styleOf(row[i]))), append(widths, c.width)
	}
	return lines, widths
}

const (
	cellPadding = 3
	extraLine   = 11
)

func (d *document) styleOf(c cell) drawing.Style {
	style := d.plain(listingText)
	style.Bold = c.strong
	return style
}

func (d *document) heightOf(columns []column, row []cell) float64 {
	lines, _ := d.wrapped(columns, row)
	most := 1
	for _, cellLines := range lines {
		most = max(most, len(cellLines))
	}
	return rowHeight + float64(most-1)*extraLine
}

func (d *document) listRow(columns []column, row []cell) {
	strip := d.take(d.heightOf(columns, row))
	lines, widths := d.wrapped(columns, row)
	x := strip.X
	for i, c := range columns {
		for n, line := range lines[i] {
			box := drawing.Box{X: x + cellPadding, Y: strip.Y + float64(n)*extraLine, Width: widths[i] - 2*cellPadding, Height: rowHeight}
			d.page().Text(box, line, aligned(d.styleOf(row[i]), c.align))
		}
		x += widths[i]
	}
	d.page().Fill(drawing.Box{X: strip.X, Y: strip.Y + strip.Height - hairline, Width: strip.Width, Height: hairline}, d.colours.Border)
}
