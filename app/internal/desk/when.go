package desk

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"trebol/tournament"
)

// mistypedError reports a date, a time or a court that cannot be read.
type mistypedError struct {
	kind string
	Text string
}

func (e mistypedError) Error() string     { return fmt.Sprintf("%q is not a %s", e.Text, e.kind) }
func (e mistypedError) MessageID() string { return "courts.bad_" + e.kind }

const dateLayout = "2/1/2006"

// parseDay reads "9/1/2027", "9/1" or "2027-01-09". The day comes first, and the form says in words what was read.
func parseDay(typed string, now time.Time) (time.Time, error) {
	date := strings.NewReplacer("-", "/", ".", "/", " ", "").Replace(typed)
	for _, layout := range []string{dateLayout, "2006/1/2", "2/1/06"} {
		if day, err := time.ParseInLocation(layout, date, now.Location()); err == nil {
			return day, nil
		}
	}
	// With no year it is the coming one, unless it has only just passed.
	for year := now.Year() - 1; year <= now.Year()+1; year++ {
		day, err := time.ParseInLocation(dateLayout, date+"/"+strconv.Itoa(year), now.Location())
		if err == nil && day.AddDate(0, 1, 0).After(now) {
			return day, nil
		}
	}
	return time.Time{}, mistypedError{"date", typed}
}

var clockPattern = regexp.MustCompile(`^(\d{1,2}?)(?:[:.,h]?([0-5]\d))?(h|am|pm)?$`)

// parseClock reads "9", "9:30", "0930", "21.00" or "9pm" as that time of a day.
func parseClock(typed string, day time.Time) (time.Time, error) {
	parts := clockPattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(typed, " ", "")))
	if parts == nil {
		return time.Time{}, mistypedError{"time", typed}
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(cmp.Or(parts[2], "0"))
	if offset, twelve := map[string]int{"am": 0, "pm": 12}[parts[3]]; twelve && hour <= 12 {
		hour = hour%12 + offset
	}
	if hour*60+minute > 24*60 {
		return time.Time{}, mistypedError{"time", typed}
	}
	return time.Date(day.Year(), day.Month(), day.Day(), hour, minute, 0, 0, day.Location()), nil
}

// hoursLine is a stretch of one day as it is typed, for some courts or, with none named, for all.
type hoursLine struct{ day, from, to, courts string }

func lineOf(period tournament.Period, zone *time.Location) hoursLine {
	from := period.From.In(zone)
	return hoursLine{day: from.Format(dateLayout), from: from.Format("15:04"), to: period.To.In(zone).Format("15:04")}
}

// linesOf writes a period a day a line, unless one line can say it all.
func linesOf(period tournament.Period, zone *time.Location) []hoursLine {
	line := lineOf(period, zone)
	if read, err := line.period(period.From.In(zone)); err == nil && !read.To.Before(period.To) {
		return []hoursLine{line}
	}
	from := period.From.In(zone)
	line.to = "24:00"
	period.From = time.Date(from.Year(), from.Month(), from.Day()+1, 0, 0, 0, 0, zone)
	if !period.From.Before(period.To) {
		return []hoursLine{lineOf(tournament.Period{From: from, To: period.To}, zone)}
	}
	return append([]hoursLine{line}, linesOf(period, zone)...)
}

// period takes an end in the small hours for the night that follows.
func (l hoursLine) period(now time.Time) (period tournament.Period, err error) {
	const lastSmallHour = 6
	day, err := parseDay(l.day, now)
	if err != nil {
		return period, err
	}
	if period.From, err = parseClock(l.from, day); err != nil {
		return period, err
	}
	if period.To, err = parseClock(l.to, day); err != nil {
		return period, err
	}
	if !period.To.After(period.From) && period.To.Hour() <= lastSmallHour {
		period.To = period.To.AddDate(0, 0, 1)
	}
	if !period.To.After(period.From) {
		return period, mistypedError{"end", l.to}
	}
	return period, nil
}

func splitNames(typed string) []string {
	names := strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || r == ';' })
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// courtsFrom reads a number of courts or their names. A court keeps its bookings if it keeps its name, or is renamed in its place.
func courtsFrom(typed string, before tournament.Venue) ([]tournament.Court, error) {
	const mostCounted = 512
	names := splitNames(typed)
	if count, err := strconv.Atoi(strings.TrimSpace(typed)); err == nil && count <= mostCounted {
		names = nil
		for i := range count {
			names = append(names, strconv.Itoa(i+1))
		}
	}
	if len(names) == 0 {
		return nil, mistypedError{"courts", typed}
	}
	courts := make([]tournament.Court, len(names))
	for i, name := range names {
		courts[i].Name = name
		if at := courtNamed(before.Courts, name); at >= 0 {
			courts[i].ID = before.Courts[at].ID
		}
	}
	for i, old := range before.Courts[:min(len(before.Courts), len(courts))] {
		if courts[i].ID == 0 && courtNamed(courts, old.Name) < 0 {
			courts[i].ID = old.ID
		}
	}
	return courts, nil
}

func courtNamed(courts []tournament.Court, name string) int {
	return slices.IndexFunc(courts, func(c tournament.Court) bool { return tournament.NameKey(c.Name) == tournament.NameKey(name) })
}

// open adds the line's hours to the courts that it names.
func (l hoursLine) open(courts []tournament.Court, now time.Time) error {
	period, err := l.period(now)
	if err != nil {
		return err
	}
	named := splitNames(l.courts)
	if len(named) == 0 {
		named = courtNames(courts)
	}
	for _, name := range named {
		at := courtNamed(courts, name)
		if at < 0 {
			return mistypedError{"court", name}
		}
		courts[at].Hours = append(courts[at].Hours, period)
	}
	return nil
}

func courtNames(courts []tournament.Court) []string {
	names := make([]string, len(courts))
	for i, court := range courts {
		names[i] = court.Name
	}
	return names
}

// hoursOf gives the lines that would open a venue's courts as they are.
func hoursOf(venue tournament.Venue, zone *time.Location) []hoursLine {
	var periods []tournament.Period
	for _, court := range venue.Courts {
		periods = append(periods, court.Hours...)
	}
	slices.SortFunc(periods, func(a, b tournament.Period) int { return cmp.Or(a.From.Compare(b.From), a.To.Compare(b.To)) })
	var lines []hoursLine
	for _, period := range slices.Compact(periods) {
		open := slices.DeleteFunc(slices.Clone(venue.Courts), func(c tournament.Court) bool { return !slices.Contains(c.Hours, period) })
		for _, line := range linesOf(period, zone) {
			if len(open) < len(venue.Courts) {
				line.courts = strings.Join(courtNames(open), ", ")
			}
			lines = append(lines, line)
		}
	}
	return lines
}
