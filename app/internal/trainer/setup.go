package trainer

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// setup is the home of Paint the range and of Play hands: what to train, how, and Start.
type setup struct {
	tab    *Tab
	picker *picker
	drill  study.Drill

	detail *fyne.Container
}

func (s *setup) build() fyne.CanvasObject {
	s.detail = container.NewStack()
	list := s.picker.build(s.refresh)
	s.refresh()
	return frame(nil, nil, list, nil, s.detail)
}

func (s *setup) refresh() {
	before := s.tab.choices.Subject
	if s.tab.settleSubject(); before != s.tab.choices.Subject {
		s.picker.reveal()
	}
	s.picker.refresh()
	widgets.Replace(s.detail, s.details())
}

func (s *setup) details() fyne.CanvasObject {
	t, words, chosen := s.tab, s.tab.words(), s.tab.choices.Subject
	situations := t.situationsOf(chosen)
	switch {
	case !t.library.IsLoaded():
		return widgets.Panel(layout.NewSpacer())
	case chosen.Scope == leftOut:
		return widgets.Panel(s.whyLeftOut())
	case len(situations) == 0 && chosen.Scope == study.WhatIsDue:
		return widgets.Panel(widgets.EmptyState(theme.ConfirmIcon(), words.Text("trainer.nothing_due"), words.Text("trainer.nothing_due_help")))
	case len(situations) == 0:
		return widgets.Panel(widgets.EmptyState(theme.GridIcon(), words.Text("trainer.no_ranges"), words.Text("trainer.no_ranges_help"),
			widgets.NewPrimaryButton(words.Text("trainer.go_to_ranges"), nil, func() { t.openInEditor("") })))
	}

	about, picture := words.Count("trainer.situations", len(situations)), s.groupPicture(situations)
	if chosen.Scope == study.WhatIsDue {
		about = t.describePlan(t.history.plan)
	}
	if situation := situations[0]; chosen.Scope == study.OneSituation {
		benchmark := words.With("trainer.benchmark", text.Args{"Time": clockFace(situation.BenchmarkTime)})
		if s.drill == study.Hands {
			benchmark = ""
		}
		about, picture = text.Dotted(situation.Category, strings.Join(situation.Tags, ", "), benchmark), t.tableOf(situation)
	}
	preview := widgets.Panel(frame(widgets.Lines(0, heading(t.titleOf(chosen)), muted(about)), nil, nil, nil, picture))
	return frame(nil, nil, nil, s.options(situations), preview)
}

// groupPicture lists a group's situations. A tap chooses one.
func (s *setup) groupPicture(situations []*ranges.Situation) fyne.CanvasObject {
	list := widgets.NewRowList(func(index int) {
		s.tab.choices.Subject = subjectOf(situations[index])
		s.picker.reveal()
		s.refresh()
	})
	rows := make([]widgets.ListRow, len(situations))
	for i, situation := range situations {
		rows[i] = s.picker.situationRow(situation)
		rows[i].Title, rows[i].Indented = situation.Title, false
	}
	list.Set(rows, -1)
	return list
}

func (s *setup) whyLeftOut() fyne.CanvasObject {
	t := s.tab
	entry, _ := t.library.At(t.choices.Subject.Name)
	reasons := t.reasonsLeftOut(entry)
	const most = 5
	return widgets.EmptyState(theme.WarningIcon(), t.words().Text("trainer.left_out_title"), strings.Join(reasons[:min(len(reasons), most)], "\n"),
		widgets.NewPrimaryButton(t.words().Text("trainer.open_in_editor"), nil, func() { t.openInEditor(entry.Path) }))
}

func (s *setup) options(situations []*ranges.Situation) fyne.CanvasObject {
	t, words := s.tab, s.tab.words()
	if s.drill == study.Hands {
		return t.optionsPanel(t.rulesForm(&t.choices.Hands, true, s.refresh), t.pastAttempts(t.handsExercise()), words.Text("trainer.deal"), s.start)
	}
	var levels []widgets.Choice[drill.Level]
	for _, level := range drill.Levels() {
		levels = append(levels, widgets.Choice[drill.Level]{Value: level, Label: words.Say(level)})
	}
	form := widgets.Column(
		widgets.NewField(keyed(words.Text("trainer.level"), "L"), widgets.NewSegmented(levels, t.choices.Level, s.setLevel)),
		note(words.Text("trainer.about_"+text.Key(t.choices.Level))),
	)
	if t.choices.Subject.Scope == study.OneSituation {
		return t.optionsPanel(form, t.pastAttempts(study.PaintExercise(situations[0], t.choices.Level)), words.Text("trainer.start"), s.start)
	}
	if t.choices.Subject.Scope == study.WhatIsDue {
		return t.optionsPanel(form, layout.NewSpacer(), words.Text("trainer.start"), s.start)
	}
	return t.optionsPanel(form, layout.NewSpacer(), words.Count("trainer.run_through", len(situations)), s.start)
}

func (s *setup) setLevel(level drill.Level) {
	s.tab.choices.Level = level
	s.tab.remember()
	s.refresh()
}

func (s *setup) start() {
	t, chosen := s.tab, s.tab.choices.Subject
	switch situations := t.situationsOf(chosen); {
	case len(situations) == 0:
	case s.drill == study.Hands:
		t.playHands()
	case chosen.Scope == study.WhatIsDue:
		t.trainWhatIsDue()
	case chosen.Scope == study.OneSituation:
		t.paint(situations[0], t.choices.Level, nil)
	default:
		t.continueSitting(&sitting{title: t.titleOf(chosen), situations: situations})
	}
}

func (s *setup) typedKey(key fyne.KeyName) {
	if key == fyne.KeyReturn && len(s.picker.rows) > 0 { // a search that found nothing starts nothing
		s.start()
	} else {
		s.picker.typedKey(key)
	}
}

func (s *setup) typedRune(typed rune) {
	if typed == 'l' && s.drill == study.Paint {
		s.setLevel(after(drill.Levels(), s.tab.choices.Level, 1))
	}
}

const optionsWidth = 320

// optionsPanel is the right-hand side of a drill's home.
func (t *Tab) optionsPanel(form, past fyne.CanvasObject, verb string, start func()) fyne.CanvasObject {
	button := widgets.AtLeast(0, 44, t.enterButton(verb, start))
	return widgets.AtLeast(optionsWidth, 0, widgets.Panel(frame(widgets.Column(form, widget.NewSeparator()), button, nil, nil, past)))
}

// pastAttempts shows the personal best at an exercise and the latest attempts. A tap reviews a painting.
func (t *Tab) pastAttempts(exercise study.Exercise) fyne.CanvasObject {
	const most = 20
	words := t.words()
	attempts, err := t.store.Attempts(t.profile.ID, exercise, most)
	t.warn(err)
	if len(attempts) == 0 {
		return widgets.Lines(0, note(words.Text("trainer.no_attempts")))
	}
	list := widgets.NewRowList(func(index int) { t.reviewStored(attempts[index]) })
	rows := make([]widgets.ListRow, len(attempts))
	for i, attempt := range attempts {
		rows[i] = widgets.ListRow{
			Title:  text.Dotted(t.dayName(attempt.Day), clockFace(attempt.Taken), words.Count("trainer.points", attempt.Points)),
			Figure: t.accuracyText(attempt.Accuracy), Tone: toneOf(attempt.Accuracy),
		}
	}
	list.Set(rows, -1)
	top := widgets.Row(widgets.NewCaption(words.Text("trainer.latest")), layout.NewSpacer())
	if best := t.best(exercise); best > 0 {
		top.Add(widgets.NewText(words.With("trainer.best", text.Args{"Best": words.Number(float64(best), 0)}), widgets.Style{Bold: true, Tone: widgets.Accent}))
	}
	return frame(top, nil, nil, nil, list)
}

func (t *Tab) best(exercise study.Exercise) int {
	best, err := t.store.Best(t.profile.ID, exercise)
	t.warn(err)
	return best
}

func (t *Tab) dayName(day drill.Day) string {
	if index := slices.Index([]drill.Day{t.today(), t.today() - 1}, day); index >= 0 {
		return t.words().Text([]text.Key{"trainer.today", "trainer.yesterday"}[index])
	}
	return t.words().Date(day.Date())
}
