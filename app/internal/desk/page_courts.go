package desk

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/layout"
	"trebol/tournament/timetable"
	"trebol/widgets"
)

// courtsView shows the courts that all the categories share: live, as a board, or what is wrong with the bookings.
type courtsView struct {
	*Tab

	root, content                *fyne.Container
	empty                        emptyPage
	modes                        *widgets.Segmented[courtsMode]
	status                       *widgets.Paragraph
	schedule, findRoom, startAll *widgets.Button
	planning                     *fyne.Container
	sheet                        *widgets.Sheet
	noProblems                   fyne.CanvasObject
	board                        *widgets.CourtBoard
	dayBar                       *fyne.Container
	dayName                      *widgets.Text
	earlier, later               *widgets.Button

	forecasting shell.Job
	forecastOf  *tournament.Event
	stopWaiting func()
}

func newCourtsView(t *Tab) page {
	s := t.state
	v := &courtsView{
		Tab: t, sheet: widgets.NewSheet(), board: widgets.NewCourtBoard(), status: widgets.NewParagraph("", widgets.Style{}), stopWaiting: func() {},
		dayName: widgets.NewText("", widgets.Style{Bold: true, Align: fyne.TextAlignCenter}),
	}
	var choices []widgets.Choice[courtsMode]
	for _, mode := range courtsModes {
		choices = append(choices, widgets.Choice[courtsMode]{Value: mode, Label: t.word("courts.mode_" + text.Key(mode))})
	}
	v.modes = widgets.NewSegmented(choices, s.courtsMode, func(mode courtsMode) { t.change(func() { s.courtsMode = mode }) })
	v.schedule = widgets.NewButton("", t.schedule)
	v.findRoom = widgets.NewButton(t.word("courts.find_room"), func() { t.orderSlow(plainly(director.Schedule{From: s.scheduleFrom(), KeepBooked: true}), nil) })
	v.startAll = widgets.NewQuietButton(t.word("courts.start_offered"), theme.MediaPlayIcon(), t.startOffered)
	v.earlier = widgets.NewQuietButton("", theme.NavigateBackIcon(), func() { v.turnDay(-1) })
	v.later = widgets.NewQuietButton("", theme.NavigateNextIcon(), func() { v.turnDay(1) })
	v.dayBar = container.NewHBox(v.earlier, v.dayName, v.later)
	v.board.OnTapped = t.chooseMatch
	v.board.OnMoved = func(match tournament.MatchNumber, court tournament.CourtID, start time.Time) {
		t.report(t.give(plainly(director.MoveMatch{Match: match, Court: court, Start: start}), func() { s.selectMatch(match, 0) }))
	}

	v.planning = widgets.Row(widgets.NewQuietButton(t.word("courts.set_up"), theme.SettingsIcon(), t.editVenue), v.schedule)
	top := widgets.Column(
		widgets.Border(nil, nil, container.NewCenter(v.modes), v.planning, nil),
		widgets.AtLeast(0, 32, container.NewBorder(nil, nil, nil, container.NewCenter(widgets.Row(v.findRoom, v.startAll, v.dayBar)), widgets.Pad(widgets.Gap, v.status))))
	v.noProblems = widgets.EmptyState(theme.ConfirmIcon(), t.word("courts.no_problems"), t.word("courts.no_problems_text"))
	v.content = container.NewBorder(top, nil, nil, nil, container.NewStack(v.sheet, v.board, v.noProblems))
	v.empty = t.newEmptyPage(theme.HistoryIcon(), "courts.none", "courts.none_text",
		widgets.NewPrimaryButton(t.word("courts.set_up"), theme.SettingsIcon(), t.editVenue))
	v.root = container.NewStack(v.empty.object, v.content)
	return v
}

func (t *Tab) schedule() { t.orderSlow(plainly(director.Schedule{From: t.state.scheduleFrom()}), nil) }

func (v *courtsView) object() fyne.CanvasObject { return v.root }

func (v *courtsView) takeKey(key fyne.KeyName) bool {
	switch s := v.state; {
	case rightwards(key) != 0:
		v.change(func() { s.courtsMode = stepRound(courtsModes, s.courtsMode, rightwards(key)) })
		return true
	case s.courtsMode == boardMode:
		return v.board.ScrollByPage(key)
	}
	return v.sheet.ScrollByPage(key)
}

func (v *courtsView) turnDay(by int) {
	days := v.state.days()
	v.state.day = days[v.dayOnView(days)+by].From
	v.refresh()
}

func (v *courtsView) dayOnView(days []tournament.Period) int {
	if v.state.day.IsZero() {
		return dayOf(days, v.shell.Now())
	}
	return dayOf(days, v.state.day)
}

// reveal goes to the selected match, or the next one of the name searched for, or else to the present.
func (v *courtsView) reveal() {
	s, moment := v.state, v.shell.Now()
	if !s.hasCourts() || s.courtsMode != boardMode {
		return
	}
	match := s.selectedMatch()
	if queue := s.queue(); match == nil && s.searching() && len(queue) > 0 {
		match = queue[0]
	}
	if match != nil {
		booking, booked := s.event.Event.Booking(match)
		if !booked {
			return
		}
		moment, s.day = booking.From, booking.From
		v.show()
	}
	if days := s.days(); len(days) > 0 && days[v.dayOnView(days)].Overlaps(tournament.Period{From: moment, To: moment.Add(time.Minute)}) {
		v.board.Reveal(moment)
	}
}

func (v *courtsView) show() {
	s := v.state
	v.empty.show(!s.hasCourts(), s.manages())
	if widgets.SetVisible(v.content, s.hasCourts()); !s.hasCourts() {
		return
	}
	event := s.event.Event
	order, unplaced, clashes := timetable.OrderOfPlay(event), timetable.Unplaced(event), s.clashes()
	v.schedule.Text, v.schedule.Importance = v.word("courts.schedule"), widget.MediumImportance
	if s.underWay() {
		v.schedule.Text = v.word("courts.reschedule")
	}
	if len(order) == 0 && len(unplaced) > 0 || s.underWay() && len(clashes) > 0 {
		v.schedule.Importance = widget.HighImportance
	}
	widgets.SetVisible(v.planning, s.manages())
	widgets.SetVisible(v.findRoom, s.manages() && len(unplaced) > 0 && len(order) > 0 && s.courtsMode != boardMode)
	widgets.SetVisible(v.startAll, s.entersResults() && s.courtsMode == liveMode && len(order) > 0)
	widgets.SetVisible(v.dayBar, s.courtsMode == boardMode)
	widgets.SetVisible(v.board, s.courtsMode == boardMode)
	widgets.SetVisible(v.sheet, s.courtsMode != boardMode)
	widgets.SetVisible(v.noProblems, s.courtsMode == problemsMode && len(clashes)+len(unplaced) == 0)
	v.modes.Select(s.courtsMode)
	v.showStatus(len(order), len(unplaced), len(clashes))
	switch s.courtsMode {
	case boardMode:
		v.showBoard(order, clashes)
	case problemsMode:
		v.sheet.SetRows(v.problemRows(order, unplaced, clashes))
	default:
		v.sheet.SetRows(v.liveRows())
	}
	v.content.Refresh()

	// Minutes on court and rests run on, but only while someone is looking.
	v.stopWaiting()
	v.stopWaiting = v.shell.After(20*time.Second, func() {
		if v.view.page == page(v) && v.view.root.Visible() {
			v.refresh()
		}
	})
}

// showStatus sums up the bookings, or before there are any, whether the event would fit.
func (v *courtsView) showStatus(booked, unplaced, clashing int) {
	event, words := v.state.event.Event, v.shell.Text
	if booked == 0 {
		if v.forecastOf != event {
			v.forecastOf = event
			v.forecast(&v.forecasting, event.Venue, v.status.Set)
		}
		return
	}
	v.forecasting.Cancel()
	v.forecastOf = nil
	parts, tone := []string{words.Count("courts.booked", booked)}, widgets.Muted
	if end := timetable.Ends(event); !end.IsZero() {
		parts = append(parts, words.With("courts.ends", text.Args{"End": v.moment(end)}))
	}
	if unplaced > 0 {
		parts, tone = append(parts, words.Count("courts.unplaced", unplaced)), widgets.Warning
	}
	if clashing > 0 {
		parts, tone = append(parts, words.Count("courts.clashing", clashing)), widgets.Warning
	}
	var undrawn []string
	for _, c := range event.Categories {
		if !c.Drawn {
			undrawn = append(undrawn, c.Name)
		}
	}
	if len(undrawn) > 0 {
		parts, tone = append(parts, words.With("courts.undrawn", text.Args{"Names": strings.Join(undrawn, ", ")})), widgets.Warning
	}
	v.status.Set(text.Dotted(parts...), tone)
}

func (v *courtsView) showBoard(order []timetable.Entry, clashes map[tournament.MatchNumber][]timetable.Clash) {
	event, words, days, marks := v.state.event.Event, v.shell.Text, v.state.days(), v.marks()
	at := v.dayOnView(days)
	widgets.SetEnabled(v.earlier, at > 0)
	widgets.SetEnabled(v.later, at < len(days)-1)
	if at < 0 {
		v.board.Set(widgets.BoardDay{})
		return
	}
	day := widgets.BoardDay{Locked: !v.state.manages(), Span: days[at], Now: v.shell.Now()}
	v.dayName.SetText(words.Day(day.Span.From))
	for _, court := range event.Venue.Courts {
		court.Name = courtName(words, court)
		day.Courts = append(day.Courts, court)
	}
	series := widgets.Colours().Series
	for _, entry := range order {
		if match, c := entry.Match, event.Category(entry.Match.Category); entry.Overlaps(day.Span) {
			title := c.Name
			if len(event.Categories) == 1 {
				title = words.Say(match.MatchName())
			}
			day.Blocks = append(day.Blocks, widgets.BoardBlock{
				Booking: entry.Booking, Match: match.Number, Title: "#" + numberCell(match.Number).Text + " " + title,
				Sides:  [2]string{words.Say(layout.NameOf(c, match, 1)), words.Say(layout.NameOf(c, match, 2))},
				Colour: series[int(c.ID)%len(series)], Done: !match.Pending(), Clashes: len(clashes[match.Number]) > 0,
				Marked: match.Number == marks.Match || match.SideOf(marks.Entrant) > 0,
			})
		}
	}
	v.board.Set(day)
}
