package odds

import (
	"fmt"
	"slices"
	"strings"

	"trebol/engine/equity"
)

// Position is a seat's name, the same in every language.
type Position string

// The positions of a full table, in the order in which they act before the flop.
const (
	UnderTheGun  Position = "UTG"
	UnderTheGun1 Position = "UTG+1"
	UnderTheGun2 Position = "UTG+2"
	Middle       Position = "MP"
	Lojack       Position = "LJ"
	Hijack       Position = "HJ"
	Cutoff       Position = "CO"
	Button       Position = "BTN"
	SmallBlind   Position = "SB"
	BigBlind     Position = "BB"
)

var tables = map[int][]Position{
	2:  {Button, BigBlind}, // the button posts the small blind
	3:  {Button, SmallBlind, BigBlind},
	4:  {Cutoff, Button, SmallBlind, BigBlind},
	5:  {UnderTheGun, Cutoff, Button, SmallBlind, BigBlind},
	6:  {UnderTheGun, Hijack, Cutoff, Button, SmallBlind, BigBlind},
	7:  {UnderTheGun, Lojack, Hijack, Cutoff, Button, SmallBlind, BigBlind},
	8:  {UnderTheGun, UnderTheGun1, Lojack, Hijack, Cutoff, Button, SmallBlind, BigBlind},
	9:  {UnderTheGun, UnderTheGun1, UnderTheGun2, Lojack, Hijack, Cutoff, Button, SmallBlind, BigBlind},
	10: {UnderTheGun, UnderTheGun1, UnderTheGun2, Middle, Lojack, Hijack, Cutoff, Button, SmallBlind, BigBlind},
}

// Positions lists a table's seats in the order in which they act before the flop.
// It returns nothing unless there are 2 to 10 players.
func Positions(players int) []Position { return slices.Clone(tables[players]) }

// TableSizeError reports a table of fewer than 2 or more than 10 players.
type TableSizeError struct{ Players int }

func (e TableSizeError) Error() string {
	return fmt.Sprintf("a table seats %d to %d players, not %d", equity.MinPlayers, equity.MaxPlayers, e.Players)
}

// MessageID names the catalogue's wording.
func (TableSizeError) MessageID() string { return "odds.table_size" }

// PositionError reports a seat that the table does not have.
type PositionError struct {
	Seat    string
	Players int
}

func (e PositionError) Error() string {
	return fmt.Sprintf("a table of %d has no seat %q", e.Players, e.Seat)
}

// Choices lists the seats that it has.
func (e PositionError) Choices() string {
	var names []string
	for _, position := range tables[e.Players] {
		names = append(names, string(position))
	}
	return strings.Join(names, ", ")
}

// MessageID names the catalogue's wording.
func (PositionError) MessageID() string { return "odds.no_such_seat" }

// PositionAt names the player so many occupied seats clockwise from the button, who is at 0.
// It returns "" unless there are 2 to 10 players.
func PositionAt(afterButton, players int) Position {
	table := tables[players]
	if table == nil {
		return ""
	}
	return table[(slices.Index(table, Button)+afterButton%players+players)%players]
}

// ParsePosition reads a seat's name in either case, and returns the name that Positions gives it.
// It knows the other names that a seat goes by: SB heads-up, UTG four-handed, LJ and MP six-handed.
func ParsePosition(text string, players int) (Position, error) {
	table := tables[players]
	if table == nil {
		return "", TableSizeError{Players: players}
	}
	name := strings.NewReplacer(" ", "", "UTG1", "UTG+1", "UTG2", "UTG+2").Replace(strings.ToUpper(text))
	if slices.Contains(table, Position(name)) {
		return Position(name), nil
	}
	button := slices.Index(table, Button)
	index, known := map[string]int{
		"BU": button, "BUTTON": button, "SB": button,
		"HJ": button - 2, "LJ": button - 3, "MP": (button - 1) / 2,
		"UTG": 0, "EP": 0, "UTG+1": 1, "UTG+2": 2,
	}[name]
	if isButton := name == "BU" || name == "BUTTON" || name == "SB"; !known || index < 0 || index >= button && !isButton {
		return "", PositionError{Seat: text, Players: players}
	}
	return table[index], nil
}
