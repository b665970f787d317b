package editor

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/data/library"
	"trebol/widgets"
)

// shelfPane is the library's tree, with its search.
type shelfPane struct {
	tab     *Tab
	content fyne.CanvasObject

	search *widgets.Entry
	list   *treeList
	rows   []row
	status *widgets.Text
	// ticked holds the actions on the ticked situations.
	ticked *fyne.Container
	// shownLabel and shownDirty are how the current document looks in the list.
	shownLabel string
	shownDirty bool
}

func newShelfPane(t *Tab) *shelfPane {
	p := &shelfPane{
		tab: t, search: widgets.NewEntry(t.say("editor.search")),
		status: widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}),
	}
	p.search.ActionItem = widget.NewIcon(theme.NewDisabledResource(theme.SearchIcon()))
	p.search.OnKey = p.searchKey
	t.view.bind(p.search, func(query string) {
		t.shelf.query = query
		p.refresh()
		p.list.ScrollToTop()
	})
	p.list = newTreeList(func() int { return len(p.rows) }, func(index int, object *treeRow) { p.fillRow(p.rows[index], object) })

	p.ticked = container.NewHBox(
		t.menuButton(t.say("editor.actions"), theme.MenuDropDownIcon(), t.tickedCommands()...),
		widgets.NewQuietButton("", theme.CancelIcon(), func() {
			clear(t.shelf.ticked)
			p.refresh()
		}),
	)
	footer := container.NewVBox(
		container.NewBorder(nil, nil, nil, p.ticked, widgets.Pad(2, p.status)),
		container.NewHBox(
			widgets.NewIconButton(t.say("editor.new"), theme.ContentAddIcon(), t.create), layout.NewSpacer(),
			widgets.NewQuietButton(t.say("editor.folder"), theme.FolderOpenIcon(), t.chooseFolder),
			widgets.NewQuietButton("", theme.DeleteIcon(), t.showTrash),
		),
	)
	p.content = widgets.Panel(container.NewBorder(padBelow(p.search), footer, nil, nil, p.list))
	return p
}

func (t *Tab) tickedCommands() []shell.Command {
	return []shell.Command{
		{Label: "editor.change_many", Run: t.showChangeMany},
		{Label: "editor.export_pdf", Run: t.exportBooklet},
		{Label: "editor.export_zip", Run: t.exportHandout},
		{Label: "editor.delete", Run: func() { t.trash(pathsOf(t.shelf.tickedEntries())) }},
	}
}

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

func (p *shelfPane) refresh() {
	t, words := p.tab, p.tab.shell.Text
	t.view.fill(p.search, t.shelf.query)
	p.rows = t.shelf.rows(slices.DeleteFunc(slices.Clone(t.work.documents), func(open *document) bool {
		_, inLibrary := t.Library.At(open.path)
		return inLibrary
	}))
	p.list.Refresh()

	listed := t.shelf.matching(t.shelf.query)
	status, tone := words.Count("editor.situations", len(listed)), widgets.Muted
	switch broken := countBroken(listed); {
	case !t.Library.IsLoaded():
		status = t.say("editor.loading")
	case len(t.shelf.ticked) > 0:
		status, tone = words.Count("editor.ticked", len(t.shelf.ticked)), widgets.Accent
	case broken > 0:
		status, tone = status+" · "+words.Count("editor.broken", broken), widgets.Warning
	}
	p.status.Set(status, tone)
	widgets.SetVisible(p.ticked, len(t.shelf.ticked) > 0)
}

func countBroken(entries []library.Entry) int {
	count := 0
	for _, entry := range entries {
		if entry.IsBroken() {
			count++
		}
	}
	return count
}

// refreshRows redraws the list if an edit has changed how the current document looks in it.
func (p *shelfPane) refreshRows() {
	current := p.tab.work.current
	if label, dirty := current.label(), current.isDirty(); label != p.shownLabel || dirty != p.shownDirty {
		p.shownLabel, p.shownDirty = label, dirty
		p.list.Refresh()
	}
}

func (p *shelfPane) documentOf(line row) *document {
	if line.entry.Path != "" {
		return p.tab.work.at(line.entry.Path)
	}
	return line.document
}

// reveal scrolls to the current document.
func (p *shelfPane) reveal() {
	if index := slices.IndexFunc(p.rows, func(line row) bool { return p.documentOf(line) == p.tab.work.current }); index >= 0 {
		p.list.reveal(index)
	}
}

func (p *shelfPane) fillRow(line row, object *treeRow) {
	t := p.tab
	look := rowLook{label: line.entry.Label, ticked: t.shelf.allTicked(line.paths()), tickable: line.document == nil, ticking: len(t.shelf.ticked) > 0}
	switch open := p.documentOf(line); {
	case line.isCategory():
		look.label, look.note = cmp.Or(line.category(), t.say("editor.no_category")), strconv.Itoa(len(line.members))
		look.isCategory, look.expanded, look.broken = true, t.shelf.isExpanded(line.category()), countBroken(line.members) > 0
		look.dirty = slices.ContainsFunc(t.work.dirty(), func(open *document) bool { return slices.Contains(line.paths(), open.path) })
	case open != nil:
		look.label, look.dirty, look.current = cmp.Or(open.label(), t.say("editor.untitled")), open.isDirty(), open == t.work.current
		fallthrough
	default:
		look.broken = line.entry.IsBroken()
	}
	object.onTick = func() {
		t.shelf.toggle(line.paths())
		p.refresh()
	}
	object.onTap = func(modifier fyne.KeyModifier) { p.tapped(line, modifier) }
	object.onMenu = func(at fyne.Position) { p.showMenu(line, at) }
	object.set(look)
}

func (p *shelfPane) tapped(line row, modifier fyne.KeyModifier) {
	t := p.tab
	switch {
	case modifier&fyne.KeyModifierShortcutDefault != 0:
		t.shelf.toggle(line.paths())
	case line.isCategory():
		t.shelf.expanded[line.category()] = !t.shelf.expanded[line.category()]
	case line.document != nil:
		t.work.show(line.document)
		t.opened()
	case modifier&fyne.KeyModifierShift != 0 && t.work.current != nil:
		t.shelf.tickBetween(t.work.current.path, line.entry.Path)
	default:
		t.open(line.entry.Path)
	}
	t.shell.Window.Canvas().Unfocus()
	p.refresh()
}

// showMenu offers the actions on a set for a category or a ticked row, and else those on the one situation.
func (p *shelfPane) showMenu(line row, at fyne.Position) {
	t, commands := p.tab, p.tab.tickedCommands()
	switch {
	case t.shelf.allTicked(line.paths()):
	case line.isCategory():
		clear(t.shelf.ticked)
		t.shelf.toggle(line.paths())
		p.refresh()
	default:
		p.tapped(line, 0)
		commands = t.situationCommands()
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", t.menuItems(commands...)...), t.shell.Window.Canvas(), at)
}
