package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/widgets"
)

// refreshBanner shows the one thing about the document that most needs an answer.
func (v *view) refreshBanner(current *document) {
	t := v.tab
	button := func(label text.Key, action func()) fyne.CanvasObject { return widgets.NewButton(t.say(label), action) }
	var message string
	var buttons []fyne.CanvasObject
	switch {
	case current.unreadable != nil:
		message = t.shell.Text.Error(current.unreadable)
	case current.outside != nil:
		message = t.say("editor.changed_outside")
		buttons = []fyne.CanvasObject{
			button("editor.compare", func() { t.showDifference(t.work.current.outside.Situation) }),
			button("editor.load_theirs", t.discard),
			button("editor.keep_mine", func() { t.edit((*document).overrule) }),
		}
	case current.file.IsCollection():
		message, buttons = t.say("editor.is_collection"), []fyne.CanvasObject{button("editor.import", t.importCurrent)}
	case !current.isPaintable():
		message = t.say("editor.mend_first")
	case t.work.hasLostItsFile(current):
		message = t.say("editor.file_is_gone")
	case t.work.isElsewhere(current):
		message, buttons = t.say("editor.is_elsewhere"), []fyne.CanvasObject{button("editor.add_to_library", t.importCurrent)}
	}
	if message == v.bannerKey {
		return
	}
	v.bannerKey, v.answers = message, buttons
	colours := widgets.Colours()
	surface := &canvas.Rectangle{FillColor: palette.Mix(colours.Panel, colours.Warning, 0.16), CornerRadius: widgets.Gap}
	words := widgets.Pad(4, widgets.NewText(message, widgets.Style{Truncate: true}))
	icon := severityIcon(false)
	content := widgets.Border(nil, nil, icon, widgets.Row(buttons...), words)
	if len(buttons) > 1 {
		content = container.NewVBox(widgets.Border(nil, nil, icon, nil, words), widgets.Row(append([]fyne.CanvasObject{layout.NewSpacer()}, buttons...)...))
	}
	v.banner.Objects = []fyne.CanvasObject{padBelow(container.NewStack(surface, widgets.Pad(5, content)))}
	widgets.SetVisible(v.banner, message != "")
	v.banner.Refresh()
	layOutAgain(v.centre)
}

// focusBanner gives the keyboard to the banner's first button, which never changes anything by itself.
func (v *view) focusBanner() {
	if len(v.answers) > 0 {
		v.tab.shell.Focus(v.answers[0].(*widgets.Button))
	}
}
