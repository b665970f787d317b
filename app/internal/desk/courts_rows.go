package desk

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/timetable"
	"trebol/widgets"
)

const (
	leadWidth   = 96
	actionWidth = 170
)

// eventRow is a match among those of every category, between two cells of the caller's.
func (v *courtsView) eventRow(lead widgets.SheetCell, match *tournament.Match, last widgets.SheetCell) widgets.SheetRow {
	where := noteCell(v.state.event.Event.Category(match.Category).Name, 136, widgets.Muted)
	where.Below, lead.Width = v.shell.Text.Say(match.MatchName()), leadWidth
	row := v.matchRow(match)
	row.Cells = []widgets.SheetCell{lead, row.Cells[0], row.Cells[1], where, last}
	return row
}

// liveRows says what each court is doing, which categories wait for the desk, and what comes next.
func (v *courtsView) liveRows() []widgets.SheetRow {
	event, words, now := v.state.event.Event, v.shell.Text, v.shell.Now()
	var rows []widgets.SheetRow
	for _, c := range event.Categories {
		if step := director.NextStep(c); step.Kind != "" && step.Blocked == nil && v.state.manages() {
			rows = append(rows, widgets.SheetRow{Flagged: true, Cells: []widgets.SheetCell{
				nameCell(c.Name), buttonCell(words.Say(step), actionWidth, func() { v.advanceCategory(c.ID) }),
			}})
		}
	}
	rows = append(rows, headerRow(nameCell(words.Text("courts.on_court"))))
	queue := timetable.Queue(event, now)
	for _, court := range timetable.Live(event, now) {
		rows = append(rows, v.courtRow(court))
		queue = slices.DeleteFunc(queue, func(call timetable.Call) bool { return call.Match == court.Offer })
	}
	if len(queue) > 0 {
		rows = append(rows, widgets.SheetRow{}, headerRow(nameCell(words.Text("courts.next_up"))))
	}
	return append(rows, v.firstRows(len(queue), func(i int) widgets.SheetRow {
		return v.eventRow(v.bookingCell(queue[i].Match), queue[i].Match, v.holdCell(queue[i].Hold))
	})...)
}

// holdCell shortens the name and not the sentence, which ends with what matters: until when.
func (v *courtsView) holdCell(hold timetable.Hold) widgets.SheetCell {
	cell := noteCell("", actionWidth+60, widgets.Warning)
	if hold.Kind == "" {
		return cell
	}
	words, size := v.shell.Text, cell.Style.Size
	rest := fyne.MeasureText(words.Say(timetable.Hold{Kind: hold.Kind, Until: hold.Until}), size, fyne.TextStyle{}).Width
	hold.Name = widgets.ShortenName(hold.Name, cell.Width-rest-2*widgets.Gap, size, false)
	cell.Text = words.Say(hold)
	return cell
}

func (v *courtsView) courtRow(court timetable.CourtNow) widgets.SheetRow {
	event, words := v.state.event.Event, v.shell.Text
	name := widgets.SheetCell{Text: courtName(words, court.Court), Width: leadWidth, Style: widgets.Style{Bold: true}}
	switch {
	case court.Playing != nil:
		played := max(v.shell.Now().Sub(court.Since), 0)
		since := noteCell(words.With("courts.playing_for", text.Args{"Time": lengthOf(words, played)}), actionWidth+60, widgets.Accent)
		if played > event.Length(event.Category(court.Playing.Category), court.Playing.Fixture) {
			since.Style.Tone = widgets.Warning
		}
		row := v.eventRow(name, court.Playing, since)
		row.Flagged = true
		return row
	case court.Offer != nil:
		start := director.StartMatch{Match: court.Offer.Number, Court: court.Court.ID}
		row := v.eventRow(name, court.Offer, noteCell(words.Text("courts.free"), 60, widgets.Muted))
		if row.Cells = append(row.Cells, widgets.SheetCell{Width: actionWidth}); v.state.entersResults() {
			row.Cells[len(row.Cells)-1] = buttonCell(words.Text("courts.start_here"), actionWidth, func() { v.order(plainly(start)) })
		}
		return row
	}
	return widgets.SheetRow{Cells: []widgets.SheetCell{name, noteCell(words.Text("courts.free"), 100, widgets.Muted)}}
}

func (v *courtsView) problemRows(order []timetable.Entry, unplaced []*tournament.Match, clashes map[tournament.MatchNumber][]timetable.Clash) []widgets.SheetRow {
	const noteWidth = 400
	words := v.shell.Text
	var rows []widgets.SheetRow
	if len(clashes) > 0 {
		rows = append(rows, headerRow(nameCell(words.Count("courts.clashing", len(clashes)))))
	}
	for _, entry := range order {
		if own := clashes[entry.Match.Number]; len(own) > 0 {
			note := noteCell(words.Say(own[0]), noteWidth, widgets.Warning)
			if len(own) > 1 {
				note.Below = words.Say(own[1])
			}
			rows = append(rows, v.eventRow(v.bookingCell(entry.Match), entry.Match, note))
		}
	}
	if len(unplaced) > 0 {
		rows = append(rows, widgets.SheetRow{}, headerRow(nameCell(words.Count("courts.unplaced", len(unplaced)))))
	}
	return append(rows, v.firstRows(len(unplaced), func(i int) widgets.SheetRow {
		move := widgets.SheetCell{Width: actionWidth}
		if v.state.manages() {
			move = buttonCell(words.Text("courts.move"), actionWidth, func() { v.moveMatch(unplaced[i]) })
		}
		return v.eventRow(widgets.SheetCell{}, unplaced[i], move)
	})...)
}
