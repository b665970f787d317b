package display

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/poster"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/layout"
	"trebol/tournament/timetable"
)

const (
	courtsPerSlide  = 6
	matchesPerSlide = 7
	// mostComingUp keeps the cycle short. Later matches are a question for the desk or the club link.
	mostComingUp = 3 * matchesPerSlide
)

func (k composer) waiting() []timetable.Entry {
	return slices.DeleteFunc(timetable.OrderOfPlay(k.event), func(entry timetable.Entry) bool {
		return !entry.Match.Pending() || k.event.Playing(entry.Match)
	})
}

// courts shows what each court is playing, or else what it plays next.
func (k composer) courts() []slide {
	live, waiting := timetable.Live(k.event, k.now), k.waiting()
	if len(waiting) == 0 && !slices.ContainsFunc(live, func(court timetable.CourtNow) bool { return court.Playing != nil }) {
		return nil
	}
	return paged(k.words.Text("display.courts"), live, courtsPerSlide, func(c *poster.Canvas, area layout.Rect, courts []timetable.CourtNow) {
		columns := min(len(courts), 2)
		for i, court := range courts {
			k.drawCourt(c, cell(area, i%columns, columns, i/columns, max((len(courts)+1)/2, 2)), court, waiting)
		}
	})
}

func (k composer) drawCourt(c *poster.Canvas, area layout.Rect, court timetable.CourtNow, waiting []timetable.Entry) {
	match, status, tone := court.Playing, k.words.With("display.playing", text.Args{"Time": clockOf(court.Since)}), c.Colours.Accent
	if match == nil {
		status, tone = k.words.Text("display.free"), c.Colours.Muted
		if at := slices.IndexFunc(waiting, func(entry timetable.Entry) bool { return entry.Court == court.Court.ID }); at >= 0 {
			match, status, tone = waiting[at].Match, text.Dotted(k.words.Text("display.next"), k.dayOf(waiting[at].From), clockOf(waiting[at].From)), c.Colours.Warning
		}
	}
	inside := card(c, area)
	heading, with := takeTop(&inside, 50), poster.Pen{Size: 24, Bold: true, Colour: tone, Align: fyne.TextAlignTrailing}
	c.Write(takeRight(&heading, c.Width(status, with)+gap), status, with)
	c.WriteName(heading, k.words.Say(tournament.CourtName(court.Court.Name)), poster.Pen{Size: nameSize, Bold: true, Colour: tone})
	if match == nil {
		return
	}
	height := (inside.Height - 38) / 2
	c.Fill(poster.Rect(inside.X, inside.Y+height, inside.Width, 1), c.Colours.Border, 0)
	for side := 1; side <= 2; side++ {
		k.writeSide(c, takeTop(&inside, height), match, side, poster.Pen{Size: min(0.6*height, 36), Bold: true, Colour: c.Colours.Text})
	}
	c.Write(takeTop(&inside, 32), text.Dotted(k.event.Category(match.Category).Name, k.words.Say(match.MatchName())), poster.Pen{Size: noteSize, Colour: c.Colours.Muted})
}

// dayOf names a day, unless it is today.
func (k composer) dayOf(moment time.Time) string {
	if day := k.words.Day(moment.Local()); day != k.words.Day(k.now.Local()) {
		return day
	}
	return ""
}

// comingUp lists the booked matches by time, and then those of the present rounds that have no time.
func (k composer) comingUp() []slide {
	entries := k.waiting()
	for _, c := range k.event.Categories {
		round := c.CurrentRound()
		for _, match := range c.Matches {
			_, booked := k.event.Booking(match)
			if !booked && match.Status == tournament.Ready && (match.Stage.Bracket() || match.Round == round) {
				entries = append(entries, timetable.Entry{Match: match})
			}
		}
	}
	// Everyone in a social round is about to play, so that is never cut short.
	shown := slices.Clone(entries[:min(len(entries), mostComingUp)])
	for _, entry := range entries[len(shown):] {
		if c := k.event.Category(entry.Match.Category); c.Rules.Format.Social() && entry.Match.Round == c.CurrentRound() {
			shown = append(shown, entry)
		}
	}
	return paged(k.words.Text("display.coming_up"), shown, matchesPerSlide, func(c *poster.Canvas, area layout.Rect, entries []timetable.Entry) {
		for i, entry := range entries {
			k.drawEntry(c, card(c, cell(area, 0, 1, i, matchesPerSlide)), entry)
		}
	})
}

func (k composer) drawEntry(c *poster.Canvas, area layout.Rect, entry timetable.Entry) {
	match, category := entry.Match, k.event.Category(entry.Match.Category)
	where := k.words.Say(match.RoundName())
	if court := layout.CourtOf(k.event, match); court != "" {
		where = k.words.Say(court)
	}
	if entry.Court != 0 {
		when := takeLeft(&area, 112)
		if day := k.dayOf(entry.From); day != "" {
			c.Write(takeTop(&when, 0.45*when.Height), day, poster.Pen{Size: 18, Colour: c.Colours.Muted})
		}
		c.Write(when, clockOf(entry.From), poster.Pen{Size: 30, Bold: true, Colour: c.Colours.Accent})
	}
	label := takeLeft(&area, 0.24*area.Width)
	label.Width -= gap
	c.WriteName(takeTop(&label, 0.58*label.Height), where, poster.Pen{Size: 25, Bold: true, Colour: c.Colours.Text})
	c.Write(takeTop(&label, 0.7*label.Height), category.Name, poster.Pen{Size: 18, Colour: c.Colours.Muted})

	const between = 52
	with := poster.Pen{Size: nameSize, Colour: c.Colours.Text, Align: fyne.TextAlignTrailing}
	k.writeSide(c, takeLeft(&area, (area.Width-between)/2), match, 1, with)
	c.Write(takeLeft(&area, between), k.words.Text("display.versus"), poster.Pen{Size: noteSize, Colour: c.Colours.Muted, Align: fyne.TextAlignCenter})
	with.Align = fyne.TextAlignLeading
	k.writeSide(c, area, match, 2, with)
}
