package desk

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// venueDialog sets up the courts and their hours, and says as they are typed whether the event fits.
type venueDialog struct {
	*Tab

	dialog               *shell.OpenDialog
	names, minutes, rest typedField
	hours                *hoursForm
	verdict              *widgets.Paragraph
	forecasting          shell.Job
}

type typedField struct {
	*widgets.Field

	entry *widgets.Entry
}

func (t *Tab) editVenue() {
	venue, now := t.state.event.Event.Venue, t.shell.Now()
	d := &venueDialog{Tab: t, verdict: widgets.NewParagraph("", widgets.Style{Bold: true})}
	field := func(caption text.Key, initial, placeholder string) typedField {
		entry := widgets.NewEntry(placeholder)
		entry.SetText(initial)
		entry.OnChanged = func(string) { d.check() }
		entry.OnSubmitted = func(string) { d.dialog.Submit() }
		return typedField{widgets.NewField(t.word(caption), entry), entry}
	}
	names, lines := strings.Join(courtNames(venue.Courts), ", "), hoursOf(venue, now.Location())
	if len(venue.Courts) == 0 {
		names, lines = strconv.Itoa(cmp.Or(t.state.category().Rules.Courts, 4)), []hoursLine{{day: now.Format(dateLayout), from: "09:00", to: "21:00"}}
	} else if _, err := strconv.Atoi(names); err == nil && names != "1" {
		names += "," // one court called 3 is not three courts
	}
	d.names = field("courts.names", names, "")
	d.minutes = field("courts.minutes", blankIfZero(venue.Minutes), t.word("courts.own_length"))
	d.rest = field("courts.rest", blankIfZero(venue.Rest), "0")
	d.hours = t.newHoursForm(lines, true, d.check, func() { d.dialog.Submit() })

	top := container.NewBorder(nil, nil, nil, widgets.Row(widgets.AtLeast(180, 0, d.minutes.Field), widgets.AtLeast(150, 0, d.rest.Field)), d.names.Field)
	d.dialog = t.shell.Show(shell.Dialog{
		Title: t.title("courts.set_up"), Size: fyne.NewSize(860, 480), Focus: d.names.entry, Confirm: t.word("common.save"),
		Content:  widgets.Border(spaced(top, 0, 0, 1.5*widgets.Gap), widgets.AtLeast(0, 40, d.verdict), nil, nil, d.hours.object),
		OnClosed: d.forecasting.Cancel,
		OnConfirm: func() error {
			venue, ok := d.read()
			if !ok {
				return shell.ErrStayOpen
			}
			return t.give(plainly(director.SetVenue{Venue: venue}), func() { t.state.Page = courtsPage })
		},
	})
	d.names.entry.SelectAll()
	d.check()
}

// read gives the venue as typed, showing each mistake beside its field.
func (d *venueDialog) read() (venue tournament.Venue, ok bool) {
	ok = true
	check := func(field typedField, err error) {
		if err == nil {
			field.SetError("")
		} else {
			field.SetError(d.shell.Text.Error(err))
			ok = false
		}
	}
	var err error
	venue.Courts, err = courtsFrom(d.names.entry.Text, d.state.event.Event.Venue)
	check(d.names, err)
	venue.Minutes, err = wholeNumber(cmp.Or(d.minutes.entry.Text, "0"))
	check(d.minutes, err)
	venue.Rest, err = wholeNumber(cmp.Or(d.rest.entry.Text, "0"))
	check(d.rest, err)
	return venue, d.hours.read(func(line hoursLine) error { return line.open(venue.Courts, d.shell.Now()) }) && ok
}

func (d *venueDialog) check() {
	if venue, ok := d.read(); ok {
		d.forecast(&d.forecasting, venue, d.verdict.Set)
	} else {
		d.forecasting.Cancel()
		d.verdict.Set("", widgets.Plain)
	}
}

// forecast works out in the background whether what is left of the event, drawn or not, fits a venue.
func (t *Tab) forecast(job *shell.Job, venue tournament.Venue, show func(verdict string, tone widgets.Tone)) {
	event, from := t.state.event.Event, t.state.scheduleFrom()
	shell.Start(t.shell, job, func(context.Context) (director.Fit, error) { return director.Forecast(event, venue, from) }, func(fit director.Fit, err error) {
		words := t.shell.Text
		verdict, tone := "", widgets.Accent
		switch {
		case err != nil:
			verdict, tone = words.Error(err), widgets.Danger
		case fit.Unplaced > 0:
			verdict, tone = words.CountWith("courts.does_not_fit", fit.Unplaced, text.Args{"Matches": strconv.Itoa(fit.Matches)}), widgets.Warning
		case fit.Matches > 0:
			verdict = words.CountWith("courts.fits", fit.Matches, text.Args{"End": t.moment(fit.Period.To)})
		}
		if len(fit.Skipped) > 0 {
			verdict = strings.TrimSpace(verdict + " " + words.With("courts.skipped", text.Args{"Names": strings.Join(fit.Skipped, ", ")}))
		}
		show(verdict, tone)
	})
}
