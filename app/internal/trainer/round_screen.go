package trainer

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/data/study"
	"trebol/widgets"
)

// roundScreen plays a round: the question at the left, the verdict on the last answer at the right.
type roundScreen struct {
	tab     *Tab
	round   *round
	page    page
	sitting *sitting
	// best is the personal best from before the round.
	best   int
	ticker ticker

	table                           *widgets.PokerTable
	prompt, buttons, verdict, tally *fyne.Container
	clock                           *clockView
	shotClock                       *widgets.Bar
}

func (t *Tab) play(on page, exercise study.Exercise, next source, within *sitting) {
	rules := t.choices.Hands
	if on == mathsPage {
		rules = t.choices.Maths
	}
	s := &roundScreen{tab: t, page: on, sitting: within, best: t.best(exercise), round: &round{
		exercise: exercise, record: t.store.NewRound(t.profile.ID, exercise), next: next, pauseOnMistakes: rules.PauseOnMistakes,
	}}
	if err := s.round.deal(t.shell.Now()); err != nil {
		t.shell.Fail(err)
		return
	}
	s.ticker.start(t, s.tick)
	t.begin(on, s)
}

func (s *roundScreen) isPaused() bool { return !s.round.watch.running && !s.round.dwelling }

func (s *roundScreen) halt() {
	s.round.watch.stop(s.tab.shell.Now())
	s.ticker.stop()
}

func (s *roundScreen) pause() {
	if s.round.watch.running {
		s.halt()
		s.tab.redraw()
	}
}

// resume goes on after a pause, or after dwelling on a mistake.
func (s *roundScreen) resume() {
	s.ticker.start(s.tab, s.tick)
	if s.round.dwelling {
		s.advance(s.round.deal(s.tab.shell.Now()))
		return
	}
	s.round.watch.start(s.tab.shell.Now())
	s.tab.redraw()
}

// end shows the summary, whether the round ran out or was stopped.
func (s *roundScreen) end() {
	s.halt()
	if len(s.round.answers) == 0 {
		s.tab.endSitting(s.sitting)
		return
	}
	summary := newRoundSummary(s)
	s.sitting.record(s.tab.words().Count("trainer.plan_hands", len(s.round.answers)), summary.result)
	s.tab.begin(s.page, summary)
	s.tab.reload()
}

func (s *roundScreen) tick() {
	if expired, err := s.round.expire(s.tab.shell.Now()); expired {
		s.advance(err)
	} else {
		s.showTime()
	}
}

func (s *roundScreen) choose(choice int) { s.advance(s.round.choose(choice, s.tab.shell.Now())) }

// advance shows the round after a step, and says if the step could not be stored.
func (s *roundScreen) advance(err error) {
	s.tab.warn(err)
	if s.round.finished {
		s.end()
		return
	}
	if s.round.dwelling {
		s.ticker.stop()
	}
	s.show()
}

func (s *roundScreen) build() fyne.CanvasObject {
	if s.isPaused() {
		return s.tab.pausedView(s.resume, s.end)
	}
	s.table, s.clock, s.shotClock = widgets.NewPokerTable(), newClockView(""), widgets.NewBar(6)
	s.prompt, s.buttons, s.verdict, s.tally = container.NewStack(), container.NewStack(), container.NewStack(), container.NewStack()
	s.shotClock.Hidden = s.round.shotClock() == 0
	s.show()

	felt := widgets.Panel(frame(widgets.AtLeast(0, 48, s.prompt), widgets.Column(s.shotClock, widgets.AtLeast(0, 64, s.buttons)), nil, nil, s.table))
	status := widgets.Panel(widgets.Column(s.clock.view, s.tally))
	return widgets.Split(0.72, felt, widgets.AtLeast(verdictWidth, 0, frame(status, nil, nil, nil, widgets.Panel(s.verdict))))
}

func (s *roundScreen) show() {
	t, words, r := s.tab, s.tab.words(), s.round
	s.table.Set(r.current.scene(words))
	widgets.Replace(s.prompt, heading(r.current.prompt(words)))
	if r.dwelling {
		widgets.Replace(s.buttons, container.NewCenter(widgets.AtLeast(260, 48, t.enterButton(words.Text("trainer.continue"), s.resume))))
	} else {
		widgets.Replace(s.buttons, answerButtons(r.current.buttons(words), s.choose))
	}
	if len(r.answers) == 0 {
		widgets.Replace(s.verdict, middle(widgets.NewParagraph(words.Text("trainer.first_answer"), widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter})))
	} else {
		widgets.Replace(s.verdict, t.verdictView(r.answers[len(r.answers)-1], !r.dwelling))
	}
	widgets.Replace(s.tally, s.tallyView())
	number := len(r.answers)
	if !r.dwelling {
		number++
	}
	if r.countdown() > 0 {
		s.clock.limit.SetText(words.Count("trainer.answers", len(r.answers)))
	} else {
		s.clock.limit.SetText(nthOf(words, number, r.exercise.Questions))
		s.clock.bar.Set(verdictStripes(r.answers, r.exercise.Questions)...)
	}
	s.showTime()
}

func (s *roundScreen) tallyView() fyne.CanvasObject {
	const runWorthTelling = 3
	tally, escape := widgets.Row(), s.tab.backButton("trainer.pause", s.escape)
	if s.round.dwelling {
		escape = s.tab.backButton("trainer.stop", s.escape)
	}
	if accuracy := s.round.record.Score().Accuracy; len(s.round.answers) > 0 {
		tally.Add(widgets.NewText(s.tab.accuracyText(accuracy), widgets.Style{Bold: true, Tone: toneOf(accuracy)}))
	}
	if run := s.round.run(); run >= runWorthTelling {
		tally.Add(widgets.NewText(s.tab.words().Count("trainer.in_a_row", run), widgets.Style{Tone: widgets.Muted}))
	}
	return frame(nil, nil, nil, escape, tally)
}

func (s *roundScreen) showTime() {
	const nearlyOver = 10 * time.Second
	r, now := s.round, s.tab.shell.Now()
	elapsed := r.elapsed(now).Truncate(time.Second)
	if left := r.countdown() - elapsed; r.countdown() > 0 {
		s.clock.show(left, left.Seconds()/r.countdown().Seconds(), left <= nearlyOver)
	} else {
		s.clock.face.SetText(clockFace(elapsed))
	}
	if r.shotClock() > 0 {
		s.shotClock.Set(widgets.Stripe{Colour: urgentColour(), Share: 1 - r.watch.elapsed(now).Seconds()/r.shotClock().Seconds()})
	}
}

// escape pauses, and stops a round whose clock is not running.
func (s *roundScreen) escape() {
	if s.round.watch.running {
		s.pause()
	} else {
		s.end()
	}
}

func (s *roundScreen) typedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		s.escape()
	case (key == fyne.KeyReturn || key == fyne.KeySpace) && !s.round.watch.running:
		s.resume()
	}
}

func (s *roundScreen) typedRune(typed rune) {
	buttons := s.round.current.buttons(s.tab.words())
	choice := max(digitIndex(typed), slices.IndexFunc(buttons, func(look answerLook) bool { return look.letter == typed }))
	if s.round.watch.running && choice >= 0 && choice < len(buttons) {
		s.choose(choice)
	}
}
