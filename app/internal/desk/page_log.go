package desk

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// logView lists all that was done to the event, latest first. The search narrows it.
type logView struct {
	*Tab

	sheet *widgets.Sheet
}

func newLogView(t *Tab) page { return &logView{Tab: t, sheet: widgets.NewSheet()} }

func (v *logView) object() fyne.CanvasObject { return v.sheet }
func (v *logView) reveal()                   {} // nothing in the log is selected

func (v *logView) show() {
	words, history := v.shell.Text, v.state.event.History
	var rows []widgets.SheetRow
	lastDay := ""
	for _, row := range slices.Backward(history.Rows) {
		what := nameCell(words.Say(row.Summary))
		who := noteCell(cmp.Or(row.ActorName, words.Text("desk.at_the_desk")), 110, widgets.Muted)
		if v.state.searching() && !tournament.Mentions(who.Text+" "+what.Text, v.state.query) {
			continue
		}
		when := row.Time.In(v.shell.Now().Location())
		if day := words.Date(when); day != lastDay {
			rows, lastDay = append(rows, headerRow(nameCell(day))), day
		}
		if history.Undone(row.Seq) || row.Target != 0 {
			what.Style.Tone = widgets.Muted
		}
		rows = append(rows, widgets.SheetRow{
			Cells: []widgets.SheetCell{noteCell(when.Format("15:04"), 56, widgets.Muted), who, what, v.reverser(row)},
			// A long line is cut short in the list.
			OnTapped: func() { v.shell.Tell(words.Date(when)+when.Format(" 15:04:05")+" · "+who.Text, what.Text) },
		})
	}
	v.sheet.SetRows(rows)
}

// reverser is the cell that undoes a row, or redoes one that is undone.
func (v *logView) reverser(row *tournament.Row) widgets.SheetCell {
	cell := widgets.SheetCell{Width: 84, Style: widgets.Style{Size: 12, Tone: widgets.Accent, Align: fyne.TextAlignCenter}}
	switch {
	case !v.state.manages() || row.Target != 0 || row.Summary.Action == tournament.CreatedEvent:
	case v.state.event.Undone(row.Seq):
		cell.Text, cell.OnTapped = v.word("common.redo"), func() { v.takeBack(director.Redo{Seq: row.Seq}) }
	default:
		cell.Text, cell.OnTapped = v.word("common.undo"), func() { v.takeBack(director.Undo{Seq: row.Seq}) }
	}
	return cell
}
