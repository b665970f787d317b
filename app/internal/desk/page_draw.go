package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/tournament"
	"trebol/widgets"
)

// drawView shows the brackets.
type drawView struct {
	*Tab

	root    *fyne.Container
	bracket *widgets.Bracket
}

func newDrawView(t *Tab) page {
	v := &drawView{Tab: t, bracket: widgets.NewBracket(t.shell.Text)}
	v.bracket.OnTapped, v.bracket.Note = v.tapped, t.bookingText
	zoom := container.NewHBox(
		widgets.NewQuietButton("", theme.ZoomOutIcon(), func() { v.bracket.Zoom(1 / widgets.ZoomStep) }),
		widgets.NewQuietButton("", theme.ZoomInIcon(), func() { v.bracket.Zoom(widgets.ZoomStep) }),
		widgets.NewQuietButton(t.word("desk.fit"), theme.ZoomFitIcon(), v.bracket.Fit),
	)
	hint := widgets.NewText(t.word("desk.draw_hint"), widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true})
	v.root = container.NewBorder(container.NewBorder(nil, nil, nil, zoom, spaced(hint, widgets.Gap, 0, 0)), nil, nil, nil, v.bracket)
	return v
}

func (v *drawView) object() fyne.CanvasObject { return v.root }
func (v *drawView) show()                     { v.bracket.Set(v.state.category(), v.marks()) }

func (v *drawView) reveal() {
	marks := v.marks()
	if marks.Match != 0 {
		v.bracket.Reveal(marks.Match)
	} else if theirs := matchesOf(v.state.category(), marks.Entrant); len(theirs) > 0 {
		v.bracket.Reveal(theirs[0].Number)
	}
}

func (v *drawView) tapped(number tournament.MatchNumber, side int) {
	var entrant tournament.EntrantID
	if slot := v.state.category().Match(number).Slots[side-1]; slot.Known() {
		entrant = slot.Entrants[0]
	}
	if v.state.swapping && entrant != 0 {
		v.chooseEntrant(entrant)
		return
	}
	v.change(func() { v.state.selectMatch(number, entrant) })
}
