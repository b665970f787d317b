package editor

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
	"trebol/widgets"
)

const topRun run = "top"

// easel is the grid with its brushes, tools and legend.
type easel struct {
	tab     *Tab
	content fyne.CanvasObject

	frame     *fyne.Container
	grid      *widgets.RangeGrid
	legend    *widgets.Legend
	brushes   *fyne.Container
	plays     []ranges.Play // those that the brushes were built for
	tools     map[tool]*widgets.Chip
	frequency *widgets.FrequencyPicker
	mix       *mixEditor
	mixRow    *container.Scroll
	hint      *widgets.Text
	top       *widgets.Slider
	topFigure *widgets.Entry
	// familiesCaption is where their menu drops from.
	familiesCaption fyne.CanvasObject

	// wet is the situation during a stroke. The document, and so the Markdown, takes it when the stroke ends.
	wet *ranges.Situation
}

func newEasel(t *Tab) *easel {
	e := &easel{
		tab: t, grid: widgets.NewRangeGrid(), legend: widgets.NewLegend(t.shell.Text), brushes: widgets.Flow(),
		frequency: widgets.NewFrequencyPicker(t.brush.frequency, t.setFrequency),
		hint:      widgets.NewText("", widgets.Style{Tone: widgets.Muted, Truncate: true}),
	}
	e.mix = newMixEditor(t, widgets.Row(), e.setMix)
	e.mixRow = container.NewHScroll(e.mix.content)
	e.grid.OnStrokeStart, e.grid.OnPaint, e.grid.OnStrokeEnd = e.startStroke, e.paint, e.endStroke
	e.grid.OnHover = func(class cards.Class, inside bool) { t.view.side.hand.hover(class, inside) }
	e.grid.OnCursor = func(class cards.Class) { t.view.side.hand.hover(class, false) }

	settings := widgets.AtLeast(0, 32, container.NewStack(e.frequency, e.mixRow, e.hint))
	sectionButtons := container.NewVBox(widgets.Row(
		widgets.NewQuietButton("", theme.DocumentCreateIcon(), t.ifPaintable(t.editSection)),
		widgets.NewQuietButton("", theme.ContentAddIcon(), t.ifPaintable(t.addSection)),
	))
	e.frame = widgets.Border(
		padBelow(widgets.Lines(6, widgets.Border(nil, nil, nil, sectionButtons, e.brushes), settings)), widgets.PadAbove(steady(e.legend, 2)),
		nil, container.New(layout.NewCustomPaddedLayout(0, 0, widgets.Gap, 0), e.toolbox()), e.grid,
	)
	e.content = widgets.Panel(e.frame)
	return e
}

func (e *easel) toolbox() fyne.CanvasObject {
	t := e.tab
	box := widgets.Lines(4, widgets.NewCaption(t.say("editor.tools")))
	e.tools = map[tool]*widgets.Chip{}
	for _, side := range sideTools {
		e.tools[side.tool] = widgets.NewChip(t.say("editor.tool_"+text.Key(side.tool)), func() { t.takeTool(side.tool) })
		e.tools[side.tool].Hint = string(side.key)
		box.Add(e.tools[side.tool])
	}
	e.familiesCaption = keyedCaption(t.say("editor.families"), "F")
	box.Add(widgets.PadAbove(e.familiesCaption))
	for _, next := range families {
		box.Add(widgets.NewChip(t.say(next.label), e.familyPainter(next)))
	}
	e.top, e.topFigure = widgets.NewSlider(0, 100), widgets.NewEntry("")
	e.top.Step, e.top.OnChanged = 0.5, e.paintTop
	e.topFigure.OnSubmitted = func(string) { t.focusGrid() }
	t.view.bind(e.topFigure, func(typed string) {
		if percent, valid := parseNumber(typed, "%"); valid {
			e.paintTop(min(percent, 100))
		}
	})
	box.Add(widgets.PadAbove(container.NewHBox(keyedCaption(t.say("editor.top"), "T"), layout.NewSpacer(), widgets.AtLeast(52, 0, e.topFigure))))
	box.Add(e.top)
	return container.NewVScroll(widgets.AtLeast(150, 0, box))
}

func keyedCaption(caption, key string) fyne.CanvasObject {
	return widgets.Row(widgets.NewCaption(caption), widgets.NewText(key, widgets.Style{Size: widgets.CaptionSize, Tone: widgets.Muted}))
}

func (e *easel) familyPainter(painted family) func() {
	t := e.tab
	return t.ifPaintable(func() {
		t.change(singleStep, func(situation *ranges.Situation) { t.brush.paintAll(situation, painted.includes) })
	})
}

// offerFamilies lists the families as a menu, for the keyboard.
func (e *easel) offerFamilies() {
	items := make([]*fyne.MenuItem, len(families))
	for i, next := range families {
		items[i] = fyne.NewMenuItem(e.tab.say(next.label), e.familyPainter(next))
	}
	e.tab.shell.PopUpMenu(e.familiesCaption, items)
}

func (e *easel) paintTop(percent float64) {
	e.tab.view.side.markdown.waitForPause()
	e.tab.change(topRun, func(situation *ranges.Situation) { e.tab.brush.paintTop(situation, percent/100) })
	e.showTop(percent)
}

// shown returns the situation on the grid.
func (e *easel) shown() *ranges.Situation {
	if e.wet != nil {
		return e.wet
	}
	return e.tab.work.current.situation
}

func (e *easel) startStroke() {
	if current := e.tab.work.current; current.isPaintable() {
		e.wet = current.situation.Clone()
	}
}

func (e *easel) paint(class cards.Class, stroke widgets.Stroke) {
	if e.wet == nil {
		return
	}
	inHand, classes := e.tab.brush, []cards.Class{class}
	if stroke.Secondary {
		inHand.tool = eraseTool
	}
	if stroke.Shift {
		classes = ranges.AndBetter(class)
	}
	for _, next := range classes {
		inHand.paint(e.wet, next)
	}
	e.showPaint()
	e.tab.view.side.hand.refresh()
}

func (e *easel) endStroke() {
	if painted := e.wet; painted != nil {
		e.wet = nil
		e.tab.view.side.markdown.waitForPause()
		e.tab.change(singleStep, func(situation *ranges.Situation) { *situation = *painted })
	}
}

func (e *easel) showPaint() {
	usual, faulty := widgets.SituationCells(e.shown()), faultyHands(e.tab.work.current.file.Problems)
	e.grid.SetCells(func(class cards.Class) widgets.Cell {
		cell := usual(class)
		if faulty[class] {
			cell.Outline, cell.Note = widgets.Colours().Warning, "!"
		}
		return cell
	})
	e.legend.ShowTotals(e.shown())
}

// faultyHands returns the hands that errors are about.
func faultyHands(problems rangefile.Problems) (faulty [cards.NumClasses]bool) {
	for _, problem := range problems {
		hand, _, _ := strings.Cut(problem.Text, ":")
		if class, err := cards.ParseClass(hand); err == nil && problem.IsError() {
			faulty[class] = true
		}
	}
	return faulty
}

// refresh also abandons a stroke, as the situation under it has changed.
func (e *easel) refresh() {
	e.wet = nil
	e.showPaint()
	e.refreshBrushes()
}

func (e *easel) refreshBrushes() {
	t, situation := e.tab, e.shown()
	if plays := playsOf(situation); !slices.Equal(plays, e.plays) {
		e.plays = plays
		e.buildBrushes(situation)
	}
	for i := range e.plays {
		e.brushes.Objects[i].(*widgets.Chip).SetSelected(t.brush.tool == sectionTool && t.brush.section == i)
	}
	for side, chip := range e.tools {
		chip.SetSelected(t.brush.tool == side)
	}
	widgets.SetVisible(e.frequency, t.brush.tool == sectionTool)
	widgets.SetVisible(e.mixRow, t.brush.tool == mixTool)
	widgets.SetVisible(e.hint, !e.frequency.Visible() && !e.mixRow.Visible())
	switch t.brush.tool {
	case sectionTool:
		e.frequency.Set(t.brush.frequency)
	case mixTool:
		e.mix.show(situation, t.brush.mix)
	default:
		e.hint.SetText(t.say("editor.hint_" + text.Key(t.brush.tool)))
	}
	if t.work.current.run != topRun {
		e.showTop(100 * t.brush.topShare(situation))
	}
}

func (e *easel) showTop(percent float64) {
	e.tab.view.fill(e.topFigure, e.tab.shell.Text.Short(percent, 1))
	if e.top.Value != percent {
		e.top.Value = percent
		e.top.Refresh()
	}
}

func playsOf(situation *ranges.Situation) []ranges.Play {
	plays := make([]ranges.Play, len(situation.Sections))
	for i := range plays {
		plays[i] = situation.Sections[i].Play
	}
	return plays
}

func (e *easel) buildBrushes(situation *ranges.Situation) {
	t := e.tab
	e.brushes.Objects = nil
	for i, play := range e.plays {
		chip := widgets.NewChip(t.shell.Text.Say(play), func() { t.takeSection(i) })
		chip.Swatch, chip.OnTappedSecondary = widgets.ActionColour(play.Action, situation.Shade(i)), t.ifPaintable(func() { t.showSection(i) })
		if i < 9 {
			chip.Hint = strconv.Itoa(i + 1)
		}
		e.brushes.Objects = append(e.brushes.Objects, chip)
	}
	e.brushes.Refresh()
	layOutAgain(e.frame)
}

// setMix changes one part of the mixed brush. The others give way as they would in a hand.
func (e *easel) setMix(section int, frequency ranges.Frequency) {
	const anyHand = 0
	scratch := e.shown().Clone()
	scratch.SetMix(anyHand, e.tab.brush.mix)
	scratch.Paint(anyHand, section, frequency)
	e.tab.brush.mix = scratch.Mix(anyHand)
	e.refreshBrushes()
}
