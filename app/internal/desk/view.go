package desk

import (
	"errors"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

const (
	sidebarWidth = 176
	sidebarShare = 0.13
	panelWidth   = 276
	panelShare   = 0.235
)

// page is the middle of the tab.
type page interface {
	object() fyne.CanvasObject
	// show takes up the state.
	show()
	// reveal brings the selection into sight.
	reveal()
	// takeKey reports whether the page had a use for a key.
	takeKey(fyne.KeyName) bool
}

// view lays the tab out: events on the left, a page in the middle, the side panel on the right.
type view struct {
	*Tab

	root                *fyne.Container
	welcome, noCategory emptyPage
	lobby, workspace    *fyne.Container
	sidebar             *sidebar
	more                *widgets.Button
	heading             *widgets.Text
	tabs                *fyne.Container
	undo, redo          *widgets.Button
	undoes              *widgets.Text
	banner              *banner
	panel               *panel
	stage               *fyne.Container

	page page
	// built holds the pages of the category on view, so that each keeps its scroll and zoom.
	built    map[pageName]page
	builtFor categoryKey
	listed   []pageName
	pageTabs *widgets.Segmented[pageName]
}

type categoryKey struct {
	event    club.EventID
	category tournament.CategoryID
}

func newView(t *Tab) *view {
	controls := t.buildParts()
	v := &view{
		built: map[pageName]page{},
		Tab:   t, heading: widgets.NewTitle(""), tabs: container.NewCenter(), stage: container.NewStack(),
		undoes:  widgets.NewText("", widgets.Style{Size: widgets.CaptionSize, Tone: widgets.Muted, Truncate: true}),
		sidebar: newSidebar(t, controls.Sidebar), banner: newBanner(t, controls.Banner), panel: newPanel(t),
	}
	v.undo = widgets.NewQuietButton(t.word("common.undo"), theme.ContentUndoIcon(), t.Undo)
	v.redo = widgets.NewQuietButton("", theme.ContentRedoIcon(), t.Redo)
	v.more = widgets.NewQuietButton("", theme.MoreHorizontalIcon(), v.showEventMenu)

	header := container.NewBorder(nil, nil, nil,
		widgets.Row(v.tabs, widgets.AtLeast(panelWidth, 0, container.NewHBox(slices.Concat(
			[]fyne.CanvasObject{layout.NewSpacer(), v.undo, v.redo}, controls.Header, []fyne.CanvasObject{v.more})...))),
		widgets.Pad(widgets.Gap/2, v.heading))
	middle := widgets.Panel(widgets.Border(v.banner.object, nil, nil, nil, v.stage))
	v.workspace = widgets.Border(spaced(header, 0, 0, 2), nil, nil, nil, beside(middle, v.panel.object, panelShare))
	v.welcome = t.newEmptyPage(theme.GridIcon(), "desk.welcome", "desk.welcome_text",
		widgets.NewPrimaryButton(t.title("desk.new_event"), theme.ContentAddIcon(), t.newEvent))
	v.noCategory = t.newEmptyPage(theme.GridIcon(), "desk.no_category", "desk.no_category_text",
		widgets.NewPrimaryButton(t.title("desk.new_category"), theme.ContentAddIcon(), t.newCategory))
	v.lobby = widgets.Panel(v.welcome.object)
	v.root = container.New(frameLayout{}, v.sidebar.object, container.NewStack(v.lobby, v.workspace), v.undoes)
	return v
}

// frameLayout holds the sidebar, which widens with the window, then the rest of the tab, and a line of text under that.
type frameLayout struct{}

func (frameLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	sidebar, rest, foot := objects[0], objects[1], objects[2]
	left := max(sidebar.MinSize().Width, float32(int(sidebarShare*size.Width))) + widgets.Gap
	height := size.Height - foot.MinSize().Height - widgets.Gap/2
	sidebar.Resize(fyne.NewSize(left-widgets.Gap, height))
	rest.Resize(fyne.NewSize(size.Width-left, height))
	rest.Move(fyne.NewPos(left, 0))
	foot.Resize(fyne.NewSize(size.Width-left-widgets.Gap, foot.MinSize().Height))
	foot.Move(fyne.NewPos(left+widgets.Gap, height+widgets.Gap/2))
}

func (frameLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	sidebar, rest, foot := objects[0].MinSize(), objects[1].MinSize(), objects[2].MinSize()
	return fyne.NewSize(sidebar.Width+widgets.Gap+rest.Width, max(sidebar.Height, rest.Height)+widgets.Gap/2+foot.Height)
}

func (v *view) show() {
	s := v.state
	none := len(s.events) == 0 && s.unreadable == nil
	v.welcome.show(none, s.organises())
	widgets.SetVisible(v.lobby, none)
	widgets.SetVisible(v.workspace, !none)
	v.sidebar.show()
	v.showHeader()
	v.banner.show()
	v.panel.show()
	v.showPage()
}

func (v *view) showHeader() {
	s := v.state
	v.heading.SetText(s.eventName())

	if pages := s.pages(); !slices.Equal(pages, v.listed) {
		choices := make([]widgets.Choice[pageName], len(pages))
		for i, name := range pages {
			choices[i] = widgets.Choice[pageName]{Value: name, Label: v.word("desk.page_" + text.Key(name))}
		}
		v.listed, v.pageTabs = pages, widgets.NewSegmented(choices, s.Page, func(name pageName) { v.change(func() { s.Page = name }) })
		widgets.Replace(v.tabs, v.pageTabs)
	}
	v.pageTabs.Select(s.Page)

	widgets.SetVisible(v.more, s.manages())
	widgets.SetVisible(v.undo, s.entersResults())
	widgets.SetVisible(v.redo, s.entersResults())
	undoable := director.Undoable(s.event.History, s.actor)
	widgets.SetEnabled(v.undo, undoable != nil)
	widgets.SetEnabled(v.redo, director.Redoable(s.event.History, s.actor) != nil)
	if undoable == nil || !s.entersResults() {
		v.undoes.SetText("")
	} else {
		v.undoes.SetText(v.shell.Text.With("desk.undo_takes_back", text.Args{"What": v.shell.Text.Say(undoable.Summary)}))
	}
}

func (v *view) showPage() {
	s := v.state
	if key := (categoryKey{s.Event, s.Category}); key != v.builtFor {
		maps.DeleteFunc(v.built, func(name pageName, _ page) bool { return !name.eventWide() || key.event != v.builtFor.event })
		v.builtFor = key
	}
	v.page = nil
	switch {
	case s.unreadable != nil:
		why := v.shell.Text.Error(s.unreadable)
		if errors.As(s.unreadable, &tournament.DamagedError{}) {
			why += " " + v.word("desk.restore_it")
		}
		widgets.Replace(v.stage, widgets.EmptyState(theme.ErrorIcon(), v.word("desk.unreadable"), why))
	case s.category() == nil && s.Page != logPage:
		v.noCategory.show(true, s.manages())
		widgets.Replace(v.stage, v.noCategory.object)
	default:
		if v.built[s.Page] == nil {
			v.built[s.Page] = pageMakers()[s.Page](v.Tab)
		}
		v.page = v.built[s.Page]
		v.page.show()
		widgets.Replace(v.stage, v.page.object())
	}
}

func pageMakers() map[pageName]func(*Tab) page {
	return map[pageName]func(*Tab) page{
		entriesPage: newEntriesView, drawPage: newDrawView, tablesPage: newTablesView, roundsPage: newRoundsView,
		courtsPage: newCourtsView, logPage: newLogView,
	}
}

func (v *view) showClocks() {
	v.sidebar.showClocks()
	if rounds, ok := v.page.(*roundsView); ok {
		rounds.showClock()
	}
}

func (v *view) reveal() {
	if v.page != nil {
		v.page.reveal()
	}
}

// inBracket acts on the bracket if it is on view.
func (v *view) inBracket(act func(*widgets.Bracket)) {
	if draw, ok := v.page.(*drawView); ok {
		act(draw.bracket)
	}
}

func (v *view) showEventMenu() {
	var items []*fyne.MenuItem
	for _, command := range v.eventCommands() {
		if command.Separated && len(items) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items, fyne.NewMenuItem(v.word(command.Label), command.Run))
	}
	v.shell.PopUpMenu(v.more, items)
}

func (t *Tab) marks() widgets.Marks {
	marks := widgets.Marks{Match: t.state.match, Entrant: t.state.litEntrant()}
	if found := t.state.numberedMatch(); found != nil && marks.Match == 0 {
		marks.Match = found.Number
	}
	return marks
}
