package desk

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/entries"
	"trebol/widgets"
)

// previewShare is the part of the dialog's width that the preview takes.
const previewShare = 0.62

func listExtensions() []string { return []string{".csv", ".tsv", ".txt", ".xlsx"} }

// intakeDialog takes an entry list, typed, pasted or from a file, and shows what it would enter.
type intakeDialog struct {
	*Tab
	list     *intake
	fromFile bool

	dialog  *shell.OpenDialog
	input   *widgets.Entry
	source  *widgets.Text
	columns *fyne.Container
	roles   *container.Scroll
	content fyne.CanvasObject
	kinds   *widgets.Segmented[entries.Kind]
	only    *fyne.Container
	preview *widgets.Sheet
	doubts  *widgets.Paragraph
	remarks *container.Scroll
	// confirm labels the main button for a reading, and says whether that reading will do.
	confirm func(reading) (label string, enabled bool)
}

// showIntake opens the preview under some fields of the caller's, which may be nil. The frame gives the title and the action.
func (t *Tab) showIntake(list *intake, frame shell.Dialog, fields fyne.CanvasObject, confirm func(reading) (string, bool)) *intakeDialog {
	d := &intakeDialog{
		Tab: t, list: list, confirm: confirm, input: widgets.NewMultiLineEntry(t.word("intake.placeholder")),
		source:  widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}),
		columns: widgets.Row(), only: container.NewStack(), preview: widgets.NewSheet(), doubts: widgets.NewParagraph("", widgets.Style{}),
	}
	d.input.Wrapping, d.input.Scroll = fyne.TextWrapOff, container.ScrollBoth
	d.input.OnChanged = func(typed string) {
		if d.fromFile && strings.TrimSpace(typed) == "" {
			return // a stray Enter is no reason to drop the file
		}
		d.fromFile = false
		d.source.SetText("")
		d.take(entries.Parse(typed))
	}
	d.kinds = widgets.NewSegmented([]widgets.Choice[entries.Kind]{
		{Value: entries.Pairs, Label: t.word("intake.pairs")}, {Value: entries.Individuals, Label: t.word("intake.individuals")},
	}, list.kind, func(kind entries.Kind) {
		list.kind = kind
		d.show()
	})
	d.kinds.Hidden = list.into != nil && list.into.Rules.Format.Individual()
	d.remarks = container.NewVScroll(spaced(d.doubts, 0, widgets.Gap, 0))
	d.remarks.SetMinSize(fyne.NewSize(0, 76))

	open := widgets.NewIconButton(t.word("intake.open_file"), theme.FolderOpenIcon(), func() { t.chooseList(d.readFile) })
	left := widgets.Border(container.NewBorder(nil, nil, spaced(open, 0, widgets.Gap/2, 0), nil, d.source), nil, nil, nil, d.input)
	right := widgets.Border(container.NewHBox(container.NewCenter(d.kinds), layout.NewSpacer(), d.only), d.remarks, nil, nil, d.preview)
	halves := beside(left, right, previewShare)
	if fields != nil {
		fields = spaced(fields, 0, 0, widgets.Gap)
	}
	d.roles = container.NewHScroll(d.columns)
	frame.Content = widgets.Border(fields, d.roles, nil, nil, halves)
	d.content = frame.Content
	frame.Size, frame.Confirm = t.roomy(fyne.NewSize(1000, 600)), frame.Title
	frame.OnKey, d.input.OnKey = d.preview.ScrollByPage, d.preview.ScrollByPage
	if frame.Focus == nil {
		frame.Focus = d.input
	}
	frame.OnDrop = func(paths []string) bool {
		if !isList(paths[0]) {
			return false
		}
		t.takeFirst(paths, d.readFile)
		return true
	}
	d.dialog = t.shell.Show(frame)
	d.input.OnSubmitted = func(string) { d.dialog.Submit() }
	d.show()
	return d
}

func (t *Tab) chooseList(chosen func(path string)) {
	t.shell.ChooseFile(t.title("desk.import"), listExtensions(), chosen)
}

func (d *intakeDialog) paste(content string) {
	d.input.SetText(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content))
	d.shell.Focus(d.input)
}

func (d *intakeDialog) readFile(path string) {
	type outcome struct {
		document *entries.Document
		err      error
	}
	shell.StartWaiting(d.shell, filepath.Base(path), func(ctx context.Context, _ func(float64)) (outcome, error) {
		document, err := entries.ReadFile(path)
		return outcome{document, err}, ctx.Err()
	}, func(read outcome) {
		if read.err == nil {
			d.fromFile = true
			d.input.SetText("")
			d.source.SetText(d.shell.Text.With("intake.from_file", text.Args{"Name": filepath.Base(path)}))
		}
		d.take(read.document, read.err)
	})
}

func (d *intakeDialog) take(document *entries.Document, err error) {
	if d.dialog.SetError(err); err != nil {
		return
	}
	d.list.take(document)
	var choosers []fyne.CanvasObject
	for _, sheet := range document.Sheets {
		if len(sheet.Columns) > 1 || len(document.Sheets) > 1 {
			choosers = append(choosers, d.roleChoosers(sheet, len(document.Sheets) > 1)...)
		}
	}
	widgets.Replace(d.columns, choosers...)
	d.show()
}

// roleChoosers gives each of a sheet's columns a menu of what it may hold.
func (d *intakeDialog) roleChoosers(sheet entries.Sheet, named bool) []fyne.CanvasObject {
	const width = 150
	var choices []widgets.Choice[entries.Role]
	for _, role := range []entries.Role{entries.Name, entries.Surname, entries.Seed, entries.Category, entries.Phone, entries.Ignored} {
		choices = append(choices, widgets.Choice[entries.Role]{Value: role, Label: d.word("intake.role_" + text.Key(role))})
	}
	var choosers []fyne.CanvasObject
	for i, column := range sheet.Columns {
		if column.Sample == "" {
			continue
		}
		caption := cmp.Or(column.Header, column.Sample)
		if named {
			caption = sheet.Name + ": " + caption
		}
		chooser := newSelect(choices, column.Role, func(role entries.Role) {
			sheet.Columns[i].Role = role
			d.show()
		})
		caption = widgets.Ellipsize(caption, width, widgets.CaptionSize, fyne.TextStyle{Bold: true})
		choosers = append(choosers, widgets.AtLeast(width, 0, widgets.Pad(4, widgets.NewField(caption, chooser))))
	}
	return choosers
}

func (d *intakeDialog) show() {
	read, words := d.list.read(), d.shell.Text
	d.kinds.Select(d.list.kindRead(read))
	d.showCategories(read.Categories)

	categorised := len(read.Categories) > 0
	rows := previewRows(entrantCount(words, len(read.Entries), read.pairs()), read.Entries, categorised)
	if len(read.Waiting) > 0 {
		rows = append(append(rows, widgets.SheetRow{}), previewRows(words.Count("intake.reserves", len(read.Waiting)), read.Waiting, categorised)...)
	}
	d.preview.SetRows(rows)
	d.showDoubts(read)
	widgets.SetVisible(d.roles, len(d.columns.Objects) > 0)
	d.content.Refresh()
	d.dialog.SetConfirm(d.confirm(read))
}

func previewRows(heading string, list []entries.Entry, categorised bool) []widgets.SheetRow {
	rows := []widgets.SheetRow{headerRow(nameCell(heading))}
	for i, entry := range list {
		row := widgets.SheetRow{Cells: []widgets.SheetCell{numberCell(i + 1)}}
		for _, player := range entry.Players {
			row.Cells = append(row.Cells, nameCell(player))
		}
		if categorised {
			row.Cells = append(row.Cells, noteCell(entry.Category, 130, widgets.Muted))
		}
		rows = append(rows, row)
	}
	return rows
}

func (d *intakeDialog) showCategories(names []string) {
	if len(names) < 2 {
		widgets.Replace(d.only)
		return
	}
	choices := []widgets.Choice[string]{{Label: d.word("intake.a_category_each")}}
	if d.list.into != nil {
		choices[0].Label = d.word("intake.all_categories")
	}
	for _, name := range names {
		choices = append(choices, widgets.Choice[string]{Value: name, Label: name})
	}
	widgets.Replace(d.only, widgets.AtLeast(230, 0, newSelect(choices, d.list.only, func(name string) {
		d.list.only = name
		d.show()
	})))
}

// showDoubts puts headings and reserves last, as they are the least likely to be a mistake.
func (d *intakeDialog) showDoubts(read reading) {
	const mostShown = 50
	words, tone := d.shell.Text, widgets.Muted
	var lines, headings []string
	for _, doubt := range read.Doubts {
		line := words.Say(doubt)
		if len(d.list.document.Sheets) > 1 {
			line = text.Dotted(doubt.Sheet, line)
		}
		if doubt.Reason == entries.Heading || doubt.Reason == entries.WaitingList {
			headings = append(headings, line)
		} else {
			lines, tone = append(lines, line), widgets.Warning
		}
	}
	if read.entered > 0 {
		lines = slices.Insert(lines, 0, words.Count("intake.already_entered", read.entered))
	}
	if lines = append(lines, headings...); len(lines) > mostShown {
		lines = append(lines[:mostShown], words.Count("desk.and_more", len(lines)-mostShown))
	}
	d.doubts.Set(strings.Join(lines, "\n"), tone)
	widgets.SetVisible(d.remarks, len(lines) > 0)
}
