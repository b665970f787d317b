package trainer

import (
	"cmp"
	"strconv"
	"time"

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

// strayKeyTime is for how long after a round a letter is taken for one answer too many.
const strayKeyTime = 700 * time.Millisecond

// roundSummary scores a round and replays its mistakes.
type roundSummary struct {
	tab     *Tab
	round   *round
	page    page
	sitting *sitting
	result  result
	opened  time.Time
	// flawed lists the answers that earned less than full credit, and selected is the one replayed.
	flawed   []answered
	selected int

	list   *widgets.RowList
	replay *fyne.Container
}

func newRoundSummary(played *roundScreen) *roundSummary {
	r := played.round
	s := &roundSummary{tab: played.tab, round: r, page: played.page, sitting: played.sitting, opened: played.tab.shell.Now()}
	s.result = result{Score: r.record.Score(), ranked: r.finished && r.exercise.Scope.KeepsBest(), best: played.best}
	s.result.taken, s.result.benchmark = r.record.Times()
	s.flawed = r.mistakes()
	for _, answer := range r.answers {
		if answer.Credit > 0 && answer.Credit < 1 {
			s.flawed = append(s.flawed, answer)
		}
	}
	return s
}

func (s *roundSummary) build() fyne.CanvasObject {
	t, words := s.tab, s.tab.words()
	header := t.resultHeader(t.exerciseTitle(s.round.exercise), s.counts(), s.result)
	if len(s.flawed) == 0 {
		praise := widgets.EmptyState(theme.ConfirmIcon(), words.Text("trainer.flawless"), words.Count("trainer.in_a_row", len(s.round.answers)))
		return frame(header, s.buttons(), nil, nil, widgets.Panel(praise))
	}
	s.list, s.replay = widgets.NewDetailList(s.choose), container.NewStack()
	s.choose(s.selected)
	list := widgets.Panel(frame(widgets.NewCaption(words.Text("trainer.to_look_at")), nil, nil, nil, s.list))
	return frame(header, s.buttons(), widgets.AtLeast(pickerWidth, 0, list), nil, s.replay)
}

// counts says how many answers had each verdict, and the value lost where that is known.
func (s *roundSummary) counts() string {
	words := s.tab.words()
	byVerdict := map[drill.Verdict]int{}
	var lost ranges.BigBlinds
	hasLoss := false
	for _, answer := range s.round.answers {
		byVerdict[answer.Verdict]++
		lost, hasLoss = lost+answer.Loss, hasLoss || answer.HasLoss
	}
	var parts []string
	if !s.round.finished {
		parts = append(parts, words.Text("trainer.stopped_early"))
	}
	for _, verdict := range []drill.Verdict{drill.Best, drill.Mixed, drill.Leak, drill.Late} {
		if count := byVerdict[verdict]; count > 0 {
			parts = append(parts, verdictName(words, s.round.current, verdict)+": "+strconv.Itoa(count))
		}
	}
	if hasLoss {
		parts = append(parts, words.With("trainer.lost", text.Args{"Amount": bigBlinds(words, lost)}))
	}
	return text.Dotted(parts...)
}

func (s *roundSummary) choose(index int) {
	t, words := s.tab, s.tab.words()
	rows := make([]widgets.ListRow, len(s.flawed))
	for i, answer := range s.flawed {
		rows[i] = widgets.ListRow{
			Title: answer.name(words), Bold: true, Detail: answer.outcome(words),
			Figure: cmp.Or(answer.lossText(words), verdictName(words, answer.question, answer.Verdict)), Tone: verdictTones[answer.Verdict],
		}
	}
	s.selected = index
	s.list.Set(rows, index)

	answer, table := s.flawed[index], widgets.NewPokerTable()
	table.Set(answer.scene(words))
	var editor fyne.CanvasObject
	if hand, ok := answer.question.(handQuestion); ok {
		editor = container.NewCenter(t.editorButton(hand.Situation.ID))
	}
	verdict := widgets.AtLeast(verdictWidth, 0, widgets.Panel(t.verdictView(answer, false)))
	widgets.Replace(s.replay, widgets.Split(0.64, widgets.Panel(frame(heading(answer.prompt(words)), editor, nil, nil, table)), verdict))
}

func (s *roundSummary) buttons() fyne.CanvasObject {
	t, words := s.tab, s.tab.words()
	retry := widgets.NewButton(keyed(words.Text("trainer.retry_mistakes"), "R"), s.retryMistakes)
	widgets.SetVisible(retry, len(s.round.mistakes()) > 0)
	verb := text.Key("trainer.play_again")
	if s.sitting != nil {
		verb = "trainer.finish"
	}
	return widgets.Row(t.backButton("trainer.back", s.leave), layout.NewSpacer(), retry, t.enterButton(words.Text(verb), s.next))
}

func (s *roundSummary) retryMistakes() {
	var again []question
	for _, mistake := range s.round.mistakes() {
		again = append(again, mistake.question)
	}
	if len(again) > 0 {
		s.tab.play(s.page, study.Exercise{Drill: s.round.exercise.Drill, Scope: study.Mistakes, Questions: len(again)}, inTurn(again, nil), s.sitting)
	}
}

func (s *roundSummary) next() {
	switch {
	case s.sitting != nil:
		s.leave()
	case s.page == mathsPage:
		s.tab.playMaths()
	default:
		s.tab.playHands()
	}
}

func (s *roundSummary) leave() { s.tab.endSitting(s.sitting) }

func (s *roundSummary) typedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyReturn:
		s.next()
	case key == fyne.KeyEscape:
		s.leave()
	case (key == fyne.KeyUp || key == fyne.KeyDown) && len(s.flawed) > 0:
		s.choose(s.list.Stepped(key))
	}
}

func (s *roundSummary) typedRune(typed rune) {
	switch {
	case s.tab.shell.Now().Sub(s.opened) < strayKeyTime:
	case typed == 'r':
		s.retryMistakes()
	case typed == 'e' && len(s.flawed) > 0:
		if hand, ok := s.flawed[s.selected].question.(handQuestion); ok {
			s.tab.edit(hand.Situation.ID)
		}
	}
}
