package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// comparison is the difference grid of two situations, beside a small chart of each.
type comparison struct {
	words   text.Translator
	content fyne.CanvasObject
	summary *widgets.Text
	grid    *widgets.RangeGrid
	sides   [2]*comparedSide
}

type comparedSide struct {
	situation *ranges.Situation
	name      *widgets.Text
	grid      *widgets.RangeGrid
	legend    *widgets.Legend
}

func newComparison(words text.Translator) *comparison {
	c := &comparison{words: words, summary: widgets.NewText("", widgets.Style{Bold: true, Truncate: true}), grid: widgets.NewRangeGrid()}
	c.grid.OnHover = c.hover
	charts := container.NewGridWithRows(2)
	for i := range c.sides {
		side := &comparedSide{name: widgets.NewText("", widgets.Style{Size: 12, Bold: true, Truncate: true}), grid: widgets.NewRangeGrid(), legend: widgets.NewLegend(words)}
		side.grid.OnHover = c.hover
		c.sides[i] = side
		charts.Add(widgets.Border(side.name, nil, nil, nil, container.New(sideBySide{share: 0.54, least: 234, most: 400},
			side.grid, container.NewVScroll(widgets.PadAbove(side.legend)))))
	}
	key := container.NewVScroll(widgets.NewParagraph(words.Text("editor.difference_key"), widgets.Style{Tone: widgets.Muted}))
	difference := widgets.Border(padBelow(c.summary), widgets.PadAbove(widgets.AtLeast(0, 44, key)), nil, nil, c.grid)
	c.content = container.New(sideBySide{share: 0.5, least: 460, most: 700, atEnd: true}, widgets.Pad(widgets.Gap/2, difference), charts)
	return c
}

func (c *comparison) show(here, there *ranges.Situation) {
	for i, situation := range []*ranges.Situation{here, there} {
		c.sides[i].situation = situation
		c.sides[i].grid.ShowSituation(situation)
	}
	c.grid.SetCells(func(class cards.Class) widgets.Cell { return differenceCell(here, there, class) })
	hands, combos := differing(here, there)
	c.summary.SetText(c.words.CountWith("editor.hands_differ", hands, text.Args{"Combos": c.words.Short(combos, 1)}))
	c.hover(0, false)
}

// hover shows a hand's mix on both sides, or else their totals.
func (c *comparison) hover(class cards.Class, inside bool) {
	for i, side := range c.sides {
		if side.situation == nil {
			continue
		}
		name := []string{"A", "B"}[i] + " · " + side.situation.Label()
		if inside {
			side.name.SetText(class.String() + " · " + name)
			side.legend.ShowHand(side.situation, class)
		} else {
			side.name.SetText(name)
			side.legend.ShowTotals(side.situation)
		}
	}
}

// showDifference compares the current situation with a given one.
func (t *Tab) showDifference(other *ranges.Situation) {
	compared := newComparison(t.shell.Text)
	compared.show(t.work.current.situation, other)
	t.shell.Show(shell.Dialog{Title: t.say("editor.compare_outside"), Content: compared.content, Size: t.roomy(1020, 620)})
}

// showCompare compares the current situation with any of the library's, starting with one that is ticked.
func (t *Tab) showCompare() {
	here, path := t.work.current.situation, t.work.current.path
	keepsSaved := t.work.current.isDirty() // so that edits can be compared with the saved file
	candidates := t.shelf.where(func(entry library.Entry) bool { return !entry.IsBroken() && (entry.Path != path || keepsSaved) })
	if len(candidates) == 0 {
		t.shell.Notice(t.say("editor.nothing_to_compare"))
		return
	}
	describe := func(entry library.Entry) (widgets.ListRow, *ranges.Situation) {
		line := widgets.ListRow{Title: entry.Label, Detail: entry.Situation.Category}
		if entry.Path == path {
			line.Detail = t.say("editor.as_saved")
		}
		return line, entry.Situation
	}
	compared := newComparison(t.shell.Text)
	others := newPicker(t, describe, func(other *library.Entry) {
		if other != nil {
			compared.show(here, other.Situation)
		}
	})
	t.shell.Show(shell.Dialog{
		Title: t.shell.Text.With("editor.compare_title", text.Args{"Name": here.Label()}), Size: t.roomy(1280, 620), Focus: others.query, OnKey: others.step,
		Content: container.New(sideBySide{share: 0.21, least: 200, most: 300}, others.content, compared.content),
	})
	others.set(candidates)
	_ = others.chooseFirst(func(entry library.Entry) bool { return t.shelf.ticked[entry.Path] && entry.Path != path }) ||
		others.chooseFirst(func(entry library.Entry) bool { return entry.Path == path }) ||
		others.chooseFirst(func(entry library.Entry) bool { return entry.Situation.Category == here.Category })
}
