package editor

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"trebol/engine/ranges"
)

// TypedKey implements shell.KeyHandler.
func (t *Tab) TypedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyPageUp:
		t.openNeighbour(-1)
	case fyne.KeyPageDown:
		t.openNeighbour(1)
	case fyne.KeyF2:
		t.ifPaintable(t.rename)()
	case fyne.KeyF8:
		t.ifOpen(t.view.side.problems.jumpToNext)()
	case fyne.KeyReturn, fyne.KeyEnter:
		t.ifPaintable(t.view.side.hand.focus)()
	case fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight:
		t.ifOpen(t.focusGrid)()
	}
}

// openNeighbour opens what is some steps down the list, or the first file listed if the current one is not.
func (t *Tab) openNeighbour(steps int) {
	loose, paths := t.looseListed(), pathsOf(t.shelf.matching(t.shelf.query))
	at := slices.Index(loose, t.work.current)
	if at < 0 && t.work.current != nil && slices.Contains(paths, t.work.current.path) {
		at = len(loose) + slices.Index(paths, t.work.current.path)
	}
	if at < 0 {
		at, steps = len(loose), 0
	}
	switch at = min(max(at+steps, 0), len(loose)+len(paths)-1); {
	case at >= len(loose):
		t.open(paths[at-len(loose)])
	case at >= 0:
		t.work.show(loose[at])
		t.opened()
	}
}

func (t *Tab) focusGrid() {
	t.shell.Focus(t.view.easel.grid)
	t.view.side.hand.refresh()
}

// sideTools are the tools that are not a section, with their keys.
var sideTools = []struct {
	tool tool
	key  rune
}{{mixTool, 'M'}, {eraseTool, 'E'}, {excludeTool, 'N'}, {pickTool, 'V'}}

// TypedRune implements shell.KeyHandler.
func (t *Tab) TypedRune(typed rune) {
	if t.work.current == nil {
		return
	}
	const step = 5 * ranges.Percent
	switch section, key := int(typed-'1'), unicode.ToUpper(typed); {
	case section >= 0 && section < min(9, len(t.work.current.situation.Sections)):
		t.takeSection(section)
	case key == 'X':
		t.tickCurrent()
	case key == 'A':
		t.ifPaintable(t.addSection)()
	case key == 'S':
		t.ifPaintable(t.editSection)()
	case key == 'F':
		t.ifPaintable(t.view.easel.offerFamilies)()
	case key == 'T':
		t.shell.TypeOver(t.view.easel.topFigure)
	case key == 'M' && t.brush.tool == mixTool:
		t.shell.TypeOver(t.view.easel.mix.entries[0])
	case key == '+' || key == '=':
		t.setFrequency(min(t.brush.frequency+step, ranges.Always))
	case key == '-':
		t.setFrequency(max(t.brush.frequency-step, step))
	default:
		for _, side := range sideTools {
			if side.key == key {
				t.takeTool(side.tool)
			}
		}
	}
}

func (t *Tab) takeSection(section int) {
	t.brush.section = section
	t.takeTool(sectionTool)
}

// takeTool changes the tool. A mix that is still blank starts as half raise, half call.
func (t *Tab) takeTool(taken tool) {
	t.brush.tool = taken
	if taken == mixTool && slices.Max(t.brush.mix) == 0 {
		for _, action := range []ranges.Action{ranges.Raise, ranges.Call} {
			if i := slices.IndexFunc(t.work.current.situation.Sections, func(section ranges.Section) bool { return section.Action == action }); i >= 0 {
				t.brush.mix[i] = ranges.Always / 2
			}
		}
	}
	t.work.current.endRun()
	t.view.easel.refreshBrushes()
}

func (t *Tab) setFrequency(frequency ranges.Frequency) {
	t.brush.frequency = frequency
	t.takeTool(sectionTool)
}
