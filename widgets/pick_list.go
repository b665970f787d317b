package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// PickList is a Sheet with a cursor. Up and Down move it over the rows that can be tapped, and Enter taps one.
type PickList struct {
	widget.BaseWidget

	// Previews taps a row as soon as the cursor reaches it.
	Previews bool

	sheet  *Sheet
	rows   []SheetRow
	cursor int
}

// NewPickList returns an empty list.
func NewPickList() *PickList {
	list := &PickList{sheet: NewSheet()}
	list.ExtendBaseWidget(list)
	return list
}

// SetRows replaces the content. The cursor goes to the row that is Selected, or else to the first that can be tapped.
func (l *PickList) SetRows(rows []SheetRow) {
	l.rows = rows
	if l.cursor = slices.IndexFunc(rows, func(row SheetRow) bool { return row.Selected }); l.cursor < 0 {
		l.cursor = slices.IndexFunc(rows, func(row SheetRow) bool { return row.OnTapped != nil })
	}
	l.show()
}

func (l *PickList) show() {
	for i := range l.rows {
		l.rows[i].Selected = i == l.cursor
	}
	l.sheet.SetRows(l.rows)
	l.sheet.RevealSelected()
}

// TakeKey reports whether the list had a use for a key. Give it to the OnKey of a dialog, and of an entry that searches the list.
func (l *PickList) TakeKey(key fyne.KeyName) bool {
	switch {
	case l.cursor < 0:
		return false
	case key == fyne.KeyUp:
		l.step(-1)
	case key == fyne.KeyDown:
		l.step(1)
	case IsEnter(key):
		l.rows[l.cursor].OnTapped()
	default:
		return false
	}
	return true
}

func (l *PickList) step(by int) {
	for i := l.cursor + by; i >= 0 && i < len(l.rows); i += by {
		if tap := l.rows[i].OnTapped; tap != nil {
			l.cursor = i
			if l.show(); l.Previews {
				tap()
			}
			return
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (l *PickList) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.sheet) }
