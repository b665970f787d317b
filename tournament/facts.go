package tournament

import (
	"time"

	"trebol/tournament/score"
)

// Fact is one thing that a command decided. Facts are stored as JSON for ever: add kinds and fields, change none.
type Fact interface {
	// About gives the category that the fact changes, or 0 for the event itself.
	About() CategoryID
	kind() string
}

// In names the category of a fact.
type In struct {
	Category CategoryID `json:"category"`
}

// About gives the category that the fact changes.
func (in In) About() CategoryID { return in.Category }

// wholeEvent marks a fact that belongs to no category.
type wholeEvent struct{}

// About is 0: the fact changes the event itself.
func (wholeEvent) About() CategoryID { return 0 }

// EventNamed starts an event, or renames it.
type EventNamed struct {
	wholeEvent
	UUID string `json:"uuid"`
	Name string `json:"name"`
}

// CategoryAdded starts a category with no entrants.
type CategoryAdded struct {
	In
	Name  string `json:"name"`
	Rules Rules  `json:"rules"`
}

// CategoryRenamed gives a category another name.
type CategoryRenamed struct {
	In
	Name string `json:"name"`
}

// CategoryRemoved takes a category out of the event.
type CategoryRemoved struct{ In }

// RulesChanged replaces a category's rules and set-up, and leaves its matches as they are.
type RulesChanged struct {
	In
	Rules Rules `json:"rules"`
	Setup Setup `json:"setup"`
}

// EntrantsAdded adds entrants as the last seeds.
type EntrantsAdded struct {
	In
	Entrants []NewEntrant `json:"entrants"`
}

// NewEntrant is an entry with the identifier it was given.
type NewEntrant struct {
	ID EntrantID `json:"id"`
	Entry
}

// EntrantChanged mends a name or replaces a partner.
type EntrantChanged struct {
	In
	Entrant EntrantID `json:"entrant"`
	Entry   Entry     `json:"entry"`
}

// EntrantRemoved strikes out an entrant who is in no draw.
type EntrantRemoved struct {
	In
	Entrant EntrantID `json:"entrant"`
}

// SeedsOrdered lists every entrant in a new seed order.
type SeedsOrdered struct {
	In
	Order []EntrantID `json:"order"`
}

// LotsDrawn lists every entrant in the order that breaks a tie when nothing else does.
type LotsDrawn struct {
	In
	Order []EntrantID `json:"order"`
}

// EntrantWithdrew records a withdrawal. The walkovers that follow from it are facts of their own.
type EntrantWithdrew struct {
	In
	Entrant    EntrantID  `json:"entrant"`
	Withdrawal Withdrawal `json:"withdrawal"`
}

// AbsencesSet replaces the rounds that an entrant misses.
type AbsencesSet struct {
	In
	Entrant  EntrantID `json:"entrant"`
	Absences []Absence `json:"absences,omitempty"`
}

// DrawStarted marks a category as drawn. Its groups and matches are facts of their own.
type DrawStarted struct {
	In
	Setup Setup `json:"setup"`
}

// DrawCleared discards a draw with its results and absences.
type DrawCleared struct{ In }

// GroupsFormed replaces the groups.
type GroupsFormed struct {
	In
	Groups []Group `json:"groups"`
}

// MatchesAdded adds matches, numbered above all those before them.
type MatchesAdded struct {
	In
	Fixtures []Fixture `json:"fixtures"`
}

// MatchesDropped removes matches that feed none of those left.
type MatchesDropped struct {
	In
	Matches []MatchNumber `json:"matches"`
}

// SourcesChanged puts other sides into drawn matches.
type SourcesChanged struct {
	In
	Changes []SourceChange `json:"changes"`
}

// SourceChange gives one match new sources.
type SourceChange struct {
	Match   MatchNumber `json:"match"`
	Sources [2]Source   `json:"sources"`
}

// GroupsClassified ends the group stage, so that sources FromPlace give the entrants written in them.
type GroupsClassified struct {
	In
	Qualified []EntrantID `json:"qualified"`
}

// GroupsReopened takes a classification back.
type GroupsReopened struct{ In }

// ResultRecorded gives a match a result, or a corrected one.
type ResultRecorded struct {
	In
	Match     MatchNumber  `json:"match"`
	Sides     [2]Side      `json:"sides"`
	Result    score.Result `json:"result"`
	Automatic bool         `json:"automatic,omitempty"`
	Ended     time.Time    `json:"ended,omitzero"`
}

// ResultCleared takes a match's result away.
type ResultCleared struct {
	In
	Match MatchNumber `json:"match"`
}

// VenueSet replaces the courts.
type VenueSet struct {
	wholeEvent
	Venue Venue `json:"venue"`
}

// MatchesBooked gives matches their courts and times.
type MatchesBooked struct {
	wholeEvent
	Bookings []MatchBooking `json:"bookings"`
}

// MatchBooking is one match's booking. The zero Booking takes away the one it had.
type MatchBooking struct {
	Match   MatchNumber `json:"match"`
	Booking Booking     `json:"booking,omitzero"`
}

// UnavailableSet replaces the times at which an entrant cannot play.
type UnavailableSet struct {
	In
	Entrant EntrantID `json:"entrant"`
	Periods []Period  `json:"periods,omitempty"`
}

// CategoryClosed freezes a category's placings with their ranking points.
type CategoryClosed struct {
	In
	At     time.Time `json:"at"`
	Awards []Award   `json:"awards"`
}

// CategoryReopened takes a closing back.
type CategoryReopened struct{ In }

func (VenueSet) kind() string         { return "venue_set" }
func (MatchesBooked) kind() string    { return "matches_booked" }
func (UnavailableSet) kind() string   { return "unavailable_set" }
func (CategoryClosed) kind() string   { return "category_closed" }
func (CategoryReopened) kind() string { return "category_reopened" }
func (EventNamed) kind() string       { return "event_named" }
func (CategoryAdded) kind() string    { return "category_added" }
func (CategoryRenamed) kind() string  { return "category_renamed" }
func (CategoryRemoved) kind() string  { return "category_removed" }
func (RulesChanged) kind() string     { return "rules_changed" }
func (EntrantsAdded) kind() string    { return "entrants_added" }
func (EntrantChanged) kind() string   { return "entrant_changed" }
func (EntrantRemoved) kind() string   { return "entrant_removed" }
func (SeedsOrdered) kind() string     { return "seeds_ordered" }
func (LotsDrawn) kind() string        { return "lots_drawn" }
func (EntrantWithdrew) kind() string  { return "entrant_withdrew" }
func (AbsencesSet) kind() string      { return "absences_set" }
func (DrawStarted) kind() string      { return "draw_started" }
func (DrawCleared) kind() string      { return "draw_cleared" }
func (GroupsFormed) kind() string     { return "groups_formed" }
func (MatchesAdded) kind() string     { return "matches_added" }
func (MatchesDropped) kind() string   { return "matches_dropped" }
func (SourcesChanged) kind() string   { return "sources_changed" }
func (GroupsClassified) kind() string { return "groups_classified" }
func (GroupsReopened) kind() string   { return "groups_reopened" }
func (ResultRecorded) kind() string   { return "result_recorded" }
func (ResultCleared) kind() string    { return "result_cleared" }
