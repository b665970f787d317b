package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// drawView shows the brackets.
type drawView struct {
	*Tab

	root    *fyne.Container
	hint    *widgets.Text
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
	v.hint = widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true})
	v.root = container.NewBorder(container.NewBorder(nil, nil, nil, zoom, spaced(v.hint, widgets.Gap, 0, 0)), nil, nil, nil, v.bracket)
	return v
}

func (v *drawView) object() fyne.CanvasObject { return v.root }

func (v *drawView) show() {
	c := v.state.category()
	v.bracket.Set(c, v.marks())
	switch byes := director.Byes(c); {
	case len(byes) > 0: // they take no room in the draw, but they have their numbers
		v.hint.SetText(v.shell.Text.CountWith("desk.byes_hint", len(byes), text.Args{"Matches": byes.String()}))
	case c.Closed || !v.state.entersResults():
		v.hint.SetText(v.word("desk.draw_hint_reading"))
	default:
		v.hint.SetText(v.word("desk.draw_hint"))
	}
}

func (v *drawView) takeKey(key fyne.KeyName) bool { return v.bracket.PanByKey(key) }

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
