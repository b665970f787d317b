package trainer

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/widgets"
)

// rulesForm edits a round's rules. Dealing adds those that only hands have.
func (t *Tab) rulesForm(edited *rules, dealing bool, changed func()) fyne.CanvasObject {
	words := t.words()
	commit := func() {
		t.remember()
		changed()
	}
	var lengthChoices []widgets.Choice[length]
	for _, each := range lengths {
		label := strconv.Itoa(each.Questions)
		if each.Seconds > 0 {
			label = clockFace(time.Duration(each.Seconds) * time.Second)
		}
		lengthChoices = append(lengthChoices, widgets.Choice[length]{Value: each, Label: label})
	}
	clockChoices := []widgets.Choice[int]{{Label: words.Text("trainer.off")}}
	for _, seconds := range shotClocks {
		clockChoices = append(clockChoices, widgets.Choice[int]{Value: seconds, Label: strconv.Itoa(seconds) + " s"})
	}
	switchRow := func(name text.Key, flag *bool) fyne.CanvasObject {
		control := bound([]widgets.Choice[bool]{{Label: words.Text("trainer.off")}, {Value: true, Label: words.Text("trainer.on")}}, flag, commit)
		label := widgets.NewText(words.Text("trainer.rule_"+name), widgets.Style{Bold: true})
		return widgets.Lines(0, frame(nil, nil, nil, control, label), note(words.Text("trainer.rule_"+name+"_help")))
	}

	form := widgets.Column(
		widgets.NewField(words.Text("trainer.length"), bound(lengthChoices, &edited.Length, commit)),
		widgets.NewField(words.Text("trainer.shot_clock"), bound(clockChoices, &edited.ShotClockSeconds, commit)),
	)
	if dealing {
		form.Add(switchRow("borders", &edited.Borders))
		form.Add(switchRow("dice", &edited.Dice))
	}
	form.Add(switchRow("pause", &edited.PauseOnMistakes))
	return form
}

// bound returns a control that writes the chosen value into a variable.
func bound[T comparable](offered []widgets.Choice[T], value *T, changed func()) fyne.CanvasObject {
	return widgets.NewSegmented(offered, *value, func(chosen T) {
		*value = chosen
		changed()
	})
}

func (t *Tab) handsExercise() study.Exercise {
	chosen := t.choices.Subject
	return t.choices.Hands.apply(study.Exercise{Drill: study.Hands, Scope: chosen.Scope, Subject: chosen.Name, Title: t.titleOf(chosen)})
}

// playHands deals from the chosen subject. What is due starts with the hands that were missed.
func (t *Tab) playHands() {
	chosen, rules := t.choices.Subject, t.choices.Hands
	situations := t.situationsOf(chosen)
	if len(situations) == 0 {
		t.goHome(handsPage)
		return
	}
	dealer := drill.NewDealer(t.random, drill.DealOptions{Borders: rules.Borders, Dice: rules.Dice})
	var first []question
	if chosen.Scope == study.WhatIsDue {
		first = t.dealDue(dealer, t.history.plan.Hands)
	}
	t.play(handsPage, t.handsExercise(), inTurn(first, dealing(dealer, situations)), nil)
}

func (t *Tab) dealDue(dealer *drill.Dealer, hands []drill.DueHand) []question {
	dealt := make([]question, len(hands))
	for i, place := range t.random.Perm(len(hands)) {
		dealt[place] = newHandQuestion(dealer.DealClass(hands[i].Situation, hands[i].Class))
	}
	return dealt
}
