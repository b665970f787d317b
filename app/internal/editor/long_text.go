package editor

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/widgets"
)

// Fyne takes time in the square of a line's length to wrap it: seconds for a range that lists every combo.
const (
	longestText = 64 << 10
	longestLine = 6000
)

// canShow reports whether an entry can lay a text out without freezing the window.
func canShow(content string) bool {
	cost := 0
	for line := range strings.Lines(content) {
		cost += len(line) * len(line)
	}
	return len(content) <= longestText && cost <= longestLine*longestLine
}

// startOfItem leaves alone the digits after a decimal comma, which must still be reported as one.
var startOfItem = regexp.MustCompile(`^\s*\d*[a-zA-Z:@]`)

// foldRange breaks the long lines of a range's text between items, which means the same in every dialect.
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

// rangeEntry is an entry for a range's text, which folds what is pasted into it.
type rangeEntry struct{ widgets.Entry }

func newRangeEntry(placeholder string) *rangeEntry {
	entry := &rangeEntry{}
	entry.PlaceHolder, entry.MultiLine, entry.Wrapping = placeholder, true, fyne.TextWrapBreak
	entry.ExtendBaseWidget(entry)
	return entry
}

// TypedShortcut implements fyne.Shortcutable.
func (e *rangeEntry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, isPaste := shortcut.(*fyne.ShortcutPaste); isPaste {
		shortcut = &fyne.ShortcutPaste{Clipboard: foldingClipboard{paste.Clipboard}}
	}
	e.Entry.TypedShortcut(shortcut)
}

type foldingClipboard struct{ fyne.Clipboard }

func (c foldingClipboard) Content() string { return foldRange(c.Clipboard.Content()) }
