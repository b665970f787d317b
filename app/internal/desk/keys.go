package desk

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/widgets"
)

// TypedKey implements shell.KeyHandler. The page on view has the first say.
func (t *Tab) TypedKey(key fyne.KeyName) {
	switch {
	case t.view.page != nil && t.view.page.takeKey(key):
	case key == fyne.KeyEscape:
		t.change(t.state.deselect)
	case widgets.Downwards(key) != 0:
		t.change(func() { t.state.stepThroughQueue(widgets.Downwards(key)) })
	case !widgets.IsEnter(key):
	case t.state.match == 0:
		t.openFound()
	default:
		t.view.panel.score.submit()
	}
}

// TypedRune implements shell.KeyHandler: typing goes to the score box or the search, wherever the focus was.
func (t *Tab) TypedRune(typed rune) {
	if entry := t.view.panel.focus(); entry != nil {
		entry.TypedRune(typed)
	}
}

// rightwards is widgets.Downwards for the right and left arrows.
func rightwards(key fyne.KeyName) int {
	return map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
}

// stepRound gives the item after or before one, going round at the ends.
func stepRound[T comparable](items []T, from T, by int) T {
	return items[(max(slices.Index(items, from), 0)+by+len(items))%len(items)]
}

// stepWithin is stepRound that stops at the ends. From an item that is not there it gives the first.
func stepWithin[T comparable](items []T, from T, by int) T {
	return items[min(max(slices.Index(items, from)+by, 0), len(items)-1)]
}
