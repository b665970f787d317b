package desk

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/data/club"
	"trebol/tournament"
	"trebol/widgets"
)

// sidebar is the left of the tab: the events, with the categories of the one on view.
type sidebar struct {
	*Tab

	object                fyne.CanvasObject
	list                  *widgets.Sheet
	addCategory, addEvent *widgets.Button
	revealed              categoryKey
	clockFaces            []string
}

func newSidebar(t *Tab, extra []fyne.CanvasObject) *sidebar {
	b := &sidebar{
		Tab: t, list: widgets.NewSheet(),
		addCategory: widgets.NewQuietButton(t.title("desk.new_category"), theme.ContentAddIcon(), t.newCategory),
		addEvent:    widgets.NewQuietButton(t.title("desk.new_event"), theme.ContentAddIcon(), t.newEvent),
	}
	b.addCategory.Alignment, b.addEvent.Alignment = widget.ButtonAlignLeading, widget.ButtonAlignLeading
	b.object = widgets.AtLeast(sidebarWidth, 0, widgets.Panel(container.NewBorder(
		widgets.Pad(widgets.Gap/2, widgets.NewCaption(t.word("desk.events"))),
		container.NewVBox(append([]fyne.CanvasObject{b.addCategory, b.addEvent, widget.NewSeparator()}, extra...)...), nil, nil, b.list)))
	return b
}

func (b *sidebar) show() {
	s := b.state
	var rows []widgets.SheetRow
	for _, event := range s.events {
		open := event.ID == s.Event
		rows = append(rows, widgets.SheetRow{
			Cells:    []widgets.SheetCell{{Text: event.Name, Grows: true, Style: widgets.Style{Bold: open}}},
			Selected: open && s.category() == nil, OnTapped: func() { b.change(func() { s.openEvent(event.ID) }) },
		})
		if !open {
			continue
		}
		for _, c := range s.categories() {
			rows = append(rows, widgets.SheetRow{
				Cells:    []widgets.SheetCell{{Width: widgets.Gap}, {Text: c.Name, Grows: true}, b.pendingCell(c.ID), b.clockCell(c.ID)},
				Selected: c.ID == s.Category, Flagged: c.ID == s.Category,
				OnTapped: func() { b.change(func() { s.openCategory(c.ID) }) },
			})
		}
	}
	b.list.SetRows(rows)
	if key := (categoryKey{s.Event, s.Category}); key != b.revealed && !b.list.Size().IsZero() {
		b.revealed = key
		b.list.RevealSelected()
	}
	widgets.SetVisible(b.addCategory, s.event.Event != nil && s.manages())
	widgets.SetVisible(b.addEvent, s.organises())
}

// pendingCell counts the sign-ups that wait to be approved, which can come in at any time.
func (b *sidebar) pendingCell(id tournament.CategoryID) widgets.SheetCell {
	pending := len(b.state.signUps(id, club.Pending))
	if pending == 0 {
		return widgets.SheetCell{}
	}
	cell := numberCell(pending)
	cell.Text, cell.Style.Tone, cell.Style.Bold = "+"+cell.Text, widgets.Warning, true
	return cell
}

// clockCell keeps a round's time in sight from any page or category.
func (b *sidebar) clockCell(id tournament.CategoryID) widgets.SheetCell {
	clock := b.state.startedClock(id)
	if clock == nil {
		return widgets.SheetCell{}
	}
	left, tone := clock.face(b.shell.Now())
	return widgets.SheetCell{Text: left, Width: 44, Style: widgets.Style{Size: 12, Bold: true, Tone: tone, Align: fyne.TextAlignCenter}}
}

// showClocks follows each tick, and so redraws only when a clock has moved on.
func (b *sidebar) showClocks() {
	var faces []string
	for _, c := range b.state.categories() {
		faces = append(faces, b.clockCell(c.ID).Text)
	}
	if !slices.Equal(faces, b.clockFaces) {
		b.clockFaces = faces
		b.show()
	}
}
