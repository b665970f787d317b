package drill_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/engine/internal/eval"
)

// questions also checks what holds for every topic.
func questions(t *testing.T, topic drill.Topic, count int) []drill.Question {
	t.Helper()
	random, asked, rightAt := seeded(), make([]drill.Question, count), map[int]int{}
	for i := range asked {
		question, err := topic.Ask(t.Context(), random)
		require.NoError(t, err)
		shown := slices.Concat(question.Hero, question.Villain, question.Board)
		require.Equal(t, len(shown), cards.SetOf(shown...).Len(), "a card is shown twice in %s", question.Summary)
		require.NotEmpty(t, question.Working)
		for choice := range question.Choices {
			require.Equal(t, choice != question.Right, question.Judge(choice).IsMistake())
			require.Equal(t, choice, slices.Index(question.Choices, question.Choices[choice]), "a choice is offered twice")
		}
		asked[i] = question
		rightAt[question.Right]++
	}
	for choice, times := range rightAt {
		assert.Less(t, times, count/2, "always answering %d would pay", choice)
	}
	return asked
}

func rightFigure(t *testing.T, question drill.Question) float64 {
	t.Helper()
	figure, err := strconv.ParseFloat(strings.TrimSuffix(question.Choices[question.Right].String(), "%"), 64)
	require.NoError(t, err)
	return figure
}

// countOuts uses the evaluator, which the questions do not.
func countOuts(question drill.Question) int {
	known, outs := cards.SetOf(slices.Concat(question.Hero, question.Board)...), 0
	for _, card := range (cards.Deck &^ known).Cards() {
		pairsOvercard := card.Rank() > slices.Max(question.Board).Rank() &&
			(card.Rank() == question.Hero[0].Rank() || card.Rank() == question.Hero[1].Rank())
		if eval.Evaluate(known|cards.SetOf(card)).Category() >= eval.Straight || pairsOvercard && strings.Contains(question.Summary, "overcards") {
			outs++
		}
	}
	return outs
}

func TestOutsAgreeWithTheEvaluator(t *testing.T) {
	counts := map[int]bool{}
	for _, question := range questions(t, drill.Outs, 150) {
		require.Equal(t, fmt.Sprint(countOuts(question)), question.Choices[question.Right].String(), question.Summary)
		counts[countOuts(question)] = true
	}
	for _, usual := range []int{4, 8, 9, 12, 15} {
		assert.True(t, counts[usual], "no draw had %d outs", usual)
	}
}

func TestPotOddsCountTheBetAndTheCall(t *testing.T) {
	answers := map[string]int{}
	for _, question := range questions(t, drill.PotOdds, 150) {
		pot, bet := float64(question.Pot), float64(question.Bet)
		if question.Hero == nil {
			require.InDelta(t, 100*bet/(pot+2*bet), rightFigure(t, question), 0.05, question.Summary)
			continue
		}
		outs := float64(countOuts(question))
		gain := outs*(pot+bet) - (46-outs)*bet
		answer := question.Choices[question.Right].String()
		require.Equal(t, gain > 0, answer == "CALL", question.Summary)
		answers[answer]++
	}
	assert.Greater(t, min(answers["CALL"], answers["FOLD"]), 20)
}

func TestEquityOnTheFlopAgreesWithCountingRunouts(t *testing.T) {
	checked := 0
	for _, question := range questions(t, drill.Equity, 40) {
		if question.Board == nil {
			continue
		}
		hero, villain, board := cards.SetOf(question.Hero...), cards.SetOf(question.Villain...), cards.SetOf(question.Board...)
		var halves float64
		deck := (cards.Deck &^ hero &^ villain &^ board).Cards()
		for i, turn := range deck {
			for _, river := range deck[:i] {
				full := board | cards.SetOf(turn, river)
				if mine, theirs := eval.Evaluate(hero|full), eval.Evaluate(villain|full); mine > theirs {
					halves += 2
				} else if mine == theirs {
					halves++
				}
			}
		}
		require.InDelta(t, 100*halves/2/990, rightFigure(t, question), 0.5001, question.Summary)
		checked++
	}
	assert.Greater(t, checked, 10)
}

func TestPositionsCountOccupiedSeats(t *testing.T) {
	for _, question := range questions(t, drill.Position, 300) {
		require.True(t, question.Seats[0] && question.Seats[question.Button])
		count := func(seats []bool) int { return strings.Count(fmt.Sprint(seats), "true") }
		players := count(question.Seats)
		distance := count(question.Seats[question.Button:]) % players

		known := map[int]string{0: "BTN", 1: "SB", 2: "BB", 3: "UTG"}
		if players == 2 {
			known[1] = "BB"
		}
		if players > 3 {
			known[players-1] = "CO"
		}
		if want, ok := known[distance]; ok {
			require.Equal(t, want, question.Choices[question.Right].String(), "%v, button at %d", question.Seats, question.Button)
		}
	}
}
