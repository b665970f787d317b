// Package desk is the Tournaments tab: events, entries, draws, tables and the score box.
package desk

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/data/settings"
	"trebol/tournament/director"
	"trebol/widgets"
)

const lastBookmark settings.Memory[bookmark] = "desk"

// Tab is the Tournaments tab.
type Tab struct {
	shell *shell.Shell
	state *state
	parts []host.Part
	view  *view // nil until the tab is first shown

	working     shell.Job // a slow command: drawing, pairing or scheduling
	stopTicking func()    // nil unless a round clock is running
	unsubscribe func()
	// intake is the open preview of an entry list, if there is one, for a dropped file to go to.
	intake *intakeDialog
}

// New returns the tab. It reads nothing until it is shown.
func New(s *shell.Shell, events *club.Club) *Tab {
	t := &Tab{shell: s, state: &state{club: events, now: s.Now, courtsMode: liveMode, bookmark: lastBookmark.Recall(s.Settings), clocks: map[categoryKey]*roundClock{}}}
	t.parts = newParts(hosted{t})
	t.unsubscribe = events.Subscribe(func(club.EventID) { s.Post(t.catchUp) })
	return t
}

// Build implements shell.Tab.
func (t *Tab) Build() fyne.CanvasObject {
	t.state.reload()
	t.view = newView(t)
	t.refresh()
	return t.view.root
}

// SetShown implements shell.VisibilityWatcher. Times on view may have run on meanwhile.
func (t *Tab) SetShown(shown bool) {
	if shown {
		t.refresh()
	}
}

// Close implements shell.Closer.
func (t *Tab) Close() {
	t.unsubscribe()
	for closer := range partsThat[shell.Closer](t) {
		closer.Close()
	}
}

// catchUp shows changes made elsewhere, as from the command line.
func (t *Tab) catchUp() {
	if t.view != nil {
		t.state.reload()
		for part := range partsThat[host.Reloader](t) {
			part.Reload()
		}
		t.refresh()
	}
}

func (t *Tab) refresh() {
	lastBookmark.Remember(t.shell.Settings, t.state.bookmark)
	for _, part := range t.parts {
		part.Show()
	}
	t.view.show()
}

// change makes a change to what is on view, brings the selection into sight and puts the cursor where typing goes next.
func (t *Tab) change(apply func()) {
	apply()
	t.refresh()
	t.view.reveal()
	t.view.panel.focus()
}

func (t *Tab) word(key text.Key) string { return t.shell.Text.Text(key) }

// Commands implements shell.Tab.
func (t *Tab) Commands() []shell.Command {
	commands := []shell.Command{
		{Menu: shell.FileMenu, Label: "desk.new_event", Shortcut: shell.Ctrl(fyne.KeyN), Run: t.newEvent},
		{Menu: shell.FileMenu, Label: "desk.new_category", Shortcut: shell.CtrlShift(fyne.KeyN), Run: t.newCategory},
		{Menu: shell.FileMenu, Label: "desk.import", Shortcut: shell.Ctrl(fyne.KeyO), Run: func() { t.chooseList(t.openList) }},
		{Menu: shell.EditMenu, Label: "desk.paste", Shortcut: &fyne.ShortcutPaste{}, Run: t.pasteList, Separated: true},
		{Menu: shell.EditMenu, Label: "desk.find", Shortcut: shell.Ctrl(fyne.KeyF), Run: func() { t.change(t.state.deselect) }},
		{Label: "desk.advance", Shortcut: shell.Ctrl(fyne.KeyReturn), Run: t.inCategory(t.advance)},
		{Label: "courts.start_offered", Shortcut: shell.Ctrl(fyne.KeyG), Run: t.inCategory(t.startOffered)},
		{Label: "courts.schedule_key", Shortcut: shell.CtrlShift(fyne.KeyG), Run: t.inCategory(t.schedule)},
		{Label: "desk.next_category", Shortcut: shell.CtrlShift(fyne.KeyPageDown), Run: t.inCategory(func() { t.turnCategory(1) })},
		{Label: "desk.previous_category", Shortcut: shell.CtrlShift(fyne.KeyPageUp), Run: t.inCategory(func() { t.turnCategory(-1) })},
		{Label: "desk.next_page", Shortcut: shell.Ctrl(fyne.KeyPageDown), Run: func() { t.turnPage(1) }},
		{Label: "desk.previous_page", Shortcut: shell.Ctrl(fyne.KeyPageUp), Run: func() { t.turnPage(-1) }},
		{Label: "desk.fit_draw", Shortcut: shell.Ctrl(fyne.Key0), Run: func() { t.view.inBracket((*widgets.Bracket).Fit) }},
	}
	commands = append(commands, t.eventCommands()...)
	for _, part := range t.parts {
		commands = append(commands, part.Commands()...)
	}
	return append(commands,
		shell.Command{Menu: shell.HelpOnly, Label: "desk.key_open", Keys: "Enter"},
		shell.Command{Menu: shell.HelpOnly, Label: "desk.key_step", Keys: "↑ ↓"},
		shell.Command{Menu: shell.HelpOnly, Label: "desk.key_close", Keys: "Esc"},
	)
}

// eventCommands are also behind the tab's own menu button.
func (t *Tab) eventCommands() []shell.Command {
	commands := []shell.Command{
		{Label: "desk.add_entrants", Shortcut: shell.Ctrl(fyne.KeyE), Run: t.inCategory(func() { t.addEntrants() }), Separated: true},
		{Label: "desk.change_rules", Shortcut: shell.Ctrl(fyne.KeyR), Run: t.inCategory(t.changeRules)},
		{Label: "desk.draw_lots", Run: t.inCategory(t.drawLots)},
		{Label: "desk.redraw", Run: t.inCategory(t.redraw)},
		{Label: "desk.clear_draw", Run: t.inCategory(t.clearDraw)},
		{Label: "courts.set_up", Run: t.inCategory(t.editVenue), Separated: true},
		{Label: "desk.rename_category", Run: t.inCategory(t.renameCategory), Separated: true},
		{Label: "desk.remove_category", Run: t.inCategory(t.removeCategory)},
		{Label: "desk.rename_event", Run: t.renameEvent, Separated: true},
		{Label: "desk.delete_event", Run: t.deleteEvent},
	}
	for i := range commands {
		commands[i].Run = t.managing(commands[i].Run)
	}
	return commands
}

// inCategory guards an action that needs a category, as menu items cannot be disabled.
func (t *Tab) inCategory(action func()) func() {
	return func() {
		if t.state.category() == nil {
			t.shell.Notice(t.word("desk.no_category_yet"))
			return
		}
		action()
	}
}

// managing guards an action that only those who manage the event may take, so that nobody fills in a form for nothing.
func (t *Tab) managing(action func()) func() {
	return host.Permitted(hosted{t}, director.Manage, action)
}

func (t *Tab) turnPage(by int) {
	t.change(func() { t.state.Page = stepRound(t.state.pages(), t.state.Page, by) })
}

func (t *Tab) turnCategory(by int) {
	t.change(func() { t.state.openCategory(stepRound(t.state.categories(), t.state.category(), by).ID) })
}

// stepRound gives the item after or before one, going round at the ends.
func stepRound[T comparable](items []T, from T, by int) T {
	return items[(max(slices.Index(items, from), 0)+by+len(items))%len(items)]
}

// TypedKey implements shell.KeyHandler.
func (t *Tab) TypedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		t.change(t.state.deselect)
	case fyne.KeyDown:
		t.change(func() { t.state.stepThroughQueue(1) })
	case fyne.KeyUp:
		t.change(func() { t.state.stepThroughQueue(-1) })
	case fyne.KeyReturn, fyne.KeyEnter:
		if t.state.match == 0 {
			t.openFound()
		} else {
			t.view.panel.score.submit()
		}
	default:
	}
}

// TypedRune implements shell.KeyHandler: typing goes to the score box or the search, wherever the focus was.
func (t *Tab) TypedRune(typed rune) {
	if entry := t.view.panel.focus(); entry != nil {
		entry.TypedRune(typed)
	}
}

// Accepts implements shell.FileOpener. Old and foreign spreadsheets are taken so as to say how to save them.
func (t *Tab) Accepts(path string) bool {
	return t.openerOf(path) != nil || shell.HasExtension(path, append(listExtensions(), ".xls", ".ods")...)
}

// OpenFiles implements shell.FileOpener.
func (t *Tab) OpenFiles(paths []string) {
	if opener := t.openerOf(paths[0]); opener != nil {
		opener.OpenFiles(paths[:1])
	} else {
		t.openList(paths[0])
	}
	if len(paths) > 1 {
		t.shell.Notice(t.word("desk.one_file"))
	}
}

// keepTime ticks for as long as any round clock runs, whichever tab is on view.
func (t *Tab) keepTime() {
	const tick = 250 * time.Millisecond
	over, running := t.state.checkClocks(t.shell.Now())
	for _, round := range over {
		t.shell.Notice(t.shell.Text.Count("desk.time_up", round))
	}
	if rounds, ok := t.view.page.(*roundsView); ok {
		rounds.showClock()
	}
	switch {
	case running && t.stopTicking == nil:
		t.stopTicking = t.shell.Every(tick, t.keepTime)
	case !running && t.stopTicking != nil:
		t.stopTicking()
		t.stopTicking = nil
	}
}
