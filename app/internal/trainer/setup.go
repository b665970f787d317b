package trainer

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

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
	// showLevel is nil while no levels are on offer.
	showLevel func()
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
	s.showLevel = nil
	s.tab.replace(s.detail, s.details())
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
			t.enterButton(words.Text("trainer.go_to_ranges"), s.start)))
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
	preview := widgets.Panel(frame(widgets.Lines(0, heading(t.titleOf(chosen)), note(about)), nil, nil, nil, picture))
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
		t.enterButton(t.words().Text("trainer.open_in_editor"), s.start))
}

// options keeps its controls when one of them changes, or the keyboard would lose its place among them.
func (s *setup) options(situations []*ranges.Situation) fyne.CanvasObject {
	t, words := s.tab, s.tab.words()
	if s.drill == study.Hands {
		past := container.NewStack(t.pastAttempts(t.handsExercise()))
		form := t.rulesForm(&t.choices.Hands, true, func() { widgets.Replace(past, t.pastAttempts(t.handsExercise())) })
		return t.optionsPanel(form, past, words.Text("trainer.deal"), s.start)
	}
	var offered []widgets.Choice[drill.Level]
	for _, level := range drill.Levels() {
		offered = append(offered, widgets.Choice[drill.Level]{Value: level, Label: words.Say(level)})
	}
	about, past, verb := note(""), container.NewStack(), words.Text("trainer.start")
	levels := widgets.NewSegmented(offered, t.choices.Level, s.setLevel)
	s.showLevel = func() {
		levels.Select(t.choices.Level)
		about.Set(words.Text("trainer.about_"+text.Key(t.choices.Level)), widgets.Muted)
		if t.choices.Subject.Scope == study.OneSituation {
			widgets.Replace(past, t.pastAttempts(study.PaintExercise(situations[0], t.choices.Level)))
		}
	}
	s.showLevel()
	if scope := t.choices.Subject.Scope; scope != study.OneSituation && scope != study.WhatIsDue {
		verb = words.Count("trainer.run_through", len(situations))
	}
	return t.optionsPanel(widgets.Column(widgets.NewField(keyed(words.Text("trainer.level"), "L"), levels), about), past, verb, s.start)
}

func (s *setup) setLevel(level drill.Level) {
	s.tab.choices.Level = level
	s.tab.remember()
	s.showLevel()
}

// start does what the highlighted button offers.
func (s *setup) start() {
	t, chosen := s.tab, s.tab.choices.Subject
	switch situations := t.situationsOf(chosen); {
	case chosen.Scope == leftOut:
		t.openInEditor(chosen.Name)
	case len(situations) == 0 && chosen.Scope == study.WholeLibrary && t.library.IsLoaded():
		t.openInEditor("")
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
	if typed == 'l' && s.showLevel != nil {
		s.setLevel(after(drill.Levels(), s.tab.choices.Level, 1))
	}
}
