package app

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/widgets"
)

// showKeys lists the keys of the tab in view, over two columns, beside those of the whole window.
func (w *window) showKeys() {
	words := w.shell.Text
	own := w.keyLines(w.current.label(), w.tab().Commands())
	everywhere := w.keyLines("menu.everywhere", slices.Concat(w.viewCommands(), w.editCommands(), w.helpCommands(), w.programCommands()))
	half := len(own)/2 + 1
	scroll := container.NewVScroll(container.NewGridWithColumns(3,
		keyColumn(own[:half]), keyColumn(slices.Insert(slices.Clone(own[half:]), 0, fyne.CanvasObject(widgets.NewCaption(" ")))), keyColumn(everywhere),
	))
	w.shell.Show(shell.Dialog{
		Title: words.Text("menu.keys"), Size: fyne.NewSize(1180, 620), Content: scroll,
		OnKey: func(key fyne.KeyName) bool { return widgets.ScrollByPage(scroll, key) },
	})
}

func keyColumn(lines []fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Pad(widgets.Gap, widgets.Column(lines...))
}

// keyLines is a title, and a line for each command that has a key.
func (w *window) keyLines(title text.Key, commands []shell.Command) []fyne.CanvasObject {
	words := w.shell.Text
	lines, caps := []fyne.CanvasObject{widgets.NewCaption(words.Text(title))}, keyCaps(words)
	for _, command := range commands {
		if keys := caps.Replace(keysOf(command)); keys != "" {
			label := widgets.AtLeast(120, 0, container.NewVBox(widgets.NewText(keys, widgets.Style{Bold: true})))
			lines = append(lines, container.NewBorder(nil, nil, label, nil, widgets.NewParagraph(words.Text(command.Label), widgets.Style{})))
		}
	}
	return lines
}

// keyCaps turns the English names of keys into what a keyboard of the language has printed on them.
func keyCaps(words text.Translator) *strings.Replacer {
	var pairs []string
	printed := strings.Fields(words.Text("menu.key_names"))
	for i, english := range strings.Fields(text.New(text.English).Text("menu.key_names")) {
		pairs = append(pairs, english, printed[i])
	}
	return strings.NewReplacer(pairs...)
}

// usualNames is for the keys that Fyne knows by other names.
var usualNames = map[fyne.KeyName]string{
	fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn", fyne.KeyReturn: "Enter", fyne.KeyUp: "↑", fyne.KeyDown: "↓",
}

func keysOf(command shell.Command) string {
	shortcut, ok := command.Shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return command.Keys
	}
	keys := "Ctrl+"
	if runtime.GOOS == "darwin" {
		keys = "Cmd+"
	}
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		keys += "Shift+"
	}
	return keys + cmp.Or(usualNames[shortcut.Key()], string(shortcut.Key()))
}

func (w *window) showAbout() {
	words := w.shell.Text
	version := words.With("menu.version", text.Args{"Version": fyne.CurrentApp().Metadata().Version})
	w.shell.Show(shell.Dialog{Title: words.Text("menu.about"), Size: fyne.NewSize(460, 0), Content: container.NewBorder(
		nil, nil, widgets.Pad(widgets.Gap, logo(64)), nil,
		widgets.Column(widgets.NewText(version, widgets.Style{Bold: true}), widgets.NewParagraph(words.Text("menu.description"), widgets.Style{Tone: widgets.Muted})),
	)})
}
