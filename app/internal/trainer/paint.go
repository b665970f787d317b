package trainer

import (
	"slices"
	"strconv"
	"time"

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

// paintScreen is a range being painted against the clock.
type paintScreen struct {
	tab       *Tab
	situation *ranges.Situation
	// sitting is nil for a situation on its own.
	sitting *sitting
	easel   *easel
	watch   stopwatch
	ticker  ticker

	grid          *widgets.RangeGrid
	legend        *widgets.Legend
	clock         *clockView
	brushes       map[int]*widgets.Chip
	showFrequency func(ranges.Frequency)
}

func (t *Tab) paint(situation *ranges.Situation, level drill.Level, within *sitting) {
	t.takePage(paintPage, func() {
		p := &paintScreen{tab: t, situation: situation, sitting: within, easel: newEasel(situation, level)}
		p.run()
		t.begin(paintPage, p)
	})
}

func (p *paintScreen) run() {
	p.watch.start(p.tab.shell.Now())
	p.ticker.start(p.tab, p.showTime)
}

func (p *paintScreen) halt() {
	p.watch.stop(p.tab.shell.Now())
	p.ticker.stop()
}

func (p *paintScreen) pause() {
	if p.watch.running {
		p.halt()
		p.tab.redraw()
	}
}

func (p *paintScreen) resume() {
	p.run()
	p.tab.redraw()
}

func (p *paintScreen) stop() {
	p.halt()
	p.tab.endSitting(p.sitting)
}

func (p *paintScreen) check() {
	p.halt()
	t := p.tab
	painting := study.Painting{
		Situation: p.situation, Answer: p.easel.answer, Level: p.easel.level,
		Taken: p.watch.elapsed(t.shell.Now()).Truncate(time.Millisecond), // as it is stored
	}
	review := newReview(t, painting, p.sitting)
	review.result.ranked, review.result.best = !review.grade.AllFold, t.best(study.PaintExercise(p.situation, painting.Level))
	t.warn(t.store.RecordPainting(t.profile.ID, painting, t.shell.Now()))
	p.sitting.record(p.situation.Label(), review.result)
	t.begin(paintPage, review)
	t.reload()
}

func (p *paintScreen) build() fyne.CanvasObject {
	t, words := p.tab, p.tab.words()
	if !p.watch.running {
		return t.pausedView(p.resume, p.stop)
	}
	p.grid, p.legend = widgets.NewRangeGrid(), widgets.NewLegend(words)
	p.grid.OnStrokeStart, p.grid.OnPaint = p.easel.startStroke, p.paintHand
	p.grid.OnHover, p.grid.OnCursor = p.showMix, func(class cards.Class) { p.showMix(class, true) }
	p.clock = newClockView(words.With("trainer.benchmark", text.Args{"Time": clockFace(p.situation.BenchmarkTime)}))
	tools := p.tools()
	p.edit(func() {})
	p.showTime()

	about := widgets.Lines(0, heading(p.situation.Title), muted(text.Dotted(p.sitting.place(words), words.Say(p.easel.level))))
	buttons := frame(nil, nil, t.backButton("trainer.pause", p.pause), nil, widgets.AtLeast(0, 44, t.enterButton(words.Text("trainer.check"), p.check)))
	bottom := widgets.Column(widgets.AtLeast(0, 58, p.legend), note(words.Text("trainer.paint_help")), buttons)
	side := widgets.Panel(frame(widgets.Column(about, p.clock.view), bottom, nil, nil, t.tableOf(p.situation)))
	return widgets.Split(0.58, widgets.Panel(frame(tools, nil, nil, nil, p.grid)), widgets.AtLeast(560, 0, side))
}

func (p *paintScreen) tools() fyne.CanvasObject {
	words, row := p.tab.words(), widgets.Row()
	p.brushes = map[int]*widgets.Chip{}
	addBrush := func(brush int, action ranges.Action) {
		chip := widgets.NewChip(words.Say(action), func() { p.setBrush(brush) })
		chip.Swatch, chip.Hint, chip.Selected = widgets.ActionColour(action, 0), strconv.Itoa(len(p.brushes)+1), brush == p.easel.brush
		p.brushes[brush] = chip
		row.Add(chip)
	}
	for brush, section := range p.easel.answer.Sections {
		addBrush(brush, section.Action)
	}
	addBrush(eraser, ranges.Fold)

	switch p.easel.level {
	case drill.Quarters:
		var quarters []widgets.Choice[ranges.Frequency]
		for frequency := p.easel.step(); frequency <= ranges.Always; frequency += p.easel.step() {
			quarters = append(quarters, widgets.Choice[ranges.Frequency]{Value: frequency, Label: words.Percent(frequency.Fraction(), 0)})
		}
		picker := widgets.NewSegmented(quarters, p.easel.frequency, p.easel.setFrequency)
		p.showFrequency = picker.Select
		return widgets.Column(container.NewCenter(row), container.NewCenter(picker))
	case drill.Exact:
		picker := widgets.NewFrequencyPicker(p.easel.frequency, p.easel.setFrequency)
		p.showFrequency = picker.Set
		return widgets.Column(container.NewCenter(row), widgets.Row(layout.NewSpacer(), widgets.AtLeast(440, 0, picker), layout.NewSpacer()))
	default:
		p.showFrequency = func(ranges.Frequency) {}
		return container.NewCenter(row)
	}
}

func (p *paintScreen) setBrush(brush int) {
	p.easel.brush = brush
	for each, chip := range p.brushes {
		chip.SetSelected(each == brush)
	}
}

func (p *paintScreen) paintHand(class cards.Class, stroke widgets.Stroke) {
	brush, hands := p.easel.brush, []cards.Class{class}
	if stroke.Secondary {
		brush = eraser
	}
	if stroke.Shift {
		hands = ranges.AndBetter(class)
	}
	for _, hand := range hands {
		p.easel.paint(hand, brush)
	}
	p.showMix(class, true)
	p.grid.ShowSituation(p.easel.answer)
}

// showMix reads out the hand under the mouse or the cursor, where its frequencies matter.
func (p *paintScreen) showMix(class cards.Class, inside bool) {
	if inside && p.easel.level != drill.Simple {
		p.legend.ShowHand(p.easel.answer, class)
	} else {
		p.legend.ShowTotals(p.easel.answer)
	}
}

// edit changes the whole answer, unless it is hidden.
func (p *paintScreen) edit(change func()) {
	if p.watch.running {
		change()
		p.grid.ShowSituation(p.easel.answer)
		p.legend.ShowTotals(p.easel.answer)
	}
}

// showTime moves once a second, as every change repaints the window.
func (p *paintScreen) showTime() {
	taken, benchmark := p.watch.elapsed(p.tab.shell.Now()).Truncate(time.Second), p.situation.BenchmarkTime
	p.clock.show(taken, taken.Seconds()/benchmark.Seconds(), taken > benchmark)
}

func (p *paintScreen) typedKey(key fyne.KeyName) {
	switch running := p.watch.running; {
	case key == fyne.KeyReturn && running:
		p.check()
	case key == fyne.KeyReturn:
		p.resume()
	case key == fyne.KeyEscape && running:
		p.pause() // a second Escape stops, so that one slip loses nothing
	case key == fyne.KeyEscape:
		p.stop()
	case running && slices.Contains([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}, key):
		p.tab.shell.Focus(p.grid)
	}
}

func (p *paintScreen) typedRune(typed rune) {
	sections := p.easel.answer.Sections
	brush := slices.IndexFunc(sections, func(s ranges.Section) bool { return actionKeys[s.Action] == typed })
	if digit := digitIndex(typed); digit >= 0 {
		brush = digit
	}
	switch {
	case !p.watch.running:
	case typed == actionKeys[ranges.Fold], brush == len(sections):
		p.setBrush(eraser)
	case brush >= 0 && brush < len(sections):
		p.setBrush(brush)
	case typed == '+', typed == '=':
		p.nudgeFrequency(1)
	case typed == '-':
		p.nudgeFrequency(-1)
	}
}

func (p *paintScreen) nudgeFrequency(steps ranges.Frequency) {
	p.easel.setFrequency(p.easel.frequency + steps*max(p.easel.step(), 5*ranges.Percent))
	p.showFrequency(p.easel.frequency)
}
