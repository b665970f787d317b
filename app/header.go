package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"trebol/assets"
	"trebol/widgets"
)

var tabIcons = map[tabName]func() fyne.Resource{
	rangesTab: theme.GridIcon, trainerTab: theme.HistoryIcon, equityTab: theme.StorageIcon, tournamentsTab: theme.AccountIcon,
}

// header is the strip of tabs along the top of the window.
type header struct {
	view       fyne.CanvasObject
	underlines map[tabName]*canvas.Rectangle
}

func newHeader(w *window) *header {
	colours, words := widgets.Colours(), w.shell.Text
	h := &header{underlines: map[tabName]*canvas.Rectangle{}}
	row := container.NewHBox(widgets.Pad(widgets.Gap/2, widgets.Row(logo(24), widgets.NewText("Trébol", widgets.Style{Size: 15, Bold: true}))))
	row.Add(widgets.AtLeast(2*widgets.Gap, 0, canvas.NewRectangle(nil)))
	for _, name := range tabOrder {
		underline := canvas.NewRectangle(colours.Accent)
		h.underlines[name] = underline
		button := widgets.NewQuietButton(words.Text(name.label()), tabIcons[name](), func() { w.show(name) })
		row.Add(container.NewStack(
			container.New(layout.NewCustomPaddedLayout(2, 4, 4, 4), button),
			container.NewBorder(nil, widgets.AtLeast(0, 2, underline), nil, nil),
		))
	}
	row.Add(layout.NewSpacer())
	row.Add(container.NewCenter(container.NewHBox(
		widgets.NewQuietButton(words.Text("menu.help"), theme.HelpIcon(), w.showManual),
		widgets.NewQuietButton(words.Text("preferences.title"), theme.SettingsIcon(), w.showPreferences),
	)))
	h.view = container.NewStack(canvas.NewRectangle(colours.Panel), container.New(layout.NewCustomPaddedLayout(0, 0, widgets.Gap, widgets.Gap), row))
	return h
}

func (h *header) mark(current tabName) {
	for name, underline := range h.underlines {
		widgets.SetVisible(underline, name == current)
		underline.Refresh()
	}
}

func logo(side float32) fyne.CanvasObject {
	image := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon()))
	image.FillMode = canvas.ImageFillContain
	image.SetMinSize(fyne.NewSquareSize(side))
	return image
}
