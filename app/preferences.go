package app

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/settings"
	"trebol/widgets"
)

// showPreferences opens Settings. A choice takes effect at once, so the dialog reopens in its new look.
func (w *window) showPreferences() {
	s, words := w.shell, w.shell.Text
	current := s.Settings.Preferences()
	var dialog *shell.OpenDialog
	change := func(edit func(*settings.Preferences)) {
		err := s.Settings.Change(edit)
		dialog.Close()
		w.rebuild()
		w.showPreferences()
		if err != nil {
			s.Fail(err)
		}
	}
	language := widgets.NewSegmented([]widgets.Choice[text.Language]{
		{Label: words.Text("preferences.system")},
		{Value: text.English, Label: "English"},
		{Value: text.Spanish, Label: "Español"},
	}, current.Language, func(chosen text.Language) { change(func(p *settings.Preferences) { p.Language = chosen }) })
	theme := widgets.NewSegmented([]widgets.Choice[settings.Theme]{
		{Value: settings.Dark, Label: words.Text("preferences.dark")},
		{Value: settings.Light, Label: words.Text("preferences.light")},
	}, cmp.Or(current.Theme, settings.Dark), func(chosen settings.Theme) { change(func(p *settings.Preferences) { p.Theme = chosen }) })
	colours := widgets.NewSegmented([]widgets.Choice[bool]{
		{Value: false, Label: words.Text("preferences.standard")},
		{Value: true, Label: words.Text("preferences.colour_blind")},
	}, current.ColourBlind, func(chosen bool) { change(func(p *settings.Preferences) { p.ColourBlind = chosen }) })

	dialog = s.Show(shell.Dialog{Title: words.Text("preferences.title"), Size: fyne.NewSize(480, 0), Content: widgets.Column(
		widgets.NewField(words.Text("preferences.language"), language),
		widgets.NewField(words.Text("preferences.theme"), theme),
		widgets.NewField(words.Text("preferences.colours"), colours),
		widget.NewSeparator(),
		widgets.NewField(words.Text("preferences.data_folder"), widgets.NewParagraph(s.Settings.DataFolder(), widgets.Style{})),
		widgets.NewField(words.Text("preferences.library_folder"), widgets.NewParagraph(s.Settings.LibraryFolder(), widgets.Style{})),
	)})
}
