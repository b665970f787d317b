package equity

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// PlayerCountError reports too few or too many players.
type PlayerCountError struct{ Players int }

func (e PlayerCountError) Error() string {
	return fmt.Sprintf("equity needs %d to %d players, not %d", MinPlayers, MaxPlayers, e.Players)
}

// MessageID names the catalogue's wording.
func (PlayerCountError) MessageID() string { return "equity.player_count" }

// BoardSizeError reports a board that is no street's.
type BoardSizeError struct{ Cards int }

func (e BoardSizeError) Error() string {
	return fmt.Sprintf("a board has 0, 3, 4 or 5 cards, not %d", e.Cards)
}

// MessageID names the catalogue's wording.
func (BoardSizeError) MessageID() string { return "equity.board_size" }

// ShortDeckError reports that the dead cards leave too few to deal.
type ShortDeckError struct{ Missing int }

func (e ShortDeckError) Error() string {
	return fmt.Sprintf("the dead cards leave the deck %d short", e.Missing)
}

// MessageID names the catalogue's wording.
func (ShortDeckError) MessageID() string { return "equity.short_deck" }

// WeightError reports a weight that is negative, infinite or not a number. Players count from 1.
type WeightError struct{ Player int }

func (e WeightError) Error() string { return fmt.Sprintf("player %d has an invalid weight", e.Player) }

// MessageID names the catalogue's wording.
func (WeightError) MessageID() string { return "equity.bad_weight" }

// EmptyRangeError reports a range with no hands in it. Players count from 1.
type EmptyRangeError struct{ Player int }

func (e EmptyRangeError) Error() string { return fmt.Sprintf("player %d has no hands", e.Player) }

// MessageID names the catalogue's wording.
func (EmptyRangeError) MessageID() string { return "equity.empty_range" }

// BlockedRangeError reports a range whose every hand needs a board card or a dead one. Players count from 1.
type BlockedRangeError struct{ Player int }

func (e BlockedRangeError) Error() string {
	return fmt.Sprintf("the board and dead cards leave player %d no hands", e.Player)
}

// MessageID names the catalogue's wording.
func (BlockedRangeError) MessageID() string { return "equity.blocked_range" }

// ClashError reports ranges that cannot be dealt together, though they could without any one of them.
// Players count from 1.
type ClashError struct{ Players []int }

func (e ClashError) Error() string {
	return fmt.Sprintf("the ranges of players %s cannot be dealt together", e.List())
}

// List writes the players' numbers: "1, 2, 4".
func (e ClashError) List() string {
	numbers := make([]string, len(e.Players))
	for i, player := range e.Players {
		numbers[i] = strconv.Itoa(player)
	}
	return strings.Join(numbers, ", ")
}

// MessageID names the catalogue's wording.
func (ClashError) MessageID() string { return "equity.clash" }

// TooSlowError refuses an exact calculation that would take over an hour. Sampling can answer it.
type TooSlowError struct {
	// Hours is a rough figure, on the threads allowed.
	Hours float64
}

func (e TooSlowError) Error() string {
	return fmt.Sprintf("an exact answer would take about %.3g hours", e.Hours)
}

// MessageID names the catalogue's wording, which counts in hours or days, or just says years.
func (e TooSlowError) MessageID() string {
	switch {
	case e.Hours < twoDays:
		return "equity.takes_hours"
	case e.Hours < 365*twoDays:
		return "equity.takes_days"
	default:
		return "equity.takes_years"
	}
}

// PluralCount is the number of hours or days that the wording gives.
func (e TooSlowError) PluralCount() int {
	if e.Hours < twoDays {
		return int(math.Round(e.Hours))
	}
	return int(math.Round(min(e.Hours/24, math.MaxInt32)))
}

const twoDays = 48
