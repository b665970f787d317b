package desk

import (
	"fyne.io/fyne/v2"

	"trebol/data/club"
	"trebol/tournament"
	"trebol/widgets"
)

const markWidth = 96

func (t *Tab) mark(id tournament.EntrantID, marks club.Marks) {
	s := t.state
	s.selectEntrant(id)
	s.query = "" // ready for the next name at the desk
	t.settled(s.club.SetMarks(s.Event, s.actor, id, marks))
	t.view.panel.focus()
}

// markHeadings count who has checked in and who has paid.
func (v *entriesView) markHeadings() []widgets.SheetCell {
	checkedIn, paid := 0, 0
	for _, entrant := range v.state.category().Entrants {
		marks := v.state.private.Marks[entrant.ID]
		if marks.CheckedIn {
			checkedIn++
		}
		if marks.Paid {
			paid++
		}
	}
	centred := widgets.Style{Align: fyne.TextAlignCenter}
	return []widgets.SheetCell{
		{Text: v.shell.Text.Count("desk.checked_in", checkedIn), Width: markWidth, Style: centred},
		{Text: v.shell.Text.Count("desk.paid", paid), Width: markWidth, Style: centred},
	}
}

// markCells tick whether an entrant has checked in and paid.
func (v *entriesView) markCells(id tournament.EntrantID) []widgets.SheetCell {
	marks := v.state.private.Marks[id]
	cell := func(ticked bool, toggled club.Marks) widgets.SheetCell {
		cell := buttonCell(v.word("desk.yes"), markWidth, func() { v.mark(id, toggled) })
		if !ticked {
			cell.Text, cell.Style.Tone, cell.Style.Bold, cell.Fill.A = v.word("desk.no"), widgets.Muted, false, 0
		}
		return cell
	}
	return []widgets.SheetCell{
		cell(marks.CheckedIn, club.Marks{CheckedIn: !marks.CheckedIn, Paid: marks.Paid}),
		cell(marks.Paid, club.Marks{CheckedIn: marks.CheckedIn, Paid: !marks.Paid}),
	}
}
