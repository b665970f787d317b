package desk

import (
	"strings"

	"fyne.io/fyne/v2"

	"trebol/widgets"
)

// deskEntry is an input that the cursor rests in between results, so it must not swallow the desk's own shortcuts.
type deskEntry struct {
	widgets.Entry

	tab *Tab
	// resting is the text that the entry has when nothing has been typed.
	resting string
}

func newDeskEntry(t *Tab, placeholder string) *deskEntry {
	entry := &deskEntry{tab: t}
	entry.PlaceHolder, entry.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	entry.ExtendBaseWidget(entry)
	return entry
}

// TypedShortcut gives Undo and Redo to the event unless there is typing to undo, and takes pasted lines as an entry list.
func (e *deskEntry) TypedShortcut(shortcut fyne.Shortcut) {
	_, undo := shortcut.(*fyne.ShortcutUndo)
	_, redo := shortcut.(*fyne.ShortcutRedo)
	paste, pasted := shortcut.(*fyne.ShortcutPaste)
	switch {
	case undo && e.Text == e.resting:
		e.tab.Undo()
	case redo && e.Text == e.resting:
		e.tab.Redo()
	case pasted && strings.ContainsAny(strings.TrimSpace(paste.Clipboard.Content()), "\n\r"):
		e.tab.pasteList()
	default:
		e.Entry.TypedShortcut(shortcut)
	}
}

// passKeys hands the tab the keys that steer it. Left and Right are among them while there is no text to move through.
func (e *deskEntry) passKeys() {
	e.OnKey = func(key fyne.KeyName) bool {
		passed := widgets.Downwards(key) != 0 || rightwards(key) != 0 && e.Text == "" ||
			widgets.IsEnter(key) || key == fyne.KeyPageUp || key == fyne.KeyPageDown
		if passed {
			e.tab.TypedKey(key)
		}
		return passed
	}
}
