package editor

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"trebol/widgets"
)

// searchKey lets the arrows walk the results, and Enter go on to the grid.
func (p *shelfPane) searchKey(key fyne.KeyName) bool {
	t := p.tab
	switch key {
	case fyne.KeyUp:
		t.openNeighbour(-1)
	case fyne.KeyDown:
		t.openNeighbour(1)
	case fyne.KeyReturn, fyne.KeyEnter:
		t.openNeighbour(0)
		t.ifOpen(t.focusGrid)()
	case fyne.KeyEscape:
		p.search.SetText("")
		return false
	default:
		return false
	}
	return true
}

// cursor returns the row that the keyboard is on: a category's, or else the current document's.
func (p *shelfPane) cursor() int {
	t := p.tab
	categoryRow := func(name string) int {
		return slices.IndexFunc(p.rows, func(line row) bool { return line.isCategory() && line.category() == name })
	}
	if heading := t.shelf.heading; heading != nil && categoryRow(*heading) >= 0 {
		return categoryRow(*heading)
	}
	if t.work.current == nil {
		return 0
	}
	index := slices.IndexFunc(p.rows, func(line row) bool { return p.documentOf(line) == t.work.current })
	if entry, inLibrary := t.Library.At(t.work.current.path); index < 0 && inLibrary {
		index = categoryRow(entry.Situation.Category)
	}
	return max(index, 0)
}

// goTo puts the keyboard on a row, and opens it unless it is a category.
func (p *shelfPane) goTo(line row) {
	t := p.tab
	switch {
	case line.isCategory():
		t.shelf.heading = new(line.category())
		p.refresh()
		p.list.reveal(p.cursor())
	case line.document != nil:
		t.work.show(line.document)
		t.opened()
	default:
		t.open(line.entry.Path)
	}
}

func (p *shelfPane) expand(category row, expanded bool) {
	p.tab.shelf.expanded[category.category()] = expanded
	p.goTo(category)
}

func (p *shelfPane) treeKey(event *fyne.KeyEvent) {
	if len(p.rows) > 0 && (p.walk(event.Name) || p.act(event.Name)) {
		return
	}
	if toWindow := p.tab.shell.Window.Canvas().OnTypedKey(); toWindow != nil {
		toWindow(event)
	}
}

// walk moves through the tree, and reports whether the key is one that does.
func (p *shelfPane) walk(key fyne.KeyName) bool {
	at, last := p.cursor(), len(p.rows)-1
	switch key {
	case fyne.KeyUp:
		p.goTo(p.rows[max(at-1, 0)])
	case fyne.KeyDown:
		p.goTo(p.rows[min(at+1, last)])
	case fyne.KeyHome:
		p.goTo(p.rows[0])
	case fyne.KeyEnd:
		p.goTo(p.rows[last])
	case fyne.KeyLeft:
		for _, above := range slices.Backward(p.rows[:at+1]) {
			if above.isCategory() {
				p.expand(above, false)
				break
			}
		}
	case fyne.KeyRight:
		if p.rows[at].isCategory() {
			p.expand(p.rows[at], true)
		}
	default:
		return false
	}
	return true
}

// act does something to the row at the cursor, and reports whether the key is one that does.
func (p *shelfPane) act(key fyne.KeyName) bool {
	t, line := p.tab, p.rows[p.cursor()]
	switch {
	case widgets.IsEnter(key) && line.isCategory():
		p.expand(line, !t.shelf.isExpanded(line.category()))
	case widgets.IsEnter(key):
		p.goTo(line)
		t.focusGrid()
	case key == fyne.KeyEscape && len(t.shelf.ticked) > 0:
		p.untickAll()
	case key == fyne.KeyF2 && line.isCategory():
		t.renameCategory(line.category())
	case key == fyne.KeyDelete && t.shelf.allTicked(line.paths()):
		t.trashTicked()
	case key == fyne.KeyDelete && line.document == nil:
		t.trash(line.paths())
	case key == fyne.KeyDelete:
		p.goTo(line)
		t.deleteCurrent()
	default:
		return false
	}
	return true
}

func (p *shelfPane) treeRune(typed rune) {
	if len(p.rows) > 0 && (typed == ' ' || unicode.ToUpper(typed) == 'X') {
		p.tab.shelf.toggle(p.rows[p.cursor()].paths())
		p.refresh()
	} else {
		p.tab.TypedRune(typed)
	}
}
