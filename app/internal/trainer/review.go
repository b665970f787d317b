package trainer

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// review shows a painted answer beside the solution and their differences.
type review struct {
	tab      *Tab
	painting study.Painting
	grade    drill.Grade
	result   result
	sitting  *sitting
	// stored is set for an attempt from the history, and is the day on which it was made.
	stored string
	// selected is an index into the differences, or -1.
	selected int

	grids                        [3]*widgets.RangeGrid
	answerLegend, solutionLegend *widgets.Legend
	costliest                    *widgets.RowList
}

func newReview(t *Tab, painting study.Painting, within *sitting) *review {
	grade := painting.Grade()
	return &review{
		tab: t, painting: painting, grade: grade, sitting: within, selected: -1,
		result: result{Score: grade.Score, taken: painting.Taken, benchmark: painting.Situation.BenchmarkTime},
	}
}

// reviewStored reopens a painting against the solution of its day. Rounds have nothing to reopen.
func (t *Tab) reviewStored(attempt study.Attempt) {
	if attempt.Exercise.Drill != study.Paint {
		return
	}
	painting, err := t.store.Painting(attempt)
	if err != nil {
		t.shell.Fail(err)
		return
	}
	stored := newReview(t, painting, nil)
	stored.stored = t.dayName(attempt.Day)
	t.begin(t.choices.Page, stored)
}

// current returns the situation as the library has it now, or nil if it can no longer be trained.
func (r *review) current() *ranges.Situation {
	if found := r.tab.situationsOf(subjectOf(r.painting.Situation)); len(found) > 0 {
		return found[0]
	}
	return nil
}

func (r *review) retry() {
	if situation := r.current(); situation != nil {
		r.tab.paint(situation, r.painting.Level, r.sitting)
	}
}

func (r *review) build() fyne.CanvasObject {
	t, words := r.tab, r.tab.words()
	r.answerLegend, r.solutionLegend = widgets.NewLegend(words), widgets.NewLegend(words)
	columns := container.NewGridWithColumns(len(r.grids))
	keys := []fyne.CanvasObject{r.answerLegend, r.solutionLegend, r.differenceLegend()}
	for i, caption := range []text.Key{"trainer.your_answer", "trainer.solution", "trainer.differences"} {
		r.grids[i] = widgets.NewRangeGrid()
		r.grids[i].OnHover = r.point
		label := widgets.NewText(words.Text(caption), widgets.Style{Bold: true, Align: fyne.TextAlignCenter})
		columns.Add(container.New(gridWithKey{}, label, r.grids[i], keys[i]))
	}
	r.costliest = widgets.NewDetailList(r.choose)
	r.choose(r.selected)

	detail := text.Dotted(r.stored, r.sitting.place(words), words.Say(r.painting.Level))
	if r.grade.AllFold {
		detail = text.Dotted(detail, words.Text("trainer.all_fold"))
	}
	side := container.NewGridWithColumns(1, widgets.Panel(frame(widgets.NewCaption(words.Text("trainer.costliest")), nil, nil, nil, r.costliestOrPraise())))
	if notes := r.notes(); notes != nil {
		side.Add(notes)
	}
	return frame(t.resultHeader(r.painting.Situation.Title, detail, r.result), r.buttons(), nil, widgets.AtLeast(270, 0, side), widgets.Panel(columns))
}

// gridWithKey lays out a caption, a square grid and its key. The key has fixed room, so that the grids
// stay level and still while their keys follow the mouse.
type gridWithKey struct{}

const captionHeight, keyHeight = 26, 92

func (gridWithKey) MinSize(parts []fyne.CanvasObject) fyne.Size {
	return parts[1].MinSize().AddWidthHeight(0, captionHeight+keyHeight)
}

func (gridWithKey) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	side := min(size.Width, size.Height-captionHeight-keyHeight)
	side -= float32(int(side) % cards.NumRanks)
	at := fyne.NewPos((size.Width-side)/2, (size.Height-side-captionHeight-keyHeight)/2)
	for i, height := range []float32{captionHeight, side + widgets.Gap, keyHeight - widgets.Gap} {
		parts[i].Move(at)
		parts[i].Resize(fyne.NewSize(side, height))
		at.Y += height
	}
}

func (r *review) costliestOrPraise() fyne.CanvasObject {
	if len(r.grade.Differences) > 0 {
		return r.costliest
	}
	return middle(widgets.NewParagraph(r.tab.words().Text("trainer.flawless"), widgets.Style{Bold: true, Tone: widgets.Accent, Align: fyne.TextAlignCenter}))
}

// notes are the coach's latest, as the history keeps none.
func (r *review) notes() fyne.CanvasObject {
	situation := r.painting.Situation
	if current := r.current(); current != nil {
		situation = current
	}
	if strings.TrimSpace(situation.Notes) == "" {
		return nil
	}
	page := widgets.NewMarkdown()
	page.SetText(situation.Notes)
	caption := widgets.NewCaption(r.tab.words().Text("trainer.notes"))
	return widgets.Panel(frame(caption, nil, nil, nil, container.NewVScroll(page)))
}

func (r *review) buttons() fyne.CanvasObject {
	t, words := r.tab, r.tab.words()
	retry := widgets.NewButton(keyed(words.Text("trainer.retry"), "R"), r.retry)
	widgets.SetVisible(retry, r.current() != nil)
	row := widgets.Row(t.backButton("trainer.back", r.leave), t.editorButton(r.painting.Situation.ID), layout.NewSpacer(), retry)
	if r.stored == "" {
		row.Add(t.enterButton(r.nextLabel(), r.next))
	}
	return row
}

func (r *review) nextLabel() string {
	if r.sitting != nil && r.sitting.isOnLastStep() {
		return r.tab.words().Text("trainer.finish")
	}
	return r.tab.words().Text("trainer.next")
}

// next goes on with the sitting, or else offers the library's next situation.
func (r *review) next() {
	t := r.tab
	if r.sitting != nil {
		r.sitting.step++
		t.continueSitting(r.sitting)
		return
	}
	if all := t.trainable(); len(all) > 0 {
		t.choices.Subject = subjectOf(after(all, r.current(), 1))
	}
	t.leave()
}

func (r *review) leave() { r.tab.endSitting(r.sitting) }

func (r *review) choose(index int) {
	words, differences := r.tab.words(), r.grade.Differences
	rows := make([]widgets.ListRow, len(differences))
	for i, difference := range differences {
		rows[i] = widgets.ListRow{
			Title: text.Dotted(difference.Class.String(), words.Say(difference.Kind)), Bold: true,
			Detail: mixInWords(words, r.grade.Solution, difference.Class),
			Figure: widgets.Minus + words.Percent(difference.Cost, 1), Tone: widgets.Danger,
		}
	}
	r.selected = index
	r.costliest.Set(rows, index)
	r.point(0, false)
}

// mixInWords says a hand's whole mix: "Raise 28 % · Fold 72 %".
func mixInWords(words text.Translator, situation *ranges.Situation, class cards.Class) string {
	var parts []string
	for _, band := range situation.Bands(class) {
		if part := words.Say(band.Play); band.Frequency == ranges.Always {
			parts = append(parts, part)
		} else {
			parts = append(parts, part+" "+words.Short(100*band.Frequency.Fraction(), 1)+"\u00a0%")
		}
	}
	return text.Dotted(parts...)
}

// point marks a hand in all three grids and shows its mixes. Without one, it takes the selected difference.
func (r *review) point(class cards.Class, pointed bool) {
	if !pointed && r.selected >= 0 {
		class, pointed = r.grade.Differences[r.selected].Class, true
	}
	looks := []func(cards.Class) widgets.Cell{widgets.SituationCells(r.grade.Answer), widgets.SituationCells(r.grade.Solution), r.differenceCells()}
	for i, look := range looks {
		if pointed {
			look = marking(class, look)
		}
		r.grids[i].SetCells(look)
	}
	if pointed {
		r.answerLegend.ShowHand(r.grade.Answer, class)
		r.solutionLegend.ShowHand(r.grade.Solution, class)
	} else {
		r.answerLegend.ShowTotals(r.grade.Answer)
		r.solutionLegend.ShowTotals(r.grade.Solution)
	}
}

// marking outlines one hand.
func marking(marked cards.Class, look func(cards.Class) widgets.Cell) func(cards.Class) widgets.Cell {
	outline := widgets.Colours().Text
	return func(class cards.Class) widgets.Cell {
		cell := look(class)
		if class == marked {
			cell.Outline = outline
		}
		return cell
	}
}

func (r *review) typedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyReturn && r.stored == "":
		r.next()
	case key == fyne.KeyEscape:
		r.leave()
	case key == fyne.KeyUp, key == fyne.KeyDown:
		r.choose(r.costliest.Stepped(key))
	}
}

func (r *review) typedRune(typed rune) {
	switch typed {
	case 'r':
		r.retry()
	case 'e':
		r.tab.edit(r.painting.Situation.ID)
	}
}
