package layout

import (
	"strconv"

	"trebol/tournament"
)

// CourtOf gives the court that a match is booked on, or else the one that its round gave it. It is empty if there is neither.
func CourtOf(event *tournament.Event, match *tournament.Match) tournament.CourtName {
	if booking, booked := event.Booking(match); booked {
		return tournament.CourtName(event.Venue.Court(booking.Court).Name)
	}
	if match.Court > 0 {
		return tournament.CourtName(strconv.Itoa(match.Court))
	}
	return ""
}
