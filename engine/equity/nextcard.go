package equity

import (
	"context"
	"slices"

	"trebol/engine/cards"
)

// nextCardTargetError is fine enough to colour a card by, and a hundredth of the default's work.
const nextCardTargetError = 10 * DefaultTargetError

// NoNextCardError reports a board that is not a flop or a turn.
type NoNextCardError struct{}

func (NoNextCardError) Error() string { return "only a flop or a turn has a next card" }

// MessageID names the catalogue's wording.
func (NoNextCardError) MessageID() string { return "equity.no_next_card" }

// NextCard is the result once one more card is on the board.
type NextCard struct {
	Card cards.Card
	Result
}

// ByNextCard returns the result after each card that can come on a flop or a turn, lowest card first.
// Here a TargetError of 0 means 0.1%, and Progress is told only how far the work has come. When the
// context ends it returns the cards finished so far and the context's error.
func ByNextCard(ctx context.Context, spot Spot, options Options) ([]NextCard, error) {
	now, err := newProblem(spot, false)
	if err != nil {
		return nil, err
	}
	if now.toCome != 1 && now.toCome != 2 {
		return nil, NoNextCardError{}
	}
	if options.TargetError <= 0 {
		options.TargetError = nextCardTargetError
	}
	report := options.Progress
	options.Progress = nil
	var results []NextCard
	deck, board := now.deck.Cards(), spot.Board
	for done, card := range deck {
		spot.Board = slices.Concat(board, []cards.Card{card})
		next, err := newProblem(spot, options.ByCombo)
		if err != nil {
			continue // the spot was sound, so the players always hold this card between them
		}
		work, err := next.plan(ctx, options, len(deck))
		if err != nil {
			return results, err
		}
		result, err := next.run(ctx, work, options)
		if err != nil {
			return results, err
		}
		results = append(results, NextCard{Card: card, Result: result})
		if options.Method == Automatic { // one method for every card, so that they compare fairly
			options.Method = Sampled
			if result.Exact {
				options.Method = Exact
			}
		}
		if report != nil {
			report(Result{Exact: result.Exact, Progress: float64(done+1) / float64(len(deck))})
		}
	}
	return results, nil
}
