package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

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
		charts.Add(container.NewBorder(side.name, widgets.AtLeast(0, 82, steady(side.legend)), nil, nil, side.grid))
	}
	key := container.NewVScroll(widgets.NewParagraph(words.Text("editor.difference_key"), widgets.Style{Tone: widgets.Muted}))
	difference := container.NewBorder(padBelow(c.summary), padAbove(widgets.AtLeast(0, 44, key)), nil, nil, c.grid)
	c.content = container.New(sideBySide{share: 0.5, least: 300, most: 480, atEnd: true}, charts, difference)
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

var comparisonSize = fyne.NewSize(1240, 680)

// showDifference compares the current situation with a given one.
func (t *Tab) showDifference(other *ranges.Situation) {
	compared := newComparison(t.shell.Text)
	compared.show(t.work.current.situation, other)
	t.shell.Show(shell.Dialog{Title: t.say("editor.compare_outside"), Content: compared.content, Size: comparisonSize.SubtractWidthHeight(260, 0)})
}

// showCompare compares the current situation with any of the library's, starting with one that is ticked.
func (t *Tab) showCompare() {
	here, path := t.work.current.situation, t.work.current.path
	keepsSaved := t.work.current.isDirty() // so that edits can be compared with the saved file
	candidates := func(query string) []library.Entry {
		return slices.DeleteFunc(slices.Clone(t.shelf.matching(query)), func(entry library.Entry) bool { return entry.IsBroken() || entry.Path == path && !keepsSaved })
	}
	listed := candidates("")
	if len(listed) == 0 {
		t.shell.Notice(t.say("editor.nothing_to_compare"))
		return
	}
	compared, search := newComparison(t.shell.Text), widgets.NewEntry(t.say("editor.search"))
	list := widget.NewList(func() int { return len(listed) },
		func() fyne.CanvasObject {
			return widgets.Pad(4, widgets.NewText("", widgets.Style{Size: 12, Truncate: true}))
		},
		func(index widget.ListItemID, object fyne.CanvasObject) {
			object.(*fyne.Container).Objects[0].(*widgets.Text).SetText(listed[index].Label)
		})
	selected := 0
	list.HideSeparators, list.OnSelected = true, func(index widget.ListItemID) {
		selected = index
		compared.show(here, listed[index].Situation)
		t.shell.Focus(search)
	}
	search.OnChanged = func(query string) {
		listed = candidates(query)
		list.UnselectAll()
		list.Refresh()
		list.Select(0)
	}
	search.OnKey = func(key fyne.KeyName) bool {
		step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
		if step != 0 {
			list.Select(selected + step)
		}
		return step != 0
	}
	t.shell.Show(shell.Dialog{
		Title: t.shell.Text.With("editor.compare_title", text.Args{"Name": here.Label()}), Size: comparisonSize, Focus: search,
		Content: container.New(sideBySide{share: 0.2, least: 220, most: 300}, container.NewBorder(search, nil, nil, nil, list), compared.content),
	})
	ticked := slices.IndexFunc(listed, func(entry library.Entry) bool { return t.shelf.ticked[entry.Path] && entry.Path != path })
	if ticked < 0 {
		ticked = slices.IndexFunc(listed, func(entry library.Entry) bool { return entry.Situation.Category == here.Category })
	}
	list.Select(max(ticked, 0))
}
