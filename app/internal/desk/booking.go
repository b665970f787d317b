package desk

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/timetable"
	"trebol/widgets"
)

// moment words a time as briefly as leaves no doubt: "10:30" today, "Sun 10:30" this week, else with its date.
func (t *Tab) moment(moment time.Time) string {
	const week = 6 * 24 * time.Hour
	now := t.shell.Now()
	switch moment = moment.In(now.Location()); {
	case sameDay(now, moment):
		return moment.Format("15:04")
	case moment.Sub(now).Abs() < week:
		return strings.Fields(t.shell.Text.Day(moment))[0] + moment.Format(" 15:04")
	}
	return strings.TrimSuffix(t.shell.Text.Date(moment), moment.Format(" 2006")) + moment.Format(" 15:04")
}

func courtName(words text.Translator, court tournament.Court) string {
	return words.Say(tournament.CourtName(court.Name))
}

// bookingCell says when and where a match is played. It is empty, and takes no room, if the match is not booked.
func (t *Tab) bookingCell(match *tournament.Match) widgets.SheetCell {
	event := t.state.event.Event
	booking, booked := event.Booking(match)
	if !booked {
		return widgets.SheetCell{}
	}
	cell := noteCell(t.moment(booking.From), 86, widgets.Muted)
	if len(cell.Text) <= len("Sun 10:30")+1 {
		cell.Width = 72
	}
	if cell.Below = courtName(t.shell.Text, event.Venue.Court(booking.Court)); event.Playing(match) {
		cell.Text, cell.Style.Tone = t.word("courts.playing"), widgets.Accent
	}
	return cell
}

// bookingText is bookingCell on one line.
func (t *Tab) bookingText(match *tournament.Match) string {
	cell := t.bookingCell(match)
	return text.Dotted(cell.Text, cell.Below)
}

// bookingLine is the part of the score box that concerns courts: the booking, its clashes, and the ways to change it.
func (t *Tab) bookingLine(match *tournament.Match) []fyne.CanvasObject {
	event, words := t.state.event.Event, t.shell.Text
	if !t.state.hasCourts() || !match.Pending() {
		return nil
	}
	when := t.bookingText(match)
	if when == "" {
		when = words.Text("courts.no_time")
	}
	chips := container.NewHBox()
	if t.state.manages() {
		chips.Add(t.cardChip("courts.move", func() { t.moveMatch(match) }))
	}
	if t.state.takesScore(match) && !event.Playing(match) {
		var start *widgets.Chip
		start = t.cardChip("courts.start", func() { t.shell.PopUpMenu(start, t.courtsToStartOn(match)) })
		chips.Add(start)
	}
	line := []fyne.CanvasObject{widgets.NewText(when, widgets.Style{Bold: true, Truncate: true}), chips}
	if clashes := t.state.clashes()[match.Number]; len(clashes) > 0 {
		line = append(line, widgets.NewParagraph(words.Say(clashes[0]), widgets.Style{Tone: widgets.Warning}))
	}
	return line
}

func (t *Tab) courtsToStartOn(match *tournament.Match) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, court := range timetable.Live(t.state.event.Event, t.shell.Now()) {
		start := director.StartMatch{Match: match.Number, Court: court.Court.ID}
		item := fyne.NewMenuItem(courtName(t.shell.Text, court.Court), func() { t.order(plainly(start)) })
		item.Disabled = court.Playing != nil
		items = append(items, item)
	}
	return items
}

// startOffered calls onto every free court the match that is offered for it.
func (t *Tab) startOffered() {
	started := 0
	var err error
	for _, court := range timetable.Live(t.state.event.Event, t.shell.Now()) {
		if court.Offer == nil {
			continue
		}
		if err = t.state.execute(director.StartMatch{Match: court.Offer.Number, Court: court.Court.ID}); err != nil {
			break
		}
		started++
	}
	t.refresh()
	switch {
	case err != nil:
		t.report(err)
	case started == 0:
		t.shell.Notice(t.word("courts.nothing_to_start"))
	default:
		t.shell.Toast(t.shell.Text.Count("courts.started", started))
	}
}

func (t *Tab) moveMarkedMatch() {
	switch match := t.state.event.Event.Match(t.marks().Match); {
	case !t.state.hasCourts():
		t.report(director.Refusal{Reason: director.NoCourts})
	case match == nil || !match.Pending():
		t.shell.Notice(t.word("courts.choose_match"))
	default:
		t.moveMatch(match)
	}
}

func (t *Tab) moveMatch(match *tournament.Match) {
	event, words, now := t.state.event.Event, t.shell.Text, t.shell.Now()
	command := director.MoveMatch{Match: match.Number, Court: event.Venue.Courts[0].ID}
	line := lineOf(tournament.Period{From: now}, now.Location())
	booking, booked := event.Booking(match)
	if booked {
		command.Court, line = booking.Court, lineOf(booking.Period, now.Location())
	}
	var courts []widgets.Choice[tournament.CourtID]
	for _, court := range event.Venue.Courts {
		courts = append(courts, widgets.Choice[tournament.CourtID]{Value: court.ID, Label: courtName(words, court)})
	}
	day, clock := widgets.NewEntry(""), widgets.NewEntry("")
	day.SetText(line.day)
	clock.SetText(line.from)
	var dialog *shell.OpenDialog
	unbook := widgets.NewButton(words.Text("courts.unbook"), func() {
		dialog.SetError(t.give(plainly(director.MoveMatch{Match: match.Number}), dialog.Close))
	})
	unbook.Hidden = !booked
	dialog = t.shell.Show(shell.Dialog{
		Title: words.With("desk.match", text.Args{"Number": strconv.Itoa(int(match.Number))}), Size: fyne.NewSize(520, 0),
		Focus: clock, Confirm: t.title("courts.move"), Extra: []fyne.CanvasObject{unbook},
		Content: container.NewGridWithColumns(3,
			widgets.NewField(words.Text("courts.court"), newSelect(courts, command.Court, func(id tournament.CourtID) { command.Court = id })),
			widgets.NewField(words.Text("courts.day"), day), widgets.NewField(words.Text("courts.from"), clock)),
		OnConfirm: func() error {
			date, err := parseDay(day.Text, now)
			if err == nil {
				command.Start, err = parseClock(clock.Text, date)
			}
			if err != nil {
				return err
			}
			return t.give(plainly(command), nil)
		},
	})
	clock.OnSubmitted = func(string) { dialog.Submit() }
	day.OnSubmitted = clock.OnSubmitted
	clock.SelectAll()
}
