// Package equity works out each player's share of the pot when hands and weighted ranges meet at a showdown.
//
// Every deal in which no card is shared counts with the product of its weights, and a tie splits the
// pot among those who tie. Nothing is remembered from one call to the next.
package equity

import (
	"context"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
	"trebol/engine/ranges"
)

// How many players a spot may have.
const (
	MinPlayers = 2
	MaxPlayers = eval.MaxHands
)

// DefaultTargetError is the standard error at which sampling stops: 0.01% of the pot.
const DefaultTargetError = 0.0001

// Spot is the question: who holds what, and which cards are out of the deck.
type Spot struct {
	Players []ranges.Range
	// Board has 0, 3, 4 or 5 cards.
	Board []cards.Card
	Dead  []cards.Card
}

// Hand returns the range of a player whose cards are known.
func Hand(combo cards.Combo) ranges.Range {
	var hand ranges.Range
	hand[combo] = 1
	return hand
}

// Method chooses between counting every deal and sampling some.
type Method uint8

// The methods.
const (
	// Automatic is exact when that takes about a second or less, and otherwise samples.
	Automatic Method = iota
	// Exact refuses, with a TooSlowError, what would take over an hour.
	Exact
	Sampled
)

// Options tunes a calculation. The zero value suits most callers.
type Options struct {
	Method Method
	// TargetError stops sampling once every player's standard error is under it. 0 means DefaultTargetError.
	TargetError float64
	// Seed fixes the samples: the same seed gives the same result on any number of threads.
	Seed uint64
	// Threads limits the cores used. 0 means all of them.
	Threads int
	// ByCombo asks for Player.Combos.
	ByCombo bool
	// Progress, if set, is given the result so far some twenty times a second. Calls come one at a
	// time from any goroutine, hold up the work, and end before the calculation returns.
	Progress func(Result)
}

// Share is how a player or a hand fares, in fractions of 1.
type Share struct {
	// Equity is the mean share of the pot.
	Equity float64
	// Win is how often it takes the whole pot, and Tie how often it splits it.
	Win, Tie float64
}

// Player is one player's result.
type Player struct {
	Share
	// Error is the standard error of Equity, or 0 in an exact result.
	Error float64
	// Combos lists the hands that the player can be dealt, if Options.ByCombo asked for them.
	// Sampling leaves out any that it never drew.
	Combos []ComboShare
}

// ComboShare is how one hand of a range fares.
type ComboShare struct {
	Combo cards.Combo
	Share
	// Chance is how often the player holds it, given everyone else's range. A player's chances sum to 1.
	Chance float64
}

// Result is the answer, or the answer so far.
type Result struct {
	// Players follows the order of the spot. It is empty while there is no fair estimate, as
	// throughout an unfinished exact count.
	Players []Player
	// Exact is false for a sampled result.
	Exact bool
	// Progress runs from 0 to 1.
	Progress float64
}

// Calculate returns each player's equity. When the context ends it returns within a few milliseconds,
// with the result so far and the context's error.
func Calculate(ctx context.Context, spot Spot, options Options) (Result, error) {
	p, err := newProblem(spot, options.ByCombo)
	if err != nil {
		return Result{}, err
	}
	work, err := p.plan(ctx, options, 1)
	if err != nil {
		return Result{}, err
	}
	return p.run(ctx, work, options)
}
