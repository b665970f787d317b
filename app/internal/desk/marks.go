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

func (t *Tab) toggleCheckedIn(entrant tournament.Entrant) {
	marks := t.state.private.Marks[entrant.ID]
	t.mark(entrant.ID, club.Marks{CheckedIn: !marks.CheckedIn, Paid: marks.Paid})
}

func (t *Tab) togglePaid(entrant tournament.Entrant) {
	marks := t.state.private.Marks[entrant.ID]
	t.mark(entrant.ID, club.Marks{CheckedIn: marks.CheckedIn, Paid: !marks.Paid})
}

// markChecks are the same ticks on an entrant's card.
func (t *Tab) markChecks(entrant tournament.Entrant) fyne.CanvasObject {
	marks := t.state.private.Marks[entrant.ID]
	return widgets.Row(
		widgets.NewCheck(t.word("desk.check_in"), marks.CheckedIn, func(bool) { t.toggleCheckedIn(entrant) }),
		widgets.NewCheck(t.word("desk.mark_paid"), marks.Paid, func(bool) { t.togglePaid(entrant) }))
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
func (v *entriesView) markCells(entrant tournament.Entrant) []widgets.SheetCell {
	cell := func(ticked bool, toggle func(tournament.Entrant)) widgets.SheetCell {
		cell := buttonCell(v.word("desk.yes"), markWidth, func() { toggle(entrant) })
		if !ticked {
			cell.Text, cell.Style.Tone, cell.Style.Bold, cell.Fill.A = v.word("desk.no"), widgets.Muted, false, 0
		}
		return cell
	}
	marks := v.state.private.Marks[entrant.ID]
	return []widgets.SheetCell{cell(marks.CheckedIn, v.toggleCheckedIn), cell(marks.Paid, v.togglePaid)}
}
