package trainer

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// noAnswer is the choice of a player whose shot clock ran out.
const noAnswer = -1

// question is what a round asks: a hand to play, or some maths.
type question interface {
	// name tells the question from its neighbours in a list, and prompt asks it in full.
	name(text.Translator) string
	prompt(text.Translator) string
	scene(text.Translator) widgets.TableScene
	buttons(text.Translator) []answerLook
	// right is the index of a button that earns full credit.
	right() int
	// answer marks a choice, which may be noAnswer.
	answer(choice int) study.Answer
	// explain shows why the right answer is right, but while the round is playing gives no other answer away.
	explain(words text.Translator, playing bool) fyne.CanvasObject
}

// answerLook is how an answer's button looks.
type answerLook struct {
	label  string
	colour color.NRGBA
	// letter is a key that presses it besides its number, or 0.
	letter rune
}

// actionKeys are the same in every language, as players say these words in English.
var actionKeys = map[ranges.Action]rune{ranges.Fold: 'f', ranges.Call: 'c', ranges.Raise: 'r', ranges.AllIn: 'a', ranges.Marginal: 'm'}

// source gives a round its questions.
type source func() (question, error)

// inTurn asks some questions, and then those of another source, which may be nil if the round ends there.
func inTurn(first []question, then source) source {
	first = slices.Clone(first)
	return func() (question, error) {
		if len(first) == 0 {
			return then()
		}
		next := first[0]
		first = first[1:]
		return next, nil
	}
}

// dealing avoids the same hand twice running, unless the range leaves little else.
func dealing(dealer *drill.Dealer, situations []*ranges.Situation) source {
	const tries = 4
	var last handQuestion
	return func() (question, error) {
		hand := dealer.Deal(situations...)
		for try := 1; try < tries && hand.Situation == last.Situation && hand.Combo.Class() == last.Combo.Class(); try++ {
			hand = dealer.Deal(situations...)
		}
		last = newHandQuestion(hand)
		return last, nil
	}
}
