package widgets

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
)

// Fyne takes time in the square of a line's length to wrap it: seconds for a range that lists every combo.
const (
	longestText = 64 << 10
	longestLine = 6000
)

// CanWrap reports whether an entry can lay a text out without freezing the window.
func CanWrap(content string) bool {
	cost := 0
	for line := range strings.Lines(content) {
		cost += len(line) * len(line)
	}
	return len(content) <= longestText && cost <= longestLine*longestLine
}

// Fill shows text in an entry without it counting as typed.
func (e *Entry) Fill(content string) {
	if e.Text != content {
		changed := e.OnChanged
		e.OnChanged = nil
		e.SetText(content)
		e.OnChanged = changed
	}
}

// RangeEntry is an entry of several lines for a range's text. It breaks long lines between items, which
// means the same in every dialect and keeps the wrapping quick.
type RangeEntry struct{ Entry }

// NewRangeEntry returns an empty entry.
func NewRangeEntry(placeholder string) *RangeEntry {
	entry := &RangeEntry{}
	entry.PlaceHolder, entry.MultiLine, entry.Wrapping = placeholder, true, fyne.TextWrapBreak
	entry.ExtendBaseWidget(entry)
	return entry
}

// FillRange is Fill for a range of any length. It shows nothing, and returns false, for one too long even so.
func (e *RangeEntry) FillRange(content string) bool {
	content = foldRange(content)
	fits := CanWrap(content)
	if !fits {
		content = ""
	}
	e.Fill(content)
	return fits
}

// TypedShortcut implements fyne.Shortcutable.
func (e *RangeEntry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, isPaste := shortcut.(*fyne.ShortcutPaste); isPaste {
		shortcut = &fyne.ShortcutPaste{Clipboard: foldingClipboard{paste.Clipboard}}
	}
	e.Entry.TypedShortcut(shortcut)
}

type foldingClipboard struct{ fyne.Clipboard }

func (c foldingClipboard) Content() string { return foldRange(c.Clipboard.Content()) }

// startOfItem leaves alone the digits after a decimal comma, which must still be reported as one.
var startOfItem = regexp.MustCompile(`^\s*\d*[a-zA-Z:@]`)

func foldRange(content string) string {
	const short, width = 300, 40
	var folded strings.Builder
	for line := range strings.Lines(content) {
		column := 0
		for item := range strings.SplitAfterSeq(line, ",") {
			if len(line) > short && column >= width && startOfItem.MatchString(item) {
				folded.WriteByte('\n')
				column = 0
			}
			folded.WriteString(item)
			column += len(item)
		}
	}
	return folded.String()
}
