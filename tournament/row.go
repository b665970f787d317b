package tournament

import (
	"slices"
	"time"
)

// Seq numbers the rows of an event's log from 1.
type Seq int

// Actor is the account that gave a command.
type Actor string

// Desk is the actor when nobody has signed in, whether in the window or on the command line.
const Desk Actor = ""

// Action is the kind of command that a row records.
type Action string

// The actions. Their names are stored: add more, change none.
const (
	CreatedEvent      Action = "created_event"
	RenamedEvent      Action = "renamed_event"
	AddedCategory     Action = "added_category"
	RenamedCategory   Action = "renamed_category"
	RemovedCategory   Action = "removed_category"
	ChangedRules      Action = "changed_rules"
	AddedEntrants     Action = "added_entrants"
	ChangedEntrant    Action = "changed_entrant"
	RemovedEntrant    Action = "removed_entrant"
	OrderedSeeds      Action = "ordered_seeds"
	DrewLots          Action = "drew_lots"
	Drew              Action = "drew"
	Redrew            Action = "redrew"
	ClearedDraw       Action = "cleared_draw"
	Swapped           Action = "swapped"
	RecordedResult    Action = "recorded_result"
	CorrectedResult   Action = "corrected_result"
	ClearedResult     Action = "cleared_result"
	Classified        Action = "classified"
	PairedRound       Action = "paired_round"
	PairedAgain       Action = "paired_again"
	FinishedEarly     Action = "finished_early"
	Withdrew          Action = "withdrew"
	WithdrewFromTable Action = "withdrew_from_table"
	SatOut            Action = "sat_out"
	Left              Action = "left"
	Returned          Action = "returned"
	Undid             Action = "undid"
	Redid             Action = "redid"
)

func (a Action) known() bool {
	return slices.Contains([]Action{
		CreatedEvent, RenamedEvent, AddedCategory, RenamedCategory, RemovedCategory, ChangedRules, AddedEntrants,
		ChangedEntrant, RemovedEntrant, OrderedSeeds, DrewLots, Drew, Redrew, ClearedDraw, Swapped, RecordedResult,
		CorrectedResult, ClearedResult, Classified, PairedRound, PairedAgain, FinishedEarly, Withdrew,
		WithdrewFromTable, SatOut, Left, Returned, Undid, Redid,
	}, a)
}

// Row is one command in the log: who gave it, when, and the facts it decided.
type Row struct {
	Seq     Seq
	Time    time.Time
	Actor   Actor
	Summary Summary
	Facts   Facts
	Target  Seq // the row that an undo or a redo names; such a row has no facts
}

// Summary says what a row did, with names as they were at the time. As a message it is a line of the log,
// and a phrase that can follow "Undo:".
type Summary struct {
	Action   Action      `json:"action"`
	Category string      `json:"category,omitempty"`
	Name     string      `json:"name,omitempty"`  // the event, the entrant, or side 1
	Other    string      `json:"other,omitempty"` // the former name, the second entrant, or side 2
	Format   Format      `json:"format,omitempty"`
	Match    MatchNumber `json:"match,omitempty"`
	Score    string      `json:"score,omitempty"`
	Round    int         `json:"round,omitempty"`
	Count    int         `json:"count,omitempty"`   // entrants added, seeded or classified
	Cleared  int         `json:"cleared,omitempty"` // other results that the command cleared
	Of       *Summary    `json:"of,omitempty"`      // what was undone or redone
}

// MessageID names the catalogue's wording.
func (s Summary) MessageID() string { return "log." + string(s.Action) }

// PluralCount chooses the wording's plural form.
func (s Summary) PluralCount() int { return s.Count }
