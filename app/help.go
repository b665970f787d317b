package app

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/assets"
	"trebol/assets/text"
	"trebol/widgets"
)

const firstPage = "index.md"

type manualPage struct{ file, title, content string }

var pageLink = regexp.MustCompile(`\]\(([a-z-]+\.md)\)`)

// manualPages returns the first page, then the pages that it links to, in its order.
func manualPages() []manualPage {
	read := func(file string) manualPage {
		content, _ := fs.ReadFile(assets.Manual(), file) // a test holds that every link leads to a page
		heading, _, _ := strings.Cut(string(content), "\n")
		return manualPage{file: file, title: strings.TrimPrefix(heading, "# "), content: string(content)}
	}
	pages := []manualPage{read(firstPage)}
	for _, link := range pageLink.FindAllStringSubmatch(pages[0].content, -1) {
		pages = append(pages, read(link[1]))
	}
	return pages
}

// showManual opens the manual at the page of the tab in view.
func (w *window) showManual() {
	pages, page := manualPages(), widgets.NewMarkdown()
	scroll := container.NewVScroll(widgets.Pad(2*widgets.Gap, page))
	contents := widgets.NewList(
		func() int { return len(pages) },
		func() fyne.CanvasObject { return &widget.Label{Truncation: fyne.TextTruncateEllipsis} },
		func(index widget.ListItemID, row fyne.CanvasObject) { row.(*widget.Label).SetText(pages[index].title) },
	)
	contents.OnSelected = func(index widget.ListItemID) {
		page.SetText(pages[index].content)
		scroll.Refresh()
		scroll.ScrollToTop()
	}
	page.OnLink = func(destination string) {
		file, _, _ := strings.Cut(path.Base(destination), "#")
		contents.Select(max(slices.IndexFunc(pages, func(p manualPage) bool { return p.file == file }), 0))
	}
	w.shell.Show(shell.Dialog{
		Title: w.shell.Text.Text("menu.manual"), Size: fyne.NewSize(1080, 900),
		Content: container.NewBorder(nil, nil, widgets.AtLeast(190, 0, contents), nil, scroll),
	})
	page.OnLink(string(w.current) + ".md")
}

// showKeys lists the keys of the tab in view beside those of the whole window.
func (w *window) showKeys() {
	everywhere := slices.Concat(w.viewCommands(), w.editCommands(), w.helpCommands(), w.programCommands())
	columns := container.NewGridWithColumns(2, w.keyList(w.current.label(), w.tab().Commands()), w.keyList("menu.everywhere", everywhere))
	w.shell.Show(shell.Dialog{Title: w.shell.Text.Text("menu.keys"), Size: fyne.NewSize(980, 620), Content: container.NewVScroll(columns)})
}

func (w *window) keyList(title text.Key, commands []shell.Command) fyne.CanvasObject {
	list := widgets.Column(widgets.NewCaption(w.shell.Text.Text(title)))
	for _, command := range commands {
		if keys := keysOf(command); keys != "" {
			label := widgets.AtLeast(130, 0, container.NewVBox(widgets.NewText(keys, widgets.Style{Bold: true})))
			list.Add(container.NewBorder(nil, nil, label, nil, widgets.NewParagraph(w.shell.Text.Text(command.Label), widgets.Style{})))
		}
	}
	return widgets.Pad(widgets.Gap, list)
}

// keyCaps is what is printed on the keys that Fyne knows by other names.
var keyCaps = map[fyne.KeyName]string{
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
	return keys + cmp.Or(keyCaps[shortcut.Key()], string(shortcut.Key()))
}

func (w *window) showAbout() {
	words := w.shell.Text
	version := words.With("menu.version", text.Args{"Version": fyne.CurrentApp().Metadata().Version})
	w.shell.Show(shell.Dialog{Title: words.Text("menu.about"), Size: fyne.NewSize(460, 0), Content: container.NewBorder(
		nil, nil, widgets.Pad(widgets.Gap, logo(64)), nil,
		widgets.Column(widgets.NewText(version, widgets.Style{Bold: true}), widgets.NewParagraph(words.Text("menu.description"), widgets.Style{Tone: widgets.Muted})),
	)})
}
