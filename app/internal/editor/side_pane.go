package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/engine/ranges"
	"trebol/widgets"
)

// page is what the side pane shows.
type page int

const (
	detailsPage page = iota
	markdownPage
	notesPage
)

// sidePane is the details, Markdown or notes of the document, over the hand in view and the problems.
type sidePane struct {
	tab     *Tab
	content fyne.CanvasObject

	pages    map[page]fyne.CanvasObject
	chooser  *widgets.Segmented[page]
	details  *detailsForm
	markdown *markdownEditor
	notes    *widgets.Entry
	rendered *widgets.Markdown
	// renderedNotes is the text that rendered shows.
	renderedNotes string
	hand          *handPanel
	problems      *problemList
	equity        *widgets.Button
}

func newSidePane(t *Tab) *sidePane {
	p := &sidePane{
		tab: t, details: newDetailsForm(t), markdown: newMarkdownEditor(t), hand: newHandPanel(t), problems: newProblemList(t),
		notes: widgets.NewMultiLineEntry(t.say("editor.notes_hint")), rendered: widgets.NewMarkdown(),
	}
	t.view.bind(p.notes, func(typed string) {
		t.change("notes", func(situation *ranges.Situation) { situation.Notes = typed })
	})
	p.chooser = widgets.NewSegmented([]widgets.Choice[page]{
		{Value: detailsPage, Label: t.say("editor.details")},
		{Value: markdownPage, Label: t.say("editor.markdown")},
		{Value: notesPage, Label: t.say("editor.notes")},
	}, t.page, p.turnTo)
	preview := widgets.Border(widgets.PadAbove(widgets.NewCaption(t.say("editor.notes_preview"))), nil, nil, nil, container.NewVScroll(widgets.Pad(2, p.rendered)))
	p.pages = map[page]fyne.CanvasObject{
		detailsPage:  container.NewVScroll(p.details.content),
		markdownPage: p.markdown.entry,
		notesPage:    container.NewGridWithRows(2, p.notes, preview),
	}
	p.equity = widgets.NewButton(t.say("editor.equity"), t.ifPaintable(t.sendToEquity))
	actions := widgets.Border(nil, nil, nil,
		container.NewHBox(p.equity, widgets.NewButton(t.say("editor.compare"), t.ifPaintable(t.showCompare))),
		widgets.NewIconButton(t.say("editor.train"), theme.MediaPlayIcon(), t.train),
	)
	upper := widgets.Panel(widgets.Border(padBelow(p.chooser), nil, nil, nil,
		container.NewStack(p.pages[detailsPage], p.pages[markdownPage], p.pages[notesPage]),
	))
	lower := widgets.Column(p.problems.content, widgets.Panel(p.hand.content), actions)
	p.content = widgets.Border(nil, widgets.PadAbove(lower), nil, nil, upper)
	return p
}

func (p *sidePane) turnTo(shown page) {
	p.tab.page = shown
	p.refresh()
}

// turnToNext gives the keyboard to the page in view or, if that has it already, to the next.
func (p *sidePane) turnToNext() {
	t := p.tab
	entries := []*widgets.Entry{detailsPage: p.details.title.entry, markdownPage: p.markdown.entry, notesPage: p.notes}
	if first := entries[t.page]; first.Disabled() || t.shell.Window.Canvas().Focused() == first {
		p.turnTo((t.page + 1) % page(len(entries)))
	}
	t.shell.Focus(entries[t.page])
}

// refresh fills only the page in view, as the Markdown is slow to lay out.
func (p *sidePane) refresh() {
	t, current := p.tab, p.tab.work.current
	p.chooser.Select(t.page)
	for each, content := range p.pages {
		widgets.SetVisible(content, each == t.page)
	}
	problems := t.work.problems(current)
	switch t.page {
	case detailsPage:
		p.details.refresh(current, problems)
		problems = slices.DeleteFunc(slices.Clone(problems), isBesideAField)
	case markdownPage:
		p.markdown.refresh(current)
	case notesPage:
		t.view.fillLong(p.notes, current.situation.Notes, current.isPaintable())
		if notes := p.notes.Text; notes != p.renderedNotes {
			p.renderedNotes = notes
			p.rendered.SetText(notes)
		}
	}
	compact, rows := t.page != detailsPage || !current.isPaintable(), 1
	if compact {
		rows = 2
	}
	p.problems.show(problems, rows)
	p.hand.setCompact(compact)
	p.hand.refresh()
}
