package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/tournament"
	"trebol/widgets"
)

// panel is the right of the tab: the search, the score box or an entrant's card, and the matches to play.
type panel struct {
	*Tab

	object *fyne.Container
	finder *deskEntry
	score  *scoreBox
	card   *fyne.Container
	list   *widgets.Sheet
	// listedFor tells a new list, which starts at its top, from the same one again.
	listedFor listKey
}

type listKey struct {
	bookmark
	match   tournament.MatchNumber
	entrant tournament.EntrantID
	query   string
}

func newPanel(t *Tab) *panel {
	p := &panel{Tab: t, finder: newDeskEntry(t, t.word("desk.find_hint")), score: newScoreBox(t), card: container.NewStack(), list: widgets.NewSheet()}
	p.finder.passKeys()
	p.finder.OnChanged = func(query string) {
		if t.state.query = query; !t.state.swapping {
			t.state.selection = selection{}
		}
		t.refresh()
		t.view.reveal()
	}
	top := spaced(widgets.Column(p.finder, p.card), 0, 0, widgets.Gap/2)
	p.object = widgets.AtLeast(panelWidth, 0, widgets.Panel(container.NewBorder(top, nil, nil, nil, p.list)))
	return p
}

func (p *panel) show() {
	s := p.state
	p.finder.Fill(s.query)
	switch {
	case s.match != 0:
		p.score.show()
		widgets.Replace(p.card, p.score.object)
	case s.entrant != 0:
		widgets.Replace(p.card, p.entrantCard())
	default:
		widgets.Replace(p.card)
	}
	widgets.SetVisible(p.card, len(p.card.Objects) > 0)
	p.list.SetRows(p.rows())
	p.object.Refresh()
	if key := (listKey{s.bookmark, s.match, s.entrant, s.query}); key != p.listedFor {
		if p.listedFor = key; s.match == 0 {
			p.list.ScrollToTop()
		}
		p.list.RevealSelected()
	}
}

// focus puts the cursor in the score box if that is open, and else in the search. It returns the entry, or nil.
func (p *panel) focus() *deskEntry {
	entry := p.finder
	if p.state.takesScore(p.state.selectedMatch()) {
		entry = p.score.entry
	}
	if len(p.state.events) == 0 || !p.view.root.Visible() {
		return nil
	}
	if p.shell.Window.Canvas().Focused() != fyne.Focusable(entry) {
		p.shell.Focus(entry)
	}
	if entry == p.score.entry && entry.Text == entry.resting {
		entry.SelectAll() // so that a correction is typed over the old score
	}
	return entry
}

// cardHeading tops the score box or an entrant's card, with the button that closes it.
func (t *Tab) cardHeading(title, detail fyne.CanvasObject) fyne.CanvasObject {
	dismiss := widgets.NewQuietButton("", theme.CancelIcon(), func() { t.change(t.state.deselect) })
	return container.NewBorder(nil, nil, nil, container.NewVBox(dismiss), container.NewVBox(title, detail))
}

// cardChip gives up the keyboard before it acts, as the change that follows makes the card anew without it.
func (t *Tab) cardChip(label text.Key, action func()) *widgets.Chip {
	return widgets.NewChip(t.word(label), func() {
		t.view.panel.focus()
		action()
	})
}
