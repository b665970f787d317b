package layout

import (
	"strconv"
	"strings"

	"trebol/tournament"
)

// CourtName labels a court: "Court 3" if it has only a number, and else its name as it is.
type CourtName string

// MessageID names the catalogue's wording.
func (n CourtName) MessageID() string {
	if n != "" && strings.Trim(string(n), "0123456789") == "" {
		return "label.court_by_number"
	}
	return "label.court_by_name"
}

// CourtOf gives the court that a match is booked on, or else the one that its round gave it. It is empty if there is neither.
func CourtOf(event *tournament.Event, match *tournament.Match) CourtName {
	if booking, booked := event.Booking(match); booked {
		return CourtName(event.Venue.Court(booking.Court).Name)
	}
	if match.Court > 0 {
		return CourtName(strconv.Itoa(match.Court))
	}
	return ""
}
