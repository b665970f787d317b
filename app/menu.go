package app

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
)

// mainMenu is made anew for each tab. Shortcuts hang on its items because a focused entry would
// swallow those of the canvas.
func (w *window) mainMenu() *fyne.MainMenu {
	byMenu := map[shell.Menu][]shell.Command{}
	for _, command := range slices.Concat(w.editCommands(), w.viewCommands(), w.tab().Commands()) {
		byMenu[command.Menu] = append(byMenu[command.Menu], command)
	}
	file := w.menu("menu.file", append(byMenu[shell.FileMenu], w.programCommands()...))
	file.Items[len(file.Items)-1].IsQuit = true // or Fyne adds a Quit of its own, which asks nothing

	menus := []*fyne.Menu{file, w.menu("menu.edit", byMenu[shell.EditMenu])}
	if own := byMenu[shell.TabMenu]; len(own) > 0 {
		menus = append(menus, w.menu(w.current.label(), own))
	}
	return fyne.NewMainMenu(append(menus, w.menu("menu.view", byMenu[shell.ViewMenu]), w.menu("menu.help", w.helpCommands()))...)
}

func (w *window) menu(title text.Key, commands []shell.Command) *fyne.Menu {
	menu := fyne.NewMenu(w.shell.Text.Text(title))
	for _, command := range commands {
		if command.Separated && len(menu.Items) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		item := fyne.NewMenuItem(w.shell.Text.Text(command.Label), func() { w.run(command) })
		item.Shortcut = command.Shortcut
		menu.Items = append(menu.Items, item)
	}
	return menu
}

// run gives a focused entry the editing shortcuts, and keeps the rest from acting under a dialog.
func (w *window) run(command shell.Command) {
	if entry, ok := w.shell.Window.Canvas().Focused().(textInput); ok {
		if shortcut := editingShortcut(command.Shortcut); shortcut != nil {
			entry.TypedShortcut(shortcut)
			return
		}
	}
	if !w.shell.Covered() && w.views[w.current] != nil { // the first tab is built a moment after the menu
		command.Run()
	}
}

type textInput interface {
	fyne.Shortcutable
	SelectedText() string
}

func editingShortcut(shortcut fyne.Shortcut) fyne.Shortcut {
	clipboard := fyne.CurrentApp().Clipboard()
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		return &fyne.ShortcutCopy{Clipboard: clipboard}
	case *fyne.ShortcutCut:
		return &fyne.ShortcutCut{Clipboard: clipboard}
	case *fyne.ShortcutPaste:
		return &fyne.ShortcutPaste{Clipboard: clipboard}
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo, *fyne.ShortcutSelectAll:
		return shortcut
	default:
		return nil
	}
}

func (w *window) programCommands() []shell.Command {
	return []shell.Command{
		{Label: "backups.now", Run: w.backUpNow, Separated: true},
		{Label: "backups.restore_item", Run: w.offerRestore},
		{Label: "menu.settings", Shortcut: shell.Ctrl(fyne.KeyComma), Run: w.showPreferences, Separated: true},
		{Label: "menu.quit", Shortcut: shell.Ctrl(fyne.KeyQ), Run: w.quit},
	}
}

func (w *window) editCommands() []shell.Command {
	withUndoer := func(step func(shell.Undoer)) func() {
		return func() {
			if undoer, ok := w.tab().(shell.Undoer); ok {
				step(undoer)
			}
		}
	}
	return []shell.Command{
		{Menu: shell.EditMenu, Label: "common.undo", Shortcut: &fyne.ShortcutUndo{}, Run: withUndoer(shell.Undoer.Undo)},
		{Menu: shell.EditMenu, Label: "common.redo", Shortcut: &fyne.ShortcutRedo{}, Run: withUndoer(shell.Undoer.Redo)},
	}
}

func (w *window) viewCommands() []shell.Command {
	commands := make([]shell.Command, len(tabOrder))
	for i, name := range tabOrder {
		commands[i] = shell.Command{
			Menu: shell.ViewMenu, Label: name.label(), Shortcut: shell.Ctrl(fyne.KeyName(strconv.Itoa(i + 1))), Run: func() { w.show(name) },
		}
	}
	return commands
}

func (w *window) helpCommands() []shell.Command {
	return []shell.Command{
		{Label: "menu.manual", Keys: "F1", Run: w.showManual},
		{Label: "menu.keys", Run: w.showKeys},
		{Label: "menu.about", Run: w.showAbout, Separated: true},
	}
}
