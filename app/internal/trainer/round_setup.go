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
		return tight(frame(nil, nil, nil, control, label), note(words.Text("trainer.rule_"+name+"_help")))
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

// mathsSetup is the home of the maths drills.
type mathsSetup struct{ tab *Tab }

func (m *mathsSetup) build() fyne.CanvasObject {
	t, words, topics := m.tab, m.tab.words(), drill.Topics()
	list := widgets.NewDetailList(func(index int) { m.choose(topics[index]) })
	rows, selected := make([]widgets.ListRow, len(topics)), 0
	for i, topic := range topics {
		rows[i] = widgets.ListRow{Title: words.Say(topic), Bold: true, Detail: words.Text("trainer.topic_" + text.Key(topic))}
		if best := t.best(t.mathsExercise(topic)); best > 0 {
			rows[i].Figure, rows[i].Tone = words.Number(float64(best), 0), widgets.Accent
		}
		if topic == t.choices.Topic {
			selected = i
		}
	}
	list.Set(rows, selected)

	topic := t.choices.Topic
	benchmark := words.With("trainer.benchmark_each", text.Args{"Seconds": words.Short(topic.Benchmark().Seconds(), 0)})
	method := note(words.Text("trainer.method_" + text.Key(topic)))
	preview := widgets.Panel(frame(widgets.Column(tight(heading(words.Say(topic)), muted(benchmark)), method), nil, nil, nil, m.example()))
	options := t.optionsPanel(t.rulesForm(&t.choices.Maths, false, t.redraw), t.pastAttempts(t.mathsExercise(topic)), words.Text("trainer.start"), t.playMaths)
	return frame(nil, nil, widgets.AtLeast(pickerWidth, 0, widgets.Panel(list)), options, preview)
}

// example shows a question of the topic with its working.
func (m *mathsSetup) example() fyne.CanvasObject {
	t := m.tab
	example, err := askMaths(t.choices.Topic, exampleRandom())
	if err != nil {
		return note(t.words().Error(err))
	}
	table := widgets.NewPokerTable()
	table.Set(example.scene(t.words()))
	working := tight(widgets.NewCaption(t.words().Text("trainer.example")), example.working(t.words()))
	return frame(nil, working, nil, nil, table)
}

func (m *mathsSetup) choose(topic drill.Topic) {
	m.tab.choices.Topic = topic
	m.tab.redraw()
}

func (m *mathsSetup) typedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn:
		m.tab.playMaths()
	case fyne.KeyUp:
		m.choose(after(drill.Topics(), m.tab.choices.Topic, -1))
	case fyne.KeyDown:
		m.choose(after(drill.Topics(), m.tab.choices.Topic, 1))
	}
}

func (m *mathsSetup) typedRune(rune) {}

func (t *Tab) mathsExercise(topic drill.Topic) study.Exercise {
	return t.choices.Maths.apply(study.Exercise{Drill: study.Drill(topic)})
}

func (t *Tab) playMaths() {
	topic := t.choices.Topic
	t.play(mathsPage, t.mathsExercise(topic), func() (question, error) { return askMaths(topic, t.random) }, nil)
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
