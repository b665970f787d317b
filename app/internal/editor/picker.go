package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/search"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// picker is a dialog's list of situations, under a search box whose arrow keys walk it.
type picker[T any] struct {
	content fyne.CanvasObject
	query   *widgets.Entry
	list    *widgets.RowList
	nothing *widgets.Text

	describe func(T) (widgets.ListRow, *ranges.Situation)
	// chosen hears of each choice, which is nil while the search finds nothing.
	chosen      func(*T)
	all, listed []T
	rows        []widgets.ListRow
}

func newPicker[T any](t *Tab, describe func(T) (widgets.ListRow, *ranges.Situation), chosen func(*T)) *picker[T] {
	p := &picker[T]{describe: describe, chosen: chosen, query: newSearchBox(t), nothing: newNothingFound(t)}
	p.list = widgets.NewDetailList(p.choose)
	p.query.OnChanged, p.query.OnKey = func(string) { p.set(p.all) }, p.step
	p.query.OnSubmitted = func(string) { t.shell.DialogKey(fyne.KeyReturn) }
	p.content = widgets.Border(padBelow(p.query), nil, nil, nil, container.NewStack(p.list, p.nothing))
	return p
}

// set lists the items that the search finds, and chooses the first.
func (p *picker[T]) set(items []T) {
	wanted := search.Parse(p.query.Text)
	p.all, p.listed, p.rows = items, nil, nil
	for _, item := range items {
		if line, situation := p.describe(item); isFound(wanted, line.Title, situation) {
			p.listed, p.rows = append(p.listed, item), append(p.rows, line)
		}
	}
	widgets.SetVisible(p.nothing, len(p.listed) == 0 && len(items) > 0)
	p.choose(min(0, len(p.listed)-1))
}

// chooseFirst chooses the first item that is wanted, and reports whether there is one.
func (p *picker[T]) chooseFirst(wanted func(T) bool) bool {
	index := slices.IndexFunc(p.listed, wanted)
	if index >= 0 {
		p.choose(index)
	}
	return index >= 0
}

func (p *picker[T]) choose(index int) {
	if p.list.Set(p.rows, index); index < 0 {
		p.chosen(nil)
	} else {
		p.chosen(&p.listed[index])
	}
}

func (p *picker[T]) step(key fyne.KeyName) bool { return p.list.TapOnArrows(key) }
