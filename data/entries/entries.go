// Package entries reads entry lists as clubs keep them: typed, copied from a chat, or saved as CSV or xlsx.
//
// Reading has two steps, so that a preview can sit between them. [Parse] and [ReadFile] give a [Document]
// with a guess at what each column holds; [Document.List] turns it into entrants and reports every line
// that it left out or had to guess at.
package entries

import (
	"bytes"
	"strings"

	"trebol/data/internal/files"
)

const (
	maxMegabytes = 10
	maxBytes     = maxMegabytes << 20
	// maxRows and maxColumns are far beyond any real list; they stop a wrong file early.
	maxRows    = 20_000
	maxColumns = 200
)

// Document is an entry list cut into cells.
type Document struct {
	// Sheets has one element, except for a workbook.
	Sheets []Sheet
}

// Sheet is one table of a document.
type Sheet struct {
	Name    string
	Columns []Column

	rows      []row // below the header, without blank ones
	hasHeader bool
}

// Column is one column of a sheet. Change its Role to have it read another way.
type Column struct {
	Header string // empty when the sheet has no header row
	Sample string // the first value in the column
	Role   Role
}

// Role is what a column holds.
type Role string

// The roles. A Name column holds one person or a whole pair; a Surname column completes the Name beside it.
const (
	Ignored  Role = "ignored"
	Name     Role = "name"
	Surname  Role = "surname"
	Seed     Role = "seed"
	Category Role = "category"
	Phone    Role = "phone"
)

type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

func (r row) filled() []string {
	var filled []string
	for _, cell := range r.cells {
		if cell != "" {
			filled = append(filled, cell)
		}
	}
	return filled
}

func (r row) text() string { return strings.Join(r.filled(), " · ") }

// ReadFile reads a text, CSV or xlsx file, telling which by its content.
func ReadFile(path string) (*Document, error) {
	content, err := files.ReadLimited(path, maxMegabytes)
	if err != nil {
		return nil, err
	}
	return read(content)
}

func read(content []byte) (*Document, error) {
	if bytes.HasPrefix(content, []byte("PK\x03\x04")) {
		return readWorkbook(content)
	}
	for _, signature := range []string{"\xd0\xcf\x11\xe0", "%PDF", "\x89PNG", "\xff\xd8\xff", `{\rtf`} {
		if bytes.HasPrefix(content, []byte(signature)) {
			return nil, UnreadableError{}
		}
	}
	return Parse(files.DecodeText(content))
}

// Parse reads typed or pasted text: a list, a chat message, or cells copied from a spreadsheet.
func Parse(text string) (*Document, error) {
	if len(text) > maxBytes {
		return nil, TooLongError{Rows: maxRows, Megabytes: maxMegabytes}
	}
	// A final NUL or Ctrl-Z is padding from old programs; one further in means that this is not text.
	text = strings.TrimRight(text, "\x00\x1a")
	if strings.ContainsRune(text, 0) {
		return nil, UnreadableError{}
	}
	rows, err := splitText(text)
	if err != nil {
		return nil, err
	}
	return &Document{Sheets: []Sheet{newSheet("", rows)}}, nil
}

// appendRow tidies a row's cells and adds it unless it is blank.
func appendRow(rows []row, line int, cells []string) ([]row, error) {
	tidied := make([]string, min(len(cells), maxColumns))
	width := 0
	for i := range tidied {
		if tidied[i] = tidy(cells[i]); tidied[i] != "" {
			width = i + 1
		}
	}
	if width == 0 {
		return rows, nil
	}
	if len(rows) == maxRows {
		return nil, TooLongError{Rows: maxRows, Megabytes: maxMegabytes}
	}
	return append(rows, row{line: line, cells: tidied[:width]}), nil
}
