package desk

import (
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/layout"
	"trebol/tournament/standings"
	"trebol/widgets"
)

func (p *panel) rows() []widgets.SheetRow {
	s, words := p.state, p.shell.Text
	c, queue, named := s.category(), s.queue(), s.namedEntrants()
	if c == nil {
		return nil
	}
	var heading string
	switch {
	case len(named) > 0 && (len(queue) == 0 || s.swapping):
		if heading = words.Text("desk.found"); s.swapping {
			heading = words.Text("desk.found_to_swap")
		}
		return p.entrantRows(heading, named, func(i int) int { return c.Entrant(named[i]).Seed })
	case s.searching() && len(queue) == 0:
		heading = words.Text("desk.nothing_found")
		if len(s.findings()) > 0 {
			heading = words.Text("desk.nothing_to_come")
		}
	case s.searching() && !queue[0].Pending() && s.numberedMatch() == nil:
		heading = words.Text("desk.nothing_to_come")
	case s.searching():
		heading = words.Text("desk.found")
	case !c.Drawn && len(queue) == 0:
		heading = words.Text("desk.not_drawn")
	case s.entrant != 0 && s.match == 0:
		heading = words.Text("desk.their_matches")
	case c.Finished() && len(queue) == 0:
		return p.placings(c)
	case len(queue) == 0 && s.manages() && director.NextStep(c).Blocked == nil:
		heading = words.With("desk.step_hint", text.Args{"Step": words.Say(director.NextStep(c))})
	default:
		heading = words.With("desk.ready", text.Args{"Number": words.Number(float64(len(queue)), 0)})
	}
	rows := []widgets.SheetRow{headerRow(nameCell(heading))}
	if s.searching() && s.numberedMatch() == nil {
		return append(rows, p.findingRows()...)
	}
	return append(rows, p.firstRows(len(queue), func(i int) widgets.SheetRow { return p.matchRow(queue[i]) })...)
}

// findingRows gives each entrant found in full, so that namesakes can be told apart, and under them whom they play.
func (p *panel) findingRows() []widgets.SheetRow {
	var rows []widgets.SheetRow
	words := p.shell.Text
	for _, found := range p.state.findings() {
		c, name := found.Category, stackedNameCell(found.Entrant)
		name.Style.Bold = true
		rows = append(rows, widgets.SheetRow{}, headerRow(nameCell(c.Name)), widgets.SheetRow{
			Cells: []widgets.SheetCell{name}, Flagged: true, OnTapped: func() {
				p.change(func() {
					p.state.Category = c.ID
					p.state.selectEntrant(found.Entrant.ID)
					p.state.settle()
				})
			},
		})
		if len(found.Matches) == 0 {
			rows = append(rows, widgets.SheetRow{Cells: []widgets.SheetCell{noteCell(words.Text("desk.nothing_to_come"), 220, widgets.Muted)}})
		}
		for _, match := range found.Matches {
			row, side := p.matchRow(match), match.SideOf(found.Entrant.ID)
			row.Cells[0].Below = words.Text("desk.versus")
			row.Cells[1].Text, row.Cells[1].Below = words.Say(match.MatchName()), words.Say(layout.NameOf(c, match, 3-side))
			if match.Status == tournament.Done {
				row.Cells[2].Text = words.Say(layout.ScoreOf(*match.Result, side))
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// firstRows words only the head of a queue: a large league has thousands of matches ready at once.
func (t *Tab) firstRows(count int, row func(index int) widgets.SheetRow) []widgets.SheetRow {
	const most = 150
	rows := make([]widgets.SheetRow, min(count, most))
	for i := range rows {
		rows[i] = row(i)
	}
	if count > most {
		rows = append(rows, widgets.SheetRow{Cells: []widgets.SheetCell{noteCell(t.shell.Text.Count("desk.and_more", count-most), 200, widgets.Muted)}})
	}
	return rows
}

// matchRow gives a match's number, its sides, and its score or else its booking.
func (t *Tab) matchRow(match *tournament.Match) widgets.SheetRow {
	c, words := t.state.event.Event.Category(match.Category), t.shell.Text
	sides := nameCell(words.Say(layout.NameOf(c, match, 1)))
	sides.Below, sides.Style.Size = words.Say(layout.NameOf(c, match, 2)), 12
	row := widgets.SheetRow{
		Cells: []widgets.SheetCell{numberCell(match.Number), sides}, Selected: match.Number == t.state.match,
		OnTapped: func() { t.chooseMatch(match.Number) },
	}
	if match.Status == tournament.Done {
		row.Cells = append(row.Cells, noteCell(words.Say(layout.ScoreOf(*match.Result, 1)), 84, widgets.Muted))
	} else {
		row.Cells = append(row.Cells, t.bookingCell(match))
	}
	return row
}

func (p *panel) placings(c *tournament.Category) []widgets.SheetRow {
	placings := standings.Placings(c)
	ids := make([]tournament.EntrantID, len(placings))
	for i, placing := range placings {
		ids[i] = placing.Entrant
	}
	rows := p.entrantRows(p.word("desk.placings"), ids, func(i int) int { return placings[i].Place })
	if len(placings) > 0 && placings[0].Place == 1 {
		rows[1].Flagged, rows[1].Cells[1].Style.Bold = true, true
	}
	return rows
}

func (p *panel) entrantRows(heading string, ids []tournament.EntrantID, number func(index int) int) []widgets.SheetRow {
	rows := []widgets.SheetRow{headerRow(nameCell(heading))}
	for i, id := range ids {
		rows = append(rows, widgets.SheetRow{
			Cells:    []widgets.SheetCell{numberCell(number(i)), entrantCell(p.state.category().Entrant(id))},
			OnTapped: func() { p.chooseEntrant(id) },
		})
	}
	return rows
}
