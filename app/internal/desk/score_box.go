package desk

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/layout"
	"trebol/tournament/score"
	"trebol/widgets"
)

// scoreBox takes the selected match's result.
type scoreBox struct {
	*Tab

	object  fyne.CanvasObject
	heading *widgets.Text
	where   *widgets.Text
	sides   *widgets.Sheet
	entry   *deskEntry
	field   *widgets.Field
	record  *widgets.Button
	winners *fyne.Container
	inputs  *fyne.Container
	waiting *widgets.Paragraph
	booking *fyne.Container
	// complaint stays beside the field until the draft or the match changes.
	complaint struct {
		about selection
		text  string
	}
}

// takesScore reports a match whose score the person at the desk can type.
func (s *state) takesScore(match *tournament.Match) bool {
	return match != nil && s.entersResults() && !s.event.Event.Category(match.Category).Closed &&
		(match.Status == tournament.Ready || match.Status == tournament.Done)
}

func newScoreBox(t *Tab) *scoreBox {
	b := &scoreBox{
		Tab: t, heading: widgets.NewTitle(""), sides: widgets.NewSheet(), entry: newDeskEntry(t, ""),
		where:   widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}),
		waiting: widgets.NewParagraph("", widgets.Style{}), booking: container.NewVBox(),
	}
	b.entry.passKeys()
	b.entry.OnChanged = func(draft string) {
		t.state.draft = draft
		t.view.panel.show()
	}
	b.field = widgets.NewField("", b.entry)
	b.record = widgets.NewPrimaryButton("", nil, b.submit)
	other := widgets.NewIconButton(t.word("desk.other_result"), theme.MenuDropDownIcon(), nil)
	other.IconPlacement, other.OnTapped = widget.ButtonIconTrailingText, func() { t.shell.PopUpMenu(other, b.otherResults()) }
	b.winners = container.NewGridWithColumns(2,
		widgets.NewButton(t.word("desk.top_wins"), func() { b.submitText("1-0") }),
		widgets.NewButton(t.word("desk.bottom_wins"), func() { b.submitText("0-1") }))
	b.inputs = widgets.Column(b.winners, b.field, container.NewGridWithColumns(2, other, b.record))
	b.object = widgets.Column(t.cardHeading(b.heading, b.where), widgets.AtLeast(0, 88, b.sides), b.inputs, b.waiting, b.booking)
	return b
}

func (b *scoreBox) show() {
	s, words := b.state, b.shell.Text
	c, match := s.category(), s.selectedMatch()
	scoring := c.Rules.For(match.Fixture).Scoring
	b.heading.SetText(words.With("desk.match", text.Args{"Number": strconv.Itoa(int(match.Number))}))
	b.where.SetText(text.Dotted(words.Say(match.MatchName()), c.Name))

	b.entry.resting, b.record.Text = "", words.Text("desk.record")
	if match.Status == tournament.Done {
		b.entry.resting, b.record.Text = match.Result.Notation(), words.Text("desk.correct")
	}
	b.entry.PlaceHolder = scoring.Example()
	b.entry.Fill(s.draft)
	widgets.SetVisible(b.inputs, s.takesScore(match))
	widgets.SetVisible(b.winners, scoring.Kind == score.WinnerOnly)
	switch match.Status {
	case tournament.Waiting:
		b.waiting.Set(words.Error(director.Refusal{Reason: director.NotReady, Match: match.Number}), widgets.Muted)
	case tournament.Bye, tournament.Void:
		b.waiting.Set(words.Error(director.Refusal{Reason: director.NotPlayed, Match: match.Number}), widgets.Muted)
	default:
		b.waiting.Set("", widgets.Muted)
		if err := s.authority.Require(director.EnterResults); err != nil {
			b.waiting.Set(words.Error(err), widgets.Muted)
		} else if c.Closed {
			b.waiting.Set(words.Error(director.Refusal{Reason: director.Closed, Name: c.Name}), widgets.Muted)
		}
	}

	widgets.Replace(b.booking, b.bookingLine(match)...)
	widgets.SetVisible(b.booking, len(b.booking.Objects) > 0)

	// Half-typed scores are not scolded: a mistake is shown only on Enter.
	result, err := director.ReadScore(c, match, s.draft)
	switch {
	case b.complaint.about == s.selection:
		b.field.SetError(b.complaint.text)
	case err == nil:
		b.field.SetMessage(b.verdict(c, match, result), widgets.Accent)
	default:
		b.field.SetMessage(words.With("desk.score_hint", text.Args{"Scoring": words.Say(scoring)}), widgets.Muted)
	}
	b.showSides(c, match, result.Winner)
}

func (b *scoreBox) verdict(c *tournament.Category, match *tournament.Match, result score.Result) string {
	words := b.shell.Text
	switch {
	case result.IsDraw():
		return words.With("desk.verdict_draw", text.Args{"Score": result.String()})
	case result.Winner == 0:
		return words.Text("desk.verdict_nobody")
	}
	return words.With("desk.verdict_win", text.Args{
		"Name": c.SideName(match.Slots[result.Winner-1].Entrants), "Score": words.Say(layout.ScoreOf(result, result.Winner)),
	})
}

// showSides lists the sides, each name leading to its entrant's card.
func (b *scoreBox) showSides(c *tournament.Category, match *tournament.Match, winner int) {
	rows := make([]widgets.SheetRow, len(match.Slots))
	for i, slot := range match.Slots {
		rows[i].Flagged = winner == i+1
		for _, id := range slot.Entrants {
			cell := stackedNameCell(c.Entrant(id))
			cell.Style.Bold, cell.OnTapped = rows[i].Flagged, func() { b.chooseEntrant(id) }
			rows[i].Cells = append(rows[i].Cells, cell)
		}
		if !slot.Known() {
			rows[i].Cells = []widgets.SheetCell{{Text: b.shell.Text.Say(slot.Awaits), Grows: true, Style: widgets.Style{Tone: widgets.Muted}}}
		}
	}
	b.sides.SetRows(rows)
}

func (b *scoreBox) submitText(draft string) {
	b.state.draft = draft
	b.submit()
}

func (b *scoreBox) submit() {
	match := b.state.selectedMatch()
	switch {
	case !b.state.takesScore(match):
	case match.Status == tournament.Done && b.state.draft == match.Result.Notation():
		b.change(b.state.deselect)
	default:
		b.send(b.state.scoreCommand)
	}
}

func (b *scoreBox) send(command confirmable) {
	s := b.state
	err := b.give(command, func() {
		s.deselect()
		s.followRounds()
		b.shell.After(0, func() { b.view.panel.focus() }) // once any question has left the screen
	})
	if err != nil && !errors.Is(err, shell.ErrStayOpen) {
		b.complaint.about, b.complaint.text = s.selection, b.shell.Text.Error(err)
		b.refresh()
	}
	if !b.shell.Covered() {
		b.view.panel.focus()
	}
}

var retirement = regexp.MustCompile(`(?i)\s*ret\.? ?[12]?\s*$`)

func (b *scoreBox) otherResults() []*fyne.MenuItem {
	s := b.state
	match := s.selectedMatch()
	var absent, retired []*fyne.MenuItem
	for i, slot := range match.Slots {
		name, side := text.Args{"Name": s.category().SideName(slot.Entrants)}, strconv.Itoa(i+1)
		absent = append(absent, fyne.NewMenuItem(b.shell.Text.With("desk.absent", name), func() { b.submitText("wo" + side) }))
		retired = append(retired, fyne.NewMenuItem(b.shell.Text.With("desk.retired", name), func() {
			b.submitText(strings.TrimSpace(retirement.ReplaceAllString(s.draft, "") + " ret" + side))
		}))
	}
	absent = append(absent, fyne.NewMenuItem(b.word("desk.both_absent"), func() { b.submitText("wo12") }), fyne.NewMenuItemSeparator())
	if match.Status == tournament.Done {
		retired = append(retired, fyne.NewMenuItemSeparator(), fyne.NewMenuItem(b.word("desk.clear_result"), func() {
			b.send(func(confirm bool) director.Command {
				return director.ClearResult{Match: s.match, Revision: s.revision, Confirm: confirm}
			})
		}))
	}
	return append(absent, retired...)
}
