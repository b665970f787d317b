package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// linkSegment is a link in rich text that, unlike Fyne's, does not swallow the keys while it has the focus.
type linkSegment struct{ widget.HyperlinkSegment }

// Visual implements widget.RichTextSegment.
func (s *linkSegment) Visual() fyne.CanvasObject {
	link := &textLink{}
	link.ExtendBaseWidget(link)
	holder := s.HyperlinkSegment.Visual().(*fyne.Container)
	holder.Objects[0] = link
	s.Update(holder)
	return holder
}

// Update implements widget.RichTextSegment.
func (s *linkSegment) Update(holder fyne.CanvasObject) {
	link := holder.(*fyne.Container).Objects[0].(*textLink)
	link.OnTapped = s.OnTapped
	link.SetText(s.Text)
}

// textLink is followed with Space or Enter.
type textLink struct{ widget.Hyperlink }

// TypedKey implements fyne.Focusable.
func (l *textLink) TypedKey(event *fyne.KeyEvent) {
	if IsEnter(event.Name) {
		l.follow()
	} else {
		passKeyButSpace(l, event)
	}
}

// TypedRune implements fyne.Focusable.
func (l *textLink) TypedRune(typed rune) { pressOrPass(l, typed, l.follow) }

// follow gives up the focus first, as the link goes with its page and would take the keyboard along.
func (l *textLink) follow() {
	if screen := fyne.CurrentApp().Driver().CanvasForObject(l); screen != nil {
		screen.Unfocus()
	}
	l.OnTapped()
}
