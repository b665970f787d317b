package calculator

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/search"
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
	list       *widgets.RowList
	nothing    *widgets.Text
	selected   int
}

func newSearchList[T any](t *Tab, items []T, describe func(T) (name, detail string)) *searchList[T] {
	words := t.shell.Text
	l := &searchList[T]{
		all: items, describe: describe, search: widgets.NewEntry(words.Text("calculator.search")),
		nothing: widgets.NewText(words.Text("calculator.no_match"), widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter}),
	}
	l.list = widgets.NewDetailList(func(index int) {
		l.choose(index)
		t.shell.Focus(l.search) // a click leaves nothing focused, and Enter would do nothing
	})
	l.narrow("")
	l.search.OnChanged, l.search.OnKey = l.narrow, l.moveByKey
	l.root = widgets.Border(l.search, nil, nil, nil, widgets.PadAbove(container.NewStack(l.list, l.nothing)))
	return l
}

func (l *searchList[T]) chosen() (item T, ok bool) {
	if len(l.shown) == 0 {
		return item, false
	}
	return l.shown[l.selected], true
}

func (l *searchList[T]) choose(index int) {
	rows := make([]widgets.ListRow, len(l.shown))
	for i, item := range l.shown {
		name, detail := l.describe(item)
		rows[i] = widgets.ListRow{Title: name, Detail: detail, Bold: true}
	}
	l.selected = index
	l.list.Set(rows, index)
	if l.onChanged != nil {
		l.onChanged()
	}
}

// narrow keeps the items that match. Those whose name starts as typed come first.
func (l *searchList[T]) narrow(typed string) {
	query := search.Parse(typed)
	var named, others []T
	for _, item := range l.all {
		switch name, detail := l.describe(item); {
		case query.Starts(name):
			named = append(named, item)
		case query.Matches(name, detail):
			others = append(others, item)
		}
	}
	l.shown = slices.Concat(named, others)
	widgets.SetVisible(l.nothing, len(l.shown) == 0)
	l.choose(min(0, len(l.shown)-1))
}

func (l *searchList[T]) moveByKey(key fyne.KeyName) bool {
	moves := key == fyne.KeyUp || key == fyne.KeyDown
	if moves {
		l.choose(l.list.Stepped(key))
	}
	return moves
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
	return open
}
