package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/layout"
	"trebol/tournament/standings"
	"trebol/widgets"
)

// panel is the right of the tab: the search, the score box or an entrant's card, and the matches to play.
type panel struct {
	*Tab

	object *fyne.Container
	finder *deskEntry
	score  *scoreBox
	card   *fyne.Container
	list   *widgets.Sheet
	// listedFor tells a new list, which starts at its top, from the same one again.
	listedFor listKey
}

type listKey struct {
	bookmark
	match   tournament.MatchNumber
	entrant tournament.EntrantID
	query   string
}

func newPanel(t *Tab) *panel {
	p := &panel{Tab: t, finder: newDeskEntry(t, t.word("desk.find_hint")), score: newScoreBox(t), card: container.NewStack(), list: widgets.NewSheet()}
	p.finder.passKeys()
	p.finder.OnChanged = func(query string) {
		if t.state.query = query; !t.state.swapping {
			t.state.selection = selection{}
		}
		t.refresh()
		t.view.reveal()
	}
	top := spaced(widgets.Column(p.finder, p.card), 0, 0, widgets.Gap/2)
	p.object = widgets.AtLeast(panelWidth, 0, widgets.Panel(container.NewBorder(top, nil, nil, nil, p.list)))
	return p
}

func (p *panel) show() {
	s := p.state
	p.finder.Fill(s.query)
	switch {
	case s.match != 0:
		p.score.show()
		widgets.Replace(p.card, p.score.object)
	case s.entrant != 0:
		widgets.Replace(p.card, p.entrantCard())
	default:
		widgets.Replace(p.card)
	}
	widgets.SetVisible(p.card, len(p.card.Objects) > 0)
	p.list.SetRows(p.rows())
	p.object.Refresh()
	if key := (listKey{s.bookmark, s.match, s.entrant, s.query}); key != p.listedFor {
		if p.listedFor = key; s.match == 0 {
			p.list.ScrollToTop()
		}
		p.list.RevealSelected()
	}
}

// focus puts the cursor in the score box if that is open, and else in the search. It returns the entry, or nil.
func (p *panel) focus() *deskEntry {
	entry := p.finder
	if p.state.takesScore(p.state.selectedMatch()) {
		entry = p.score.entry
	}
	if len(p.state.events) == 0 || !p.view.root.Visible() {
		return nil
	}
	if p.shell.Window.Canvas().Focused() != fyne.Focusable(entry) {
		p.shell.Focus(entry)
	}
	if entry == p.score.entry && entry.Text == entry.resting {
		entry.SelectAll() // so that a correction is typed over the old score
	}
	return entry
}

func (p *panel) rows() []widgets.SheetRow {
	s, words := p.state, p.shell.Text
	c, queue, named := s.category(), s.queue(), s.namedEntrants()
	if c == nil {
		return nil
	}
	var heading string
	switch {
	case len(named) > 0 && (len(queue) == 0 || s.swapping):
		return p.entrantRows(words.Text("desk.found"), named, func(i int) int { return c.Entrant(named[i]).Seed })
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
			Cells:    []widgets.SheetCell{numberCell(number(i)), nameCell(p.state.category().Entrant(id).Name())},
			OnTapped: func() { p.chooseEntrant(id) },
		})
	}
	return rows
}
