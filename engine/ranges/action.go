package ranges

import (
	"cmp"
	"slices"
	"strings"
)

// Action is what a player does with a hand. The values are those of the range format.
type Action string

// The actions. Fold is never a section's action: it is what the sections leave.
const (
	Fold     Action = "FOLD"
	Marginal Action = "MARGINAL"
	Call     Action = "CALL"
	Raise    Action = "RAISE"
	AllIn    Action = "ALL_IN"
)

// Aggression orders the actions from Fold, which is 0, up to AllIn.
func (a Action) Aggression() int {
	return slices.Index([]Action{Fold, Marginal, Call, Raise, AllIn}, a)
}

// Initial returns the letter that stands for the action where colour cannot. It is the same in every language.
func (a Action) Initial() string { return string(a[:min(len(a), 1)]) }

// MessageID names the catalogue's word for the action.
func (a Action) MessageID() string { return "action." + strings.ToLower(string(a)) }

// BigBlinds is an amount of chips.
type BigBlinds float64

// Play is an action in full: what a section, a brush or an answer button stands for.
type Play struct {
	Action Action
	// StandsFor is Call, Raise or AllIn for a Marginal that says which it is, and otherwise empty.
	StandsFor Action
	// Size is 0 when none is given.
	Size BigBlinds
}

// MessageID names the catalogue's wording: "Raise 2.6bb", "Marginal call".
func (Play) MessageID() string { return "action.play" }

// Compare orders plays from the most passive to the most aggressive.
func (p Play) Compare(other Play) int {
	return cmp.Or(
		cmp.Compare(p.Action.Aggression(), other.Action.Aggression()),
		cmp.Compare(p.StandsFor.Aggression(), other.StandsFor.Aggression()),
		cmp.Compare(p.Size, other.Size),
	)
}
