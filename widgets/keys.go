package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// IsEnter reports whether a key is either of the two Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// OnEnter returns an OnKey that takes Enter for an action, and no other key.
func OnEnter(action func()) func(fyne.KeyName) bool {
	return func(key fyne.KeyName) bool {
		if IsEnter(key) {
			action()
		}
		return IsEnter(key)
	}
}

// Downwards is 1 for the down arrow, -1 for the up arrow, and 0 for any other key.
func Downwards(key fyne.KeyName) int {
	return map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
}

// passKey hands the window a key that the focused widget has no use for.
func passKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(event)
	}
}

// passRune is passKey for a typed character.
func passRune(from fyne.CanvasObject, typed rune) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(from); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(typed)
	}
}

// passKeyButSpace is passKey for a widget that uses pressOrPass.
func passKeyButSpace(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if event.Name != fyne.KeySpace {
		passKey(from, event)
	}
}

// pressOrPass works a widget with Space, and hands the window any other character.
func pressOrPass(from fyne.CanvasObject, typed rune, press func()) {
	if typed == ' ' {
		press()
	} else {
		passRune(from, typed)
	}
}

// ScrollByPage moves a scroller on PgUp and PgDn, and reports whether the key was one of them.
func ScrollByPage(scroll *container.Scroll, key fyne.KeyName) bool {
	const overlap = 3 * BodySize
	direction, scrolls := map[fyne.KeyName]float32{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1}[key]
	if scrolls {
		end := max(scroll.Content.MinSize().Height-scroll.Size().Height, 0)
		scroll.ScrollToOffset(fyne.NewPos(scroll.Offset.X, min(max(scroll.Offset.Y+direction*(scroll.Size().Height-overlap), 0), end)))
	}
	return scrolls
}
