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
	case fyne.KeyReturn, fyne.KeyEnter:
		t.ifPaintable(t.view.side.hand.focus)()
	case fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight:
		t.ifOpen(t.focusGrid)()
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
	switch section := int(typed - '1'); {
	case section >= 0 && section < min(9, len(t.work.current.situation.Sections)):
		t.takeSection(section)
	case unicode.ToUpper(typed) == 'X':
		t.tickCurrent()
	case unicode.ToUpper(typed) == 'A':
		t.ifPaintable(t.addSection)()
	case unicode.ToUpper(typed) == 'S':
		t.ifPaintable(t.editSection)()
	case typed == '+' || typed == '=':
		t.setFrequency(min(t.brush.frequency+step, ranges.Always))
	case typed == '-':
		t.setFrequency(max(t.brush.frequency-step, step))
	}
	for _, side := range sideTools {
		if side.key == unicode.ToUpper(typed) {
			t.takeTool(side.tool)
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
