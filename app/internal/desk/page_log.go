package desk

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// logView lists all that was done to the event, latest first. The search narrows it.
type logView struct {
	*Tab

	sheet  *widgets.Sheet
	listed []*tournament.Row
	cursor *tournament.Row // nil until an arrow is pressed
	// worded spares a long log being worded again for every letter of a search.
	worded map[*tournament.Row]string
}

func newLogView(t *Tab) page {
	return &logView{Tab: t, sheet: widgets.NewSheet(), worded: map[*tournament.Row]string{}}
}

func (v *logView) object() fyne.CanvasObject { return v.sheet }
func (v *logView) reveal()                   { v.sheet.RevealSelected() }

// takeKey walks the rows and opens one, unless a match is open.
func (v *logView) takeKey(key fyne.KeyName) bool {
	switch free := v.state.match == 0 && len(v.listed) > 0; {
	case free && widgets.Downwards(key) != 0:
		v.change(func() { v.cursor = stepWithin(v.listed, v.cursor, widgets.Downwards(key)) })
	case free && widgets.IsEnter(key) && slices.Contains(v.listed, v.cursor):
		v.open(v.cursor)
	case key == fyne.KeyEscape:
		v.cursor = nil
		return false
	default:
		return v.sheet.ScrollByPage(key)
	}
	return true
}

func (v *logView) show() {
	words, history := v.shell.Text, v.state.event.History
	var rows []widgets.SheetRow
	lastDay := ""
	v.listed = nil
	for _, row := range slices.Backward(history.Rows) {
		if v.worded[row] == "" {
			v.worded[row] = words.Say(row.Summary)
		}
		what, who := nameCell(v.worded[row]), noteCell(v.author(row), 110, widgets.Muted)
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
		reverser := widgets.SheetCell{Width: 84, Style: widgets.Style{Size: 12, Tone: widgets.Accent, Align: fyne.TextAlignCenter}}
		if label, command := v.reversal(row); command != nil {
			reverser.Text, reverser.OnTapped = label, func() { v.takeBack(command) }
		}
		v.listed, rows = append(v.listed, row), append(rows, widgets.SheetRow{
			Cells:    []widgets.SheetCell{noteCell(when.Format("15:04"), 56, widgets.Muted), who, what, reverser},
			Selected: row == v.cursor, OnTapped: func() { v.open(row) },
		})
	}
	if len(rows) == 0 {
		rows = append(rows, headerRow(nameCell(words.Text("desk.nothing_found"))))
	}
	v.sheet.SetRows(rows)
}

func (v *logView) author(row *tournament.Row) string {
	return cmp.Or(row.ActorName, v.word("desk.at_the_desk"))
}

// open shows a row whole, as a long one is cut short in the list.
func (v *logView) open(row *tournament.Row) {
	words, when := v.shell.Text, row.Time.In(v.shell.Now().Location())
	var dialog *shell.OpenDialog
	frame := shell.Dialog{
		Title: text.Dotted(words.Date(when)+when.Format(" 15:04:05"), v.author(row)), Size: fyne.NewSize(520, 0),
		Content: widgets.NewParagraph(words.Say(row.Summary), widgets.Style{}),
	}
	if label, command := v.reversal(row); command != nil {
		frame.Extra = append(frame.Extra, widgets.NewButton(label, func() { dialog.SetError(v.give(plainly(command), dialog.Close)) }))
	}
	dialog = v.shell.Show(frame)
}

// reversal gives the command that undoes a row, or redoes one that is undone. It is nil if there is none to offer.
func (v *logView) reversal(row *tournament.Row) (label string, command director.Command) {
	switch {
	case !v.state.manages() || row.Target != 0 || row.Summary.Action == tournament.CreatedEvent:
		return "", nil
	case v.state.event.Undone(row.Seq):
		return v.word("common.redo"), director.Redo{Seq: row.Seq}
	}
	return v.word("common.undo"), director.Undo{Seq: row.Seq}
}
