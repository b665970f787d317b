package trainer

import (
	"unicode"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
)

// TypedKey implements shell.KeyHandler.
func (t *Tab) TypedKey(key fyne.KeyName) {
	if key == fyne.KeyEnter {
		key = fyne.KeyReturn
	}
	t.screen().typedKey(key)
}

// TypedRune implements shell.KeyHandler.
func (t *Tab) TypedRune(typed rune) { t.screen().typedRune(unicode.ToLower(typed)) }

// Undo implements shell.Undoer.
func (t *Tab) Undo() {
	if painting, ok := t.screen().(*paintScreen); ok {
		painting.edit(painting.easel.undo)
	}
}

// Redo implements shell.Undoer.
func (t *Tab) Redo() {
	if painting, ok := t.screen().(*paintScreen); ok {
		painting.edit(painting.easel.redo)
	}
}

// Commands implements shell.Tab.
func (t *Tab) Commands() []shell.Command {
	step := func(by int) func() {
		return func() { t.showPage(after(pages, t.choices.Page, by)) }
	}
	help := func(keys string, label text.Key) shell.Command {
		return shell.Command{Menu: shell.HelpOnly, Keys: keys, Label: label}
	}
	return []shell.Command{
		{Label: "trainer.due_today", Shortcut: shell.Ctrl(fyne.KeyD), Run: t.trainWhatIsDue},
		{Label: "trainer.find", Shortcut: shell.Ctrl(fyne.KeyF), Run: t.find},
		{Label: "trainer.next_page", Shortcut: shell.Ctrl(fyne.KeyN), Run: step(1), Separated: true},
		{Label: "trainer.previous_page", Shortcut: shell.CtrlShift(fyne.KeyN), Run: step(-1)},
		{Label: "trainer.change_player", Shortcut: shell.Ctrl(fyne.KeyP), Run: t.showProfileMenu, Separated: true},
		{Label: "trainer.new_player", Run: t.askNewProfile},
		{Label: "trainer.report_command", Shortcut: shell.Ctrl(fyne.KeyS), Run: t.saveReport, Separated: true},
		{Label: "trainer.add_reports", Shortcut: shell.Ctrl(fyne.KeyO), Run: t.chooseReports},
		help("Enter", "trainer.key_enter"),
		help("Esc", "trainer.key_escape"),
		help("↑/↓/←/→", "trainer.key_arrows"),
		help("1–9", "trainer.key_digits"),
		help("F C R A M", "trainer.key_letters"),
		help("+ –", "trainer.key_frequency"),
		help("Shift", "trainer.key_shift"),
		help("Space", "trainer.key_space"),
		help("R", "trainer.key_retry"),
		help("E", "trainer.open_in_editor"),
		help("L", "trainer.key_level"),
	}
}

// find puts the cursor in the search box of the page in view, or else that of Paint the range.
func (t *Tab) find() {
	if t.choices.Page == handsPage {
		t.showPage(handsPage)
	} else {
		t.showPage(paintPage)
	}
	if home, ok := t.screen().(*setup); ok {
		home.picker.focus()
	}
}
