package trainer

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/widgets"
)

// mathsSetup is the home of the maths drills.
type mathsSetup struct{ tab *Tab }

func (m *mathsSetup) build() fyne.CanvasObject {
	t, words, topics := m.tab, m.tab.words(), drill.Topics()
	list := widgets.NewDetailList(func(index int) { m.choose(topics[index]) })
	past := container.NewStack()
	showResults := func() {
		list.Set(m.topicRows(), slices.Index(topics, t.choices.Topic))
		widgets.Replace(past, t.pastAttempts(t.mathsExercise(t.choices.Topic)))
	}
	showResults()

	topic := t.choices.Topic
	benchmark := words.With("trainer.benchmark_each", text.Args{"Seconds": words.Short(topic.Benchmark().Seconds(), 0)})
	method := note(words.Text("trainer.method_" + text.Key(topic)))
	preview := widgets.Panel(frame(widgets.Column(widgets.Lines(0, heading(words.Say(topic)), muted(benchmark)), method), nil, nil, nil, m.example()))
	options := t.optionsPanel(t.rulesForm(&t.choices.Maths, false, showResults), past, words.Text("trainer.start"), t.playMaths)
	return frame(nil, nil, widgets.AtLeast(pickerWidth, 0, widgets.Panel(list)), options, preview)
}

func (m *mathsSetup) topicRows() (rows []widgets.ListRow) {
	t, words := m.tab, m.tab.words()
	for _, topic := range drill.Topics() {
		row := widgets.ListRow{Title: words.Say(topic), Bold: true, Detail: words.Text("trainer.topic_" + text.Key(topic))}
		if best := t.best(t.mathsExercise(topic)); best > 0 {
			row.Figure, row.Tone = words.Number(float64(best), 0), widgets.Accent
		}
		rows = append(rows, row)
	}
	return rows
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
	asked := widgets.NewParagraph(example.prompt(t.words()), widgets.Style{Bold: true})
	working := widgets.Lines(0, widgets.NewCaption(t.words().Text("trainer.example")), asked, example.working(t.words()))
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
