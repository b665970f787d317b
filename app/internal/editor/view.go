package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/widgets"
)

// view lays the tab out: the library, then the open document under its title, with its details at the side.
type view struct {
	tab     *Tab
	content fyne.CanvasObject

	shelf *shelfPane
	easel *easel
	side  *sidePane

	title, unsaved   *widgets.Text
	undo, redo, save *widgets.Button
	banner, centre   *fyne.Container
	// bannerKey tells whether the banner needs building again.
	bannerKey       string
	answers         []fyne.CanvasObject // the banner's buttons
	document, empty fyne.CanvasObject
	// typing is the entry whose change is being handled, which must not be written back to.
	typing *widgets.Entry
}

func buildView(t *Tab) {
	v := &view{tab: t, banner: container.NewStack()}
	t.view = v // the panes bind their entries through it
	v.shelf, v.easel, v.side = newShelfPane(t), newEasel(t), newSidePane(t)
	v.banner.Hide()
	// The banner stands over the grid alone: it comes and goes as the Markdown is typed, which must not move.
	v.centre = widgets.Border(v.banner, nil, nil, nil, v.easel.content)
	body := container.New(sideBySide{share: 0.3, least: 320, most: 520, atEnd: true}, v.centre, v.side.content)
	v.document = widgets.Border(padBelow(v.toolbar()), nil, nil, nil, body)
	v.empty = widgets.EmptyState(theme.GridIcon(), t.say("editor.empty_title"), t.say("editor.empty_text"),
		widgets.NewPrimaryButton(t.say("editor.new_situation"), theme.ContentAddIcon(), t.create),
		widgets.NewButton(t.say("editor.import_file"), t.chooseFileToImport),
		widgets.NewButton(t.say("editor.import_folder"), t.chooseFolderToImport),
	)
	v.content = container.New(sideBySide{share: 0.215, least: 240, most: 380}, v.shelf.content, container.NewStack(v.document, v.empty))
}

func (v *view) toolbar() fyne.CanvasObject {
	t := v.tab
	v.title = widgets.NewText("", widgets.Style{Size: 15, Bold: true, Truncate: true})
	v.unsaved = widgets.NewText("", widgets.Style{Size: widgets.CaptionSize, Bold: true, Tone: widgets.Warning})
	v.undo = widgets.NewQuietButton("", theme.ContentUndoIcon(), t.Undo)
	v.redo = widgets.NewQuietButton("", theme.ContentRedoIcon(), t.Redo)
	v.save = widgets.NewPrimaryButton(t.say("common.save"), theme.DocumentSaveIcon(), t.save)
	clipboard := t.clipboardCommands()
	buttons := container.NewHBox(v.undo, v.redo,
		t.menuButton(t.say("editor.import"), theme.DownloadIcon(), append(t.importCommands(), clipboard[1])...),
		t.menuButton(t.say("editor.export"), theme.UploadIcon(), append(t.exportCommands(), clipboard[0])...),
		v.save,
	)
	return widgets.Border(nil, nil, nil, widgets.Row(v.unsaved, buttons), widgets.Pad(2, v.title))
}

func (v *view) refreshAll() {
	v.shelf.refresh()
	v.refreshDocument()
}

func (v *view) refreshDocument() {
	t, current := v.tab, v.tab.work.current
	widgets.SetVisible(v.document, current != nil)
	widgets.SetVisible(v.empty, current == nil && t.Library.IsLoaded())
	if current == nil {
		return
	}
	t.brush.fit(current.situation)
	unsaved := ""
	if current.isDirty() {
		unsaved = t.say("editor.unsaved")
	}
	v.title.SetText(cmp.Or(current.label(), t.say("editor.untitled")))
	v.unsaved.SetText(unsaved)
	widgets.SetEnabled(v.undo, len(current.done) > 0 || t.undoCommand != nil)
	widgets.SetEnabled(v.redo, len(current.undone) > 0)
	v.refreshBanner(current)
	v.easel.refresh()
	v.side.refresh()
	v.shelf.refreshRows()
}

// bind calls changed when the user edits an entry.
func (v *view) bind(entry *widgets.Entry, changed func(string)) {
	entry.OnChanged = func(content string) {
		v.typing = entry
		changed(content)
		v.typing = nil
	}
}

// fill shows text in a bound entry without it counting as an edit.
func (v *view) fill(entry *widgets.Entry, content string) {
	if entry != v.typing {
		entry.Fill(content)
	}
}

// fillLong is fill for a text that may be too long to lay out, which is then neither shown nor edited.
func (v *view) fillLong(entry *widgets.Entry, content string, editable bool) {
	if !widgets.CanWrap(content) {
		content, editable = v.tab.say("editor.too_long_to_show"), false
	}
	v.fill(entry, content)
	widgets.SetEnabled(entry, editable)
}
