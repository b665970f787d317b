package desk

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/app/internal/shell/shelltest"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/timetable"
	"trebol/widgets"
)

func TestDatesAndTimesAsPeopleTypeThem(t *testing.T) {
	now := time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	for line, want := range map[hoursLine]string{
		{day: "9/1/2027", from: "9", to: "21"}:         "2027-01-09 09:00 12h0m0s",
		{day: "2027-01-09", from: "0930", to: "21.00"}: "2027-01-09 09:30 11h30m0s",
		{day: "9/1", from: "10", to: "9pm"}:            "2027-01-09 10:00 11h0m0s",
		{day: "24.12", from: "18h", to: "24:00"}:       "2026-12-24 18:00 6h0m0s",
		{day: "09-01-27", from: "20:00", to: "1:00"}:   "2027-01-09 20:00 5h0m0s",
		{day: "31/2/2027", from: "9:00", to: "10:00"}:  "courts.bad_date",
		{day: "9/1/2027", from: "9:75", to: "10:00"}:   "courts.bad_time",
		{day: "9/1/2027", from: "9:00", to: "25:00"}:   "courts.bad_time",
		{day: "9/1/2027", from: "10:00", to: "9:00"}:   "courts.bad_end",
	} {
		period, err := line.period(now)
		got := fmt.Sprint(period.From.Format("2006-01-02 15:04 "), period.To.Sub(period.From))
		if message, failed := err.(tournament.Message); failed {
			got = message.MessageID()
		}
		assert.Equal(t, want, got, line)
	}
}

func TestAPeriodOfSeveralDaysIsEditedWhole(t *testing.T) {
	from := time.Date(2027, time.January, 8, 18, 0, 0, 0, time.UTC)
	assert.Equal(t, []hoursLine{{"8/1/2027", "18:00", "24:00", ""}, {"9/1/2027", "00:00", "24:00", ""}, {"10/1/2027", "00:00", "10:00", ""}},
		linesOf(tournament.Period{From: from, To: from.Add(40 * time.Hour)}, time.UTC))
}

func TestCourtsKeepTheirIdentityAndTheirOwnHours(t *testing.T) {
	now := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	before := tournament.Venue{Courts: []tournament.Court{{ID: 1, Name: "1"}, {ID: 2, Name: "2"}, {ID: 3, Name: "3"}}}
	courts, err := courtsFrom("Central, 3, New", before)
	require.NoError(t, err)
	assert.Equal(t, []tournament.Court{{ID: 1, Name: "Central"}, {ID: 3, Name: "3"}, {Name: "New"}}, courts)

	lines := []hoursLine{{"9/1/2027", "09:00", "21:00", ""}, {"10/1/2027", "09:00", "14:00", "Central, New"}}
	for _, line := range lines {
		require.NoError(t, line.open(courts, now))
	}
	assert.Equal(t, lines, hoursOf(tournament.Venue{Courts: courts}, time.UTC))
	require.ErrorContains(t, hoursLine{"9/1/2027", "9", "10", "7"}.open(courts, now), `"7"`)
}

// withCourts sets up courts for the day of the test's clock, which starts at 09:00.
func (v *volunteer) withCourts(count string) {
	v.Tap("Courts")
	v.Tap("Courts and hours…")
	v.fillIn("Courts: how many, or their names with commas", count)
	v.fillIn("Minutes a match", "45")
	v.fillIn("Least rest, minutes", "30")
}

func TestADayOnTheCourts(t *testing.T) {
	v := sitDown(t, t.TempDir())
	require.NoError(t, v.tab.state.createEvent("Cup", []director.AddCategory{categoryOf(tournament.Rules{}, 4)}))
	v.tab.refresh()
	v.withCourts("2")
	v.sees("Sat 9 Jan 2027", "It fits: 3 matches to play, ending 11:00.")
	v.Tap("Save")
	v.pick("Make the draw")
	v.Tap("Schedule everything")
	v.sees("3 matches booked · ends 11:00")
	v.pick("Start this match")
	v.tab.startOffered()

	v.Clock.Advance(time.Hour)
	v.sees("Playing for 1 h")
	v.line("", "63 64", "", "63 64")
	assert.Equal(t, courtsPage, v.tab.state.Page)
	v.sees("rests until")
	v.Tap("Reschedule from now")
	v.write("eva2")
	require.Len(t, v.tab.view.panel.list.Rows(), 6)
	assert.Equal(t, "10:30", v.tab.view.panel.list.Rows()[4].Cells[2].Text)
	assert.Equal(t, "Ana1 / Eva1", v.tab.view.panel.list.Rows()[4].Cells[1].Below, "whom they play")
}

func TestMovingAMatchFlagsItsClash(t *testing.T) {
	v := atEvent(t, tournament.Rules{}, 4)
	v.withCourts("2")
	v.Tap("Save")
	v.Tap("Schedule everything")
	v.Tap("Board")
	shelltest.Find[*widgets.CourtBoard](v.Harness)[0].OnMoved(3, 1, v.Now())
	v.sees("with a clash")
	v.Tap("Move…")
	v.line("noon")
	v.sees("Write times as")
	v.Window.Canvas().Focused().(*widgets.Entry).SetText("12")
	v.key(fyne.KeyReturn)
	v.sees("ends 12:45")
	assert.Empty(t, timetable.Clashes(v.tab.state.event.Event))
}

func TestWhatDoesNotFitIsSaidBeforeAndListedAfter(t *testing.T) {
	v := atEvent(t, tournament.Rules{Format: tournament.League}, 7)
	v.withCourts("1")
	v.sees("of 21 matches do not fit")
	v.Tap("Save")
	v.Tap("Schedule everything")
	v.Tap("Problems")
	v.sees("5 without a time") // twelve hours hold sixteen
}

func TestAPairThatCannotPlayIsScheduledAround(t *testing.T) {
	v := atEvent(t, tournament.Rules{}, 2)
	v.withCourts("1")
	v.Tap("Save")
	v.Tap("Entries")
	v.pick("Ana2 / Eva2")
	v.Tap("Cannot play…")
	v.Tap("Save")
	v.sees("Away 09:00–12:00")
	v.Tap("Courts")
	v.Tap("Schedule everything")
	v.sees("ends 12:45")
}

func TestALongNameDoesNotHideUntilWhenItsOwnerRests(t *testing.T) {
	v := atEvent(t, tournament.Rules{Format: tournament.League}, 3)
	v.tab.order(plainly(director.ChangeEntrant{Category: 1, Entrant: 2, Entry: tournament.NewEntry("Inmaculada Santamaría Fernández-Villaverde", "Eva")}))
	v.withCourts("1")
	v.Tap("Save")
	v.line("1", "63 64")
	assert.Regexp(t, `Santamaría[^…]* rests until \d\d:\d\d`, v.Words())
}

func TestTheBannerGivesAnEndOnlyWhenEveryMatchHasATime(t *testing.T) {
	v := atEvent(t, tournament.Rules{}, 4)
	v.withCourts("2")
	v.Tap("Save")
	v.Tap("Schedule everything")
	v.Tap("Draw")
	v.sees("0 of 3 matches played · ends 11:00")
	v.tab.order(plainly(director.MoveMatch{Match: 3}))
	assert.NotContains(t, v.Words(), "ends")
}
