package shell

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/text"
	"trebol/data/settings"
	"trebol/widgets"
)

const lastFolder settings.Memory[string] = "last_folder"

// chooser stands in for Fyne's file dialogs, which take no typed path, do not follow the chosen
// language, and empty a file before asking whether it may be written.
type chooser struct {
	browser

	shell  *Shell
	dialog *OpenDialog
	where  *widgets.Text
	list   *widgets.List
	name   *widgets.Entry
	// saving keeps the typed name while the user moves between folders.
	saving bool
	accept func(path string) error
}

// ChooseFile asks for an existing file. Extensions, such as ".md", limit what is listed.
func (s *Shell) ChooseFile(title string, extensions []string, chosen func(path string)) {
	c := &chooser{shell: s, browser: browser{extensions: extensions}}
	c.accept = func(path string) error { return c.finishIfPresent(path, chosen) }
	c.show(title, "common.open", "")
}

// ChooseFolder asks for an existing folder.
func (s *Shell) ChooseFolder(title string, chosen func(path string)) {
	c := &chooser{shell: s, browser: browser{foldersOnly: true}}
	c.accept = func(path string) error { return c.finishIfPresent(path, chosen) }
	c.show(title, "shell.choose_folder", "")
}

// ChooseTarget asks where to save a file, and before replacing one. It writes nothing itself.
// The path always ends in the extension of the suggested name.
func (s *Shell) ChooseTarget(title, suggestedName string, chosen func(path string)) {
	extension := strings.ToLower(filepath.Ext(suggestedName))
	c := &chooser{shell: s, browser: browser{extensions: []string{extension}}, saving: true}
	c.accept = func(path string) error {
		if !HasExtension(path, extension) {
			path += extension
		}
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return err
		}
		if _, err := os.Stat(path); err != nil {
			c.finish(path, chosen)
			return nil //nolint:nilerr // nothing is in the way
		}
		question := s.Text.With("shell.replace_question", text.Args{"Name": filepath.Base(path)})
		s.Confirm(title, question, s.Text.Text("shell.replace"), func() error { return c.finishIfPresent(path, chosen) })
		return nil
	}
	c.show(title, "common.save", unsafeInNames.Replace(suggestedName))
}

var unsafeInNames = strings.NewReplacer("/", "-", `\`, "-", ":", "-", "*", "", "?", "", `"`, "", "<", "", ">", "", "|", "-")

func (c *chooser) show(title string, verb text.Key, name string) {
	s := c.shell
	c.where = widgets.NewText("", widgets.Style{Bold: true, Truncate: true})
	c.name = widgets.NewEntry(s.Text.Text("shell.name_or_path"))
	c.name.SetText(name)
	c.name.OnSubmitted = func(string) { c.submit(false) }
	c.list = widgets.NewList(func() int { return len(c.items) }, newChooserRow, c.fillRow)
	c.list.OnSelected = c.pick

	home, _ := os.UserHomeDir()
	places := container.NewHBox(
		widgets.NewIconButton(s.Text.Text("shell.up"), theme.MoveUpIcon(), func() { c.open(filepath.Dir(c.folder)) }),
		widgets.NewIconButton(s.Text.Text("shell.home"), theme.HomeIcon(), func() { c.open(home) }),
	)
	c.dialog = s.Show(Dialog{
		Title: title, Size: fyne.NewSize(680, 520), Focus: c.name, Confirm: s.Text.Text(verb),
		Content: container.NewBorder(container.NewBorder(nil, nil, places, nil, widgets.Pad(4, c.where)), c.name, nil, nil, c.list),
		OnConfirm: func() error {
			c.submit(true)
			return ErrStayOpen
		},
	})
	for _, start := range []string{lastFolder.Recall(s.Settings), home, s.Settings.DataFolder()} {
		if IsFolder(start) {
			c.open(start)
			break
		}
	}
}

func newChooserRow() fyne.CanvasObject {
	name := widgets.NewText("", widgets.Style{Truncate: true})
	return container.NewBorder(nil, nil, widgets.Pad(4, widget.NewIcon(theme.FileIcon())), nil, name)
}

func (c *chooser) fillRow(index widget.ListItemID, row fyne.CanvasObject) {
	parts, icon := row.(*fyne.Container).Objects, theme.FileIcon()
	if c.items[index].isFolder {
		icon = theme.NewPrimaryThemedResource(theme.FolderIcon())
	}
	parts[0].(*widgets.Text).SetText(c.items[index].name)
	parts[1].(*fyne.Container).Objects[0].(*widget.Icon).SetResource(icon)
}

func (c *chooser) pick(index widget.ListItemID) {
	if item := c.items[index]; item.isFolder {
		c.open(filepath.Join(c.folder, item.name))
	} else {
		c.name.SetText(item.name)
	}
	c.shell.Focus(c.name)
}

func (c *chooser) open(folder string) {
	c.dialog.SetError(c.enter(folder))
	c.where.SetText(c.folder)
	c.list.UnselectAll()
	c.list.ScrollToTop()
	c.list.Refresh()
	if !c.saving {
		c.name.SetText("")
	}
}

// submit accepts what is typed, or moves into it if it is a folder. Where a folder is wanted, the
// button takes it at once and Enter first shows what is inside.
func (c *chooser) submit(byButton bool) {
	path := c.resolve(c.name.Text)
	if IsFolder(path) && (!c.foldersOnly || !byButton && path != c.folder) {
		c.name.SetText("")
		c.open(path)
		return
	}
	c.dialog.SetError(c.accept(path))
}

func (c *chooser) finishIfPresent(path string, chosen func(string)) error {
	if c.foldersOnly {
		path += string(filepath.Separator) // which only a folder can satisfy
	}
	if _, err := os.Stat(path); err != nil {
		return err
	}
	c.finish(filepath.Clean(path), chosen)
	return nil
}

func (c *chooser) finish(path string, chosen func(string)) {
	lastFolder.Remember(c.shell.Settings, filepath.Dir(path))
	c.dialog.Close()
	chosen(path)
}
