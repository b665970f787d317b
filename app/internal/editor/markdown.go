package editor

import (
	"sort"
	"strings"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"trebol/engine/rangefile"
	"trebol/widgets"
)

const (
	// typingPause ends a step of undo.
	typingPause = 2 * time.Second
	// paintingPause is how long the brush must rest before the text follows it.
	paintingPause = 150 * time.Millisecond
)

// markdownEditor is the file's text.
type markdownEditor struct {
	tab       *Tab
	entry     *widgets.Entry
	lastTyped time.Time
	shown     *document
	// stopWaiting is set while the text waits for a pause in the painting.
	stopWaiting func()
}

func newMarkdownEditor(t *Tab) *markdownEditor {
	m := &markdownEditor{tab: t, entry: widgets.NewMultiLineEntry("")}
	m.entry.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyF8 {
			t.TypedKey(key)
		}
		return key == fyne.KeyF8
	}
	t.view.bind(m.entry, func(typed string) {
		t.edit(func(current *document) {
			if t.shell.Now().Sub(m.lastTyped) > typingPause {
				current.endRun()
			}
			m.lastTyped = t.shell.Now()
			current.setFile("markdown", current.file.WithText(typed))
		})
	})
	return m
}

func (m *markdownEditor) refresh(current *document) {
	if current != m.shown {
		m.shown, m.entry.CursorRow, m.entry.CursorColumn = current, 0, 0
	} else if m.stopWaiting != nil {
		return
	}
	m.tab.view.fillLong(m.entry, current.file.Text, current.unreadable == nil)
}

// waitForPause holds the text back until the painting pauses. Fyne takes longer to wrap a changed block
// than all the rest of a stroke takes. Text that has the keyboard is never left behind, as typing would undo the paint.
func (m *markdownEditor) waitForPause() {
	t := m.tab
	if m.stopWaiting != nil {
		m.stopWaiting()
		m.stopWaiting = nil
	}
	if t.page == markdownPage && t.shell.Window.Canvas().Focused() != m.entry {
		m.stopWaiting = t.shell.After(paintingPause, m.catchUp)
	}
}

// catchUp shows the text as painted, scrolled to the last thing that changed: blocks come after the frontmatter.
func (m *markdownEditor) catchUp() {
	m.stopWaiting = nil
	current := m.tab.work.current
	if current == nil || m.tab.page != markdownPage {
		return
	}
	if m.tab.view.easel.wet != nil {
		m.waitForPause()
		return
	}
	before := []rune(m.entry.Text)
	m.refresh(current)
	after := []rune(m.entry.Text)
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	if len(after) > 0 && !m.entry.Disabled() {
		m.moveCursor(len(after))
	}
}

// moveCursor puts the cursor at an offset in characters, and scrolls to it.
func (m *markdownEditor) moveCursor(offset int) {
	entry := m.entry
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) // drops the selection, and finds the last row

	// The entry counts rows as they wrap, and only tells the offset of its cursor.
	startOf := func(row int) int {
		entry.CursorRow, entry.CursorColumn = row, 0
		return entry.CursorTextOffset()
	}
	row := max(sort.Search(entry.CursorRow+1, func(row int) bool { return startOf(row) > offset })-1, 0)
	entry.CursorColumn = offset - startOf(row)
	entry.Refresh()
}

// jumpTo puts the cursor on a problem and selects the word there.
func (m *markdownEditor) jumpTo(problem rangefile.Problem) {
	t, entry := m.tab, m.entry
	t.view.side.turnTo(markdownPage)
	if entry.Disabled() {
		return
	}
	lines := strings.SplitAfter(entry.Text, "\n")
	offset := utf8.RuneCountInString(strings.Join(lines[:min(problem.Line, len(lines))-1], "")) + problem.Column - 1
	t.shell.Focus(entry)
	m.moveCursor(offset)

	letters := []rune(entry.Text)
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	entry.KeyDown(shift)
	for offset < len(letters) && !strings.ContainsRune(",`\n", letters[offset]) && entry.CursorTextOffset() <= offset {
		entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
		offset = max(offset, entry.CursorTextOffset())
	}
	entry.KeyUp(shift)
}
