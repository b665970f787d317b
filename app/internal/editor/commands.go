package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/widgets"
)

// Commands implements shell.Tab.
func (t *Tab) Commands() []shell.Command {
	file := slices.Concat(t.fileCommands(), t.importCommands(), t.exportCommands(), t.folderCommands())
	for i := range file {
		file[i].Menu = shell.FileMenu
	}
	return slices.Concat(file, t.clipboardCommands(), t.situationCommands(), []shell.Command{
		{Label: "editor.find", Shortcut: shell.Ctrl(fyne.KeyF), Run: func() { t.shell.Focus(t.view.shelf.search) }, Separated: true},
		{Label: "editor.go_to_list", Shortcut: shell.Ctrl(fyne.KeyB), Run: func() { t.shell.Focus(t.view.shelf.list) }},
		{Label: "editor.previous", Keys: "PgUp", Run: func() { t.openNeighbour(-1) }},
		{Label: "editor.next", Keys: "PgDn", Run: func() { t.openNeighbour(1) }},
		{Menu: shell.EditMenu, Label: "editor.tick", Keys: "X", Run: t.ifOpen(t.tickCurrent), Separated: true},
		{Menu: shell.EditMenu, Label: "editor.tick_listed", Shortcut: &fyne.ShortcutSelectAll{}, Run: t.tickListed},
		{Label: "editor.next_page", Shortcut: shell.Ctrl(fyne.KeyL), Run: t.ifOpen(func() { t.view.side.turnToNext() })},
		{Label: "editor.key_problem", Keys: "F8", Run: t.ifOpen(func() { t.view.side.problems.jumpToNext() })},
		{Label: "editor.mend_all", Shortcut: shell.CtrlShift(fyne.KeyM), Run: func() { t.edit(mendAll) }},
		{Label: "editor.add_section_item", Keys: "A", Run: t.ifPaintable(t.addSection), Separated: true},
		{Label: "editor.edit_section_item", Keys: "S", Run: t.ifPaintable(t.editSection)},
		{Menu: shell.HelpOnly, Label: "editor.key_sections", Keys: "1–9"},
		{Menu: shell.HelpOnly, Label: "editor.key_tools", Keys: "M  E  N  V"},
		{Menu: shell.HelpOnly, Label: "editor.key_frequency", Keys: "+  –"},
		{Menu: shell.HelpOnly, Label: "editor.key_paint", Keys: t.say("editor.keys_paint")},
		{Menu: shell.HelpOnly, Label: "editor.key_stroke", Keys: t.say("editor.keys_stroke")},
		{Menu: shell.HelpOnly, Label: "editor.key_families", Keys: "F  T"},
		{Menu: shell.HelpOnly, Label: "editor.key_and_better", Keys: t.say("editor.keys_and_better")},
		{Menu: shell.HelpOnly, Label: "editor.key_erase", Keys: t.say("editor.keys_erase")},
		{Menu: shell.HelpOnly, Label: "editor.key_exact", Keys: t.say("editor.keys_exact")},
		{Menu: shell.HelpOnly, Label: "editor.key_list", Keys: t.say("editor.keys_list")},
	})
}

// ifOpen makes a command do nothing while no document is open.
func (t *Tab) ifOpen(action func()) func() {
	return func() {
		if t.work.current != nil {
			action()
		}
	}
}

// ifPaintable is ifOpen for a command that needs the whole text understood.
func (t *Tab) ifPaintable(action func()) func() {
	return t.ifOpen(func() {
		if t.work.current.isPaintable() {
			action()
		} else {
			t.shell.Notice(t.say("editor.mend_first"))
		}
	})
}

func (t *Tab) fileCommands() []shell.Command {
	return []shell.Command{
		{Label: "editor.new_situation", Shortcut: shell.Ctrl(fyne.KeyN), Run: t.create},
		{Label: "editor.open_file", Shortcut: shell.Ctrl(fyne.KeyO), Run: t.chooseFileToOpen},
		{Label: "common.save", Shortcut: shell.Ctrl(fyne.KeyS), Run: t.ifOpen(t.save)},
		{Label: "editor.save_all", Shortcut: shell.CtrlShift(fyne.KeyS), Run: t.saveAll},
	}
}

func (t *Tab) importCommands() []shell.Command {
	return []shell.Command{
		{Label: "editor.import_file", Shortcut: shell.Ctrl(fyne.KeyI), Run: t.chooseFileToImport, Separated: true},
		{Label: "editor.import_folder", Shortcut: shell.CtrlShift(fyne.KeyI), Run: t.chooseFolderToImport},
	}
}

func (t *Tab) exportCommands() []shell.Command {
	return []shell.Command{
		{Label: "editor.export_png", Shortcut: shell.CtrlShift(fyne.KeyP), Run: t.ifPaintable(t.exportChart), Separated: true},
		{Label: "editor.export_pdf", Shortcut: shell.Ctrl(fyne.KeyP), Run: t.exportBooklet},
		{Label: "editor.export_zip", Shortcut: shell.CtrlShift(fyne.KeyE), Run: t.exportHandout},
	}
}

func (t *Tab) folderCommands() []shell.Command {
	return []shell.Command{
		{Label: "editor.choose_folder", Run: t.chooseFolder, Separated: true},
		{Label: "editor.show_trash", Shortcut: shell.CtrlShift(fyne.KeyT), Run: t.showTrash},
	}
}

// clipboardCommands returns copy, then paste.
func (t *Tab) clipboardCommands() []shell.Command {
	return []shell.Command{
		{Menu: shell.EditMenu, Label: "editor.copy_text", Shortcut: &fyne.ShortcutCopy{}, Run: t.ifPaintable(t.showCopy), Separated: true},
		{Menu: shell.EditMenu, Label: "editor.paste_text", Shortcut: &fyne.ShortcutPaste{}, Run: t.pasteClipboard},
	}
}

func (t *Tab) situationCommands() []shell.Command {
	return []shell.Command{
		{Label: "editor.train", Shortcut: shell.Ctrl(fyne.KeyT), Run: t.ifOpen(t.train)},
		{Label: "editor.equity", Shortcut: shell.Ctrl(fyne.KeyE), Run: t.ifPaintable(t.sendToEquity)},
		{Label: "editor.compare_with", Shortcut: shell.Ctrl(fyne.KeyK), Run: t.ifPaintable(t.showCompare)},
		{Label: "editor.duplicate", Shortcut: shell.Ctrl(fyne.KeyD), Run: t.ifPaintable(t.duplicate), Separated: true},
		{Label: "editor.rename", Keys: "F2", Run: t.ifPaintable(t.rename)},
		{Label: "editor.change_many", Shortcut: shell.Ctrl(fyne.KeyM), Run: t.showChangeMany},
		{Label: "editor.discard_changes", Run: t.ifOpen(t.discard)},
		{Label: "editor.delete", Run: t.ifOpen(t.deleteCurrent)},
	}
}

func (t *Tab) menuItems(commands ...shell.Command) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(commands))
	for i, command := range commands {
		items[i] = fyne.NewMenuItem(t.say(command.Label), command.Run)
	}
	return items
}

// menuButton returns a button that drops a menu of commands.
func (t *Tab) menuButton(label string, icon fyne.Resource, commands ...shell.Command) *widgets.Button {
	button := widgets.NewIconButton(label, icon, nil)
	button.Importance = widget.LowImportance
	button.OnTapped = func() { t.shell.PopUpMenu(button, t.menuItems(commands...)) }
	return button
}
