package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/search"
	"trebol/engine/ranges"
	"trebol/widgets"
)

func isFound(wanted search.Query, label string, situation *ranges.Situation) bool {
	return len(wanted) == 0 || wanted.Matches(append([]string{label, situation.Title, situation.Category, situation.Position}, situation.Tags...)...)
}

func newSearchBox(t *Tab) *widgets.Entry {
	box := widgets.NewEntry(t.say("editor.search"))
	box.ActionItem = widget.NewIcon(theme.NewDisabledResource(theme.SearchIcon()))
	return box
}

// newNothingFound returns what stands in for a list that a search has emptied.
func newNothingFound(t *Tab) *widgets.Text {
	return widgets.NewText(t.say("editor.nothing_found"), widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter, Truncate: true})
}

// looseListed returns the documents outside the library that the search finds.
func (t *Tab) looseListed() []*document {
	wanted := search.Parse(t.shelf.query)
	return slices.DeleteFunc(t.work.loose(), func(open *document) bool { return !isFound(wanted, open.label(), open.situation) })
}
