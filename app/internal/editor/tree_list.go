package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// treeList is the list of the library's rows. Tab passes over it: the search box and the tab's own keys
// walk it, and the cursor of Fyne's list would be a second one that opens nothing.
type treeList struct {
	widget.List

	// awaited is the row to scroll to once the list has a size.
	awaited int
}

func newTreeList(length func() int, fill func(index int, object *treeRow)) *treeList {
	l := &treeList{}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject { return newTreeRow() }
	l.UpdateItem = func(index widget.ListItemID, object fyne.CanvasObject) { fill(index, object.(*treeRow)) }
	l.ExtendBaseWidget(l)
	return l
}

// reveal scrolls until a row is in sight, with the one after it.
func (l *treeList) reveal(index int) {
	if l.awaited = index; l.Size().Height > 4*rowHeight {
		l.ScrollTo(index + 1)
		l.ScrollTo(index)
		l.awaited = 0
	}
}

// Resize implements fyne.CanvasObject.
func (l *treeList) Resize(size fyne.Size) {
	if l.List.Resize(size); l.awaited > 0 {
		l.reveal(l.awaited)
	}
}

// Disabled implements fyne.Disableable, which is the only way to be left out of Tab's order.
func (*treeList) Disabled() bool { return true }

// Disable implements fyne.Disableable.
func (*treeList) Disable() {}

// Enable implements fyne.Disableable.
func (*treeList) Enable() {}
