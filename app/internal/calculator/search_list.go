package calculator

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"trebol/app/internal/shell"
	"trebol/widgets"
)

// searchList chooses one item from a long list. Typing narrows it, and the arrow keys move through it.
type searchList[T any] struct {
	root   fyne.CanvasObject
	search *widgets.Entry
	// onChanged, if set, is called when the choice changes.
	onChanged func()

	all, shown []T
	describe   func(T) (name, detail string)
	list       *widget.List
	nothing    *widgets.Text
	selected   int
}

func newSearchList[T any](t *Tab, items []T, describe func(T) (name, detail string)) *searchList[T] {
	words := t.shell.Text
	l := &searchList[T]{
		all: items, describe: describe, search: widgets.NewEntry(words.Text("calculator.search")),
		nothing: widgets.NewText(words.Text("calculator.no_match"), widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter}),
	}
	l.list = widget.NewList(func() int { return len(l.shown) }, newSearchRow, func(index widget.ListItemID, row fyne.CanvasObject) {
		name, detail := describe(l.shown[index])
		lines := row.(*fyne.Container).Objects[0].(*fyne.Container).Objects
		lines[0].(*widgets.Text).SetText(name)
		lines[1].(*widgets.Text).SetText(detail)
	})
	l.narrow("")
	l.list.OnSelected = func(index widget.ListItemID) {
		l.choose(index)
		t.shell.Focus(l.search) // the list would keep Enter and Escape to itself
	}
	l.search.OnChanged, l.search.OnKey = l.narrow, l.moveByKey
	l.root = container.NewBorder(l.search, nil, nil, nil, above(container.NewStack(l.list, l.nothing)))
	return l
}

func newSearchRow() fyne.CanvasObject {
	return inset(tight(
		widgets.NewText("", widgets.Style{Bold: true, Truncate: true}),
		widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}),
	))
}

func (l *searchList[T]) chosen() (item T, ok bool) {
	if l.selected >= len(l.shown) {
		return item, false
	}
	return l.shown[l.selected], true
}

func (l *searchList[T]) choose(index int) {
	l.selected = index
	if l.onChanged != nil {
		l.onChanged()
	}
}

// narrow keeps the items that hold every word, whatever its case and accents.
// Those whose name holds the words as they were typed come first.
func (l *searchList[T]) narrow(query string) {
	matcher := search.New(language.Und, search.Loose)
	l.shown = slices.Clone(l.all)
	for word := range strings.FieldsSeq(query) {
		pattern := matcher.CompileString(word)
		l.shown = slices.DeleteFunc(l.shown, func(item T) bool {
			name, detail := l.describe(item)
			start, _ := pattern.IndexString(name + " " + detail)
			return start < 0
		})
	}
	if query = strings.TrimSpace(query); query != "" {
		phrase := matcher.CompileString(query)
		var named, others []T
		for _, item := range l.shown {
			name, _ := l.describe(item)
			if start, _ := phrase.IndexString(name); start >= 0 {
				named = append(named, item)
			} else {
				others = append(others, item)
			}
		}
		l.shown = slices.Concat(named, others)
	}
	widgets.SetVisible(l.nothing, len(l.shown) == 0)
	l.list.Refresh()
	l.list.ScrollToOffset(0)
	l.list.Select(0)
	l.choose(0)
}

func (l *searchList[T]) moveByKey(key fyne.KeyName) bool {
	step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
	if step != 0 {
		l.list.Select(l.selected + step)
	}
	return step != 0
}

// show opens the list as a dialog of its own, whose main button takes the chosen item.
func (l *searchList[T]) show(t *Tab, dialog shell.Dialog, take func(T)) *shell.OpenDialog {
	dialog.Content, dialog.Size = l.root, fyne.NewSize(620, 480)
	dialog.OnConfirm = func() error {
		item, chosen := l.chosen()
		if !chosen {
			return shell.ErrStayOpen
		}
		take(item)
		return nil
	}
	return l.openIn(t, dialog)
}

// openIn opens a dialog that contains the list.
func (l *searchList[T]) openIn(t *Tab, dialog shell.Dialog) *shell.OpenDialog {
	dialog.Focus = l.search
	open := t.shell.Show(dialog)
	l.search.OnSubmitted = func(string) { open.Submit() }
	l.list.Refresh() // a row that was selected before it was drawn does not show it
	return open
}
