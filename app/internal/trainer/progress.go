package trainer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// listKind chooses the list in the middle of Progress. The value ends its catalogue key.
type listKind string

const (
	weakestList listKind = "weakest"
	bestsList   listKind = "bests"
	latestList  listKind = "latest"
)

var listKinds = []listKind{weakestList, bestsList, latestList}

// The charts have a share of the width, and the leak map grows with the rest.
const chartsShare, listWidth, leakMapWidth = 0.44, 350, 380

// progressScreen shows a player's history.
type progressScreen struct {
	tab *Tab
	// period is how far back the charts go. It is unset until they are first drawn.
	period   period
	list     listKind
	selected int

	view, detail *fyne.Container
	rows         *widgets.RowList
}

func (p *progressScreen) build() fyne.CanvasObject {
	p.view = container.NewStack()
	p.refresh()
	return p.view
}

func (p *progressScreen) refresh() {
	t, words := p.tab, p.tab.words()
	switch {
	case !t.history.loaded:
		widgets.Replace(p.view, widgets.Panel(muted("")))
		return
	case len(t.history.Days) == 0:
		widgets.Replace(p.view, widgets.Panel(widgets.EmptyState(theme.HistoryIcon(), words.Text("trainer.no_progress"), words.Text("trainer.no_progress_help"),
			t.enterButton(words.Text("trainer.start_today"), t.trainWhatIsDue))))
		return
	}
	var kinds []widgets.Choice[listKind]
	for _, kind := range listKinds {
		kinds = append(kinds, widgets.Choice[listKind]{Value: kind, Label: words.Text("trainer.list_" + text.Key(kind))})
	}
	p.rows, p.detail = widgets.NewDetailList(p.choose), container.NewStack()
	p.choose(p.selected)
	lists := widgets.Panel(frame(widgets.NewSegmented(kinds, p.list, p.showList), nil, nil, nil, p.rows))
	right := frame(nil, nil, widgets.AtLeast(listWidth, 0, lists), nil, widgets.AtLeast(leakMapWidth, 0, widgets.Panel(p.detail)))
	widgets.Replace(p.view, frame(p.totals(), nil, nil, nil, widgets.Split(chartsShare, widgets.Panel(p.charts()), right)))
}

func (p *progressScreen) showList(kind listKind) {
	p.list, p.selected = kind, 0
	p.refresh()
}

func (p *progressScreen) totals() fyne.CanvasObject {
	t, words := p.tab, p.tab.words()
	var painted, answered int
	var taken time.Duration
	for _, day := range t.history.Days {
		taken += day.Taken
		if day.Drill == study.Paint {
			painted += day.Answered
		} else {
			answered += day.Answered
		}
	}
	trained := t.minutes(taken)
	if taken > 2*time.Hour {
		trained = words.Short(taken.Hours(), 1) + " h"
	}
	figures := container.NewGridWithColumns(4,
		figure(words.Text("trainer.streak_caption"), words.Count("trainer.days", drill.Streak(t.history.days, t.today())), widgets.Plain),
		figure(words.Text("trainer.painted"), words.Number(float64(painted), 0), widgets.Plain),
		figure(words.Text("trainer.answered"), words.Number(float64(answered), 0), widgets.Plain),
		figure(words.Text("trainer.time"), trained, widgets.Plain),
	)
	start := widgets.NewPrimaryButton(words.Text("trainer.start"), nil, t.trainWhatIsDue)
	widgets.SetEnabled(start, !t.history.plan.IsEmpty())
	due := frame(nil, nil, nil, middle(widgets.Row(start, widgets.NewButton(words.Text("trainer.report_command"), t.saveReport))),
		middle(widgets.Lines(0, widgets.NewCaption(words.Text("trainer.due_today")), note(t.describePlan(t.history.plan)))))
	return widgets.Split(chartsShare, widgets.Panel(figures), widgets.AtLeast(listWidth+widgets.Gap+leakMapWidth, 0, widgets.Panel(due)))
}

// attempts returns the list in view, which for the weakest situations is none.
func (p *progressScreen) attempts() []study.Attempt {
	return map[listKind][]study.Attempt{bestsList: p.tab.history.Bests, latestList: p.tab.history.Latest}[p.list]
}

func (p *progressScreen) choose(index int) {
	t, words := p.tab, p.tab.words()
	var rows []widgets.ListRow
	for _, attempt := range p.attempts() {
		rows = append(rows, p.attemptRow(attempt))
	}
	if p.list == weakestList {
		for _, result := range t.history.Situations {
			detail := text.Dotted(result.Category, counted(words, "trainer.paintings", result.Paintings), counted(words, "trainer.hands", result.Hands))
			rows = append(rows, widgets.ListRow{Title: t.labelOf(result.ID, result.Title), Detail: detail, Figure: words.Percent(result.Accuracy, 0), Tone: toneOf(result.Accuracy)})
		}
	}
	p.selected = min(max(index, 0), len(rows)-1)
	p.rows.Set(rows, p.selected)
	t.replace(p.detail, p.details())
}

func (p *progressScreen) attemptRow(attempt study.Attempt) widgets.ListRow {
	t, exercise := p.tab, attempt.Exercise
	made := widgets.ListRow{Title: t.exerciseTitle(exercise), Figure: t.words().Number(float64(attempt.Points), 0)}
	if exercise.Scope == study.OneSituation {
		made.Title = t.labelOf(ranges.SituationID(exercise.Subject), exercise.Title)
	}
	rules := t.exerciseRules(exercise)
	if attempt.Answered < exercise.Questions {
		rules = text.Dotted(t.words().Text("trainer.stopped_early"), nthOf(t.words(), attempt.Answered, exercise.Questions))
	}
	made.Detail = text.Dotted(t.dayName(attempt.Day), t.accuracyText(attempt.Accuracy), rules)
	return made
}

// chosenSituation returns the situation that the selected row is about, if it is about one.
func (p *progressScreen) chosenSituation() (id ranges.SituationID, title string) {
	switch {
	case p.selected < 0:
		return "", ""
	case p.list == weakestList:
		result := p.tab.history.Situations[p.selected]
		return result.ID, result.Title
	case p.attempts()[p.selected].Exercise.Scope == study.OneSituation:
		exercise := p.attempts()[p.selected].Exercise
		return ranges.SituationID(exercise.Subject), exercise.Title
	default:
		return "", ""
	}
}

func (p *progressScreen) chosenPainting() (study.Attempt, bool) {
	if p.list == weakestList || p.selected < 0 {
		return study.Attempt{}, false
	}
	attempt := p.attempts()[p.selected]
	return attempt, attempt.Exercise.Drill == study.Paint
}

func (p *progressScreen) details() fyne.CanvasObject {
	t, words := p.tab, p.tab.words()
	id, title := p.chosenSituation()
	if id == "" {
		return middle(widgets.NewParagraph(words.Text("trainer.leak_map_help"), widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter}))
	}
	chosen, buttons := subject{Scope: study.OneSituation, Name: string(id)}, container.NewGridWithRows(1)
	if attempt, painted := p.chosenPainting(); painted {
		buttons.Add(widgets.NewButton(words.Text("trainer.review"), func() { t.reviewStored(attempt) }))
	}
	bottom := widgets.Column(buttons)
	if len(t.situationsOf(chosen)) > 0 {
		buttons.Add(widgets.NewButton(words.Text("trainer.train_this"), func() { t.Train(id) }))
		buttons.Add(widgets.NewButton(words.Text("trainer.page_hands"), func() { t.offer(id, handsPage) }))
	} else {
		bottom.Add(note(words.Text("trainer.gone")))
	}
	top := widgets.Lines(0, widgets.NewCaption(words.Text("trainer.leak_map")), widgets.NewText(t.labelOf(id, title), widgets.Style{Bold: true, Truncate: true}))
	return frame(top, bottom, nil, nil, p.leakMap(id))
}

func (p *progressScreen) typedKey(key fyne.KeyName) {
	if !p.tab.history.loaded || len(p.tab.history.Days) == 0 {
		if key == fyne.KeyReturn && p.tab.history.loaded {
			p.tab.trainWhatIsDue()
		}
		return
	}
	switch key {
	case fyne.KeyUp, fyne.KeyDown:
		p.choose(p.rows.Stepped(key))
	case fyne.KeyLeft:
		p.showList(after(listKinds, p.list, -1))
	case fyne.KeyRight:
		p.showList(after(listKinds, p.list, 1))
	case fyne.KeyReturn:
		id, _ := p.chosenSituation()
		if attempt, painted := p.chosenPainting(); painted {
			p.tab.reviewStored(attempt)
		} else if _, found := p.tab.library.Find(id); found {
			p.tab.Train(id)
		}
	}
}

func (p *progressScreen) typedRune(rune) {}
