package desk

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// Commands implements shell.Tab.
func (t *Tab) Commands() []shell.Command {
	commands := []shell.Command{
		{Menu: shell.FileMenu, Label: "desk.new_event", Shortcut: shell.Ctrl(fyne.KeyN), Run: t.newEvent},
		{Menu: shell.FileMenu, Label: "desk.new_category", Shortcut: shell.CtrlShift(fyne.KeyN), Run: t.newCategory},
		{Menu: shell.FileMenu, Label: "desk.import", Shortcut: shell.Ctrl(fyne.KeyO), Run: func() { t.chooseList(t.openList) }},
		{Menu: shell.EditMenu, Label: "desk.paste", Shortcut: &fyne.ShortcutPaste{}, Run: t.pasteList, Separated: true},
		{Menu: shell.EditMenu, Label: "desk.find", Shortcut: shell.Ctrl(fyne.KeyF), Run: func() { t.change(t.state.deselect) }},
		{Menu: shell.EditMenu, Label: "desk.check_in_key", Shortcut: shell.Ctrl(fyne.KeyI), Run: t.onEntrant(t.toggleCheckedIn), Separated: true},
		{Menu: shell.EditMenu, Label: "desk.paid_key", Shortcut: shell.CtrlShift(fyne.KeyI), Run: t.onEntrant(t.togglePaid)},
		{Menu: shell.EditMenu, Label: "desk.seed_up", Shortcut: shell.CtrlShift(fyne.KeyUp), Run: t.onEntrant(func(e tournament.Entrant) { t.moveSeed(e, -1) })},
		{Menu: shell.EditMenu, Label: "desk.seed_down", Shortcut: shell.CtrlShift(fyne.KeyDown), Run: t.onEntrant(func(e tournament.Entrant) { t.moveSeed(e, 1) })},
		{Menu: shell.EditMenu, Label: "courts.move_key", Shortcut: shell.Ctrl(fyne.KeyM), Run: t.inCategory(t.managing(t.moveMarkedMatch))},
		{Label: "desk.advance", Shortcut: shell.Ctrl(fyne.KeyReturn), Run: t.inCategory(t.managing(t.advance))},
		{Label: "courts.start_offered", Shortcut: shell.Ctrl(fyne.KeyG), Run: t.inCategory(host.Permitted(hosted{t}, director.EnterResults, t.startOffered))},
		{Label: "courts.schedule_key", Shortcut: shell.CtrlShift(fyne.KeyG), Run: t.inCategory(t.managing(t.schedule))},
		{Label: "desk.clock_key", Shortcut: shell.Ctrl(fyne.KeyT), Run: t.toggleClock},
		{Menu: shell.ViewMenu, Label: "desk.go_to_event", Shortcut: shell.Ctrl(fyne.KeyJ), Run: t.goToEvent, Separated: true},
		{Menu: shell.ViewMenu, Label: "desk.next_category", Shortcut: shell.CtrlShift(fyne.KeyPageDown), Run: t.inCategory(func() { t.turnCategory(1) })},
		{Menu: shell.ViewMenu, Label: "desk.previous_category", Shortcut: shell.CtrlShift(fyne.KeyPageUp), Run: t.inCategory(func() { t.turnCategory(-1) })},
		{Menu: shell.ViewMenu, Label: "desk.next_page", Shortcut: shell.Ctrl(fyne.KeyPageDown), Run: func() { t.turnPage(1) }},
		{Menu: shell.ViewMenu, Label: "desk.previous_page", Shortcut: shell.Ctrl(fyne.KeyPageUp), Run: func() { t.turnPage(-1) }},
		{Menu: shell.ViewMenu, Label: "desk.fit_draw", Shortcut: shell.Ctrl(fyne.Key0), Run: func() { t.view.inBracket((*widgets.Bracket).Fit) }},
		{Menu: shell.ViewMenu, Label: "desk.zoom_in", Shortcut: shell.Ctrl(fyne.KeyUp), Run: func() { t.zoom(widgets.ZoomStep) }},
		{Menu: shell.ViewMenu, Label: "desk.zoom_out", Shortcut: shell.Ctrl(fyne.KeyDown), Run: func() { t.zoom(1 / widgets.ZoomStep) }},
	}
	commands = slices.Concat(commands, t.signUpCommands(), t.eventCommands())
	for _, part := range t.parts {
		commands = append(commands, part.Commands()...)
	}
	return append(commands,
		shell.Command{Menu: shell.HelpOnly, Label: "desk.key_open", Keys: "Enter"},
		shell.Command{Menu: shell.HelpOnly, Label: "desk.key_step", Keys: "↑/↓"},
		shell.Command{Menu: shell.HelpOnly, Label: "desk.key_sideways", Keys: "←/→"},
		shell.Command{Menu: shell.HelpOnly, Label: "desk.key_scroll", Keys: "PgUp PgDn"},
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
		{Label: "courts.set_up", Shortcut: shell.Ctrl(fyne.KeyH), Run: t.inCategory(t.editVenue), Separated: true},
		{Menu: shell.EditMenu, Label: "desk.rename_category", Run: t.inCategory(t.renameCategory), Separated: true},
		{Menu: shell.EditMenu, Label: "desk.remove_category", Run: t.inCategory(t.removeCategory)},
		{Menu: shell.EditMenu, Label: "desk.rename_event", Run: t.renameEvent, Separated: true},
		{Menu: shell.EditMenu, Label: "desk.delete_event", Run: t.deleteEvent},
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

// onEntrant acts on the entrant who is chosen, or else on the only one that the search names.
func (t *Tab) onEntrant(act func(tournament.Entrant)) func() {
	return t.inCategory(t.managing(func() {
		if s := t.state; s.entrant != 0 || len(s.namedEntrants()) == 1 {
			act(s.category().Entrant(s.litEntrant()))
		} else {
			t.shell.Notice(t.word("desk.choose_entrant"))
		}
	}))
}

func (t *Tab) zoom(factor float32) {
	t.view.inBracket(func(bracket *widgets.Bracket) { bracket.Zoom(factor) })
}

func (t *Tab) turnPage(by int) {
	t.change(func() { t.state.Page = stepRound(t.state.pages(), t.state.Page, by) })
}

func (t *Tab) turnCategory(by int) {
	t.change(func() { t.state.openCategory(stepRound(t.state.categories(), t.state.category(), by).ID) })
}
