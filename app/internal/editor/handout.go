package editor

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/export"
	"trebol/data/library"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
	"trebol/widgets"
)

func (t *Tab) exportOptions(title string) export.Options {
	return export.Options{Text: t.shell.Text, ColourBlind: t.shell.Settings.Preferences().ColourBlind, Title: title}
}

// writeOut asks where to put a file, and writes it in the background.
func (t *Tab) writeOut(title, suggestedName string, write func(ctx context.Context, path string) error) {
	t.shell.ChooseTarget(title, suggestedName, func(path string) {
		work := func(ctx context.Context, _ func(float64)) (string, error) {
			return filepath.Base(path), write(ctx, path)
		}
		shell.StartWaiting(t.shell, title, work, func(name string) { t.shell.Toast(t.shell.Text.With("editor.written", text.Args{"Name": name})) })
	})
}

func (t *Tab) exportChart() {
	situation, options := t.work.current.file.Situation, t.exportOptions("")
	t.writeOut(t.say("editor.png_title"), library.FileName(situation.ID)+".png", func(_ context.Context, path string) error {
		return export.ChartPNG(path, situation, options)
	})
}

func (t *Tab) exportBooklet() {
	t.chooseSet("editor.pdf_title", "editor.pdf_text", func(name string, files []*rangefile.File) {
		situations, options := make([]*ranges.Situation, len(files)), t.exportOptions(name)
		for i, file := range files {
			situations[i] = file.Situation
		}
		t.writeOut(t.say("editor.pdf_title"), name+".pdf", func(ctx context.Context, path string) error {
			return export.BookletPDF(ctx, path, situations, options)
		})
	})
}

func (t *Tab) exportHandout() {
	t.chooseSet("editor.zip_title", "editor.zip_text", func(name string, files []*rangefile.File) {
		t.writeOut(t.say("editor.zip_title"), name+".zip", func(_ context.Context, path string) error { return library.WriteHandout(path, files) })
	})
}

// chooseSet asks which situations to hand out, and under what name. They go as they are on the screen, saved or not.
func (t *Tab) chooseSet(title, explanation text.Key, chosen func(name string, files []*rangefile.File)) {
	name, suggested := widgets.NewEntry(""), ""
	picker := t.newScopePicker(t.handoutScopes(), func(set scope) {
		if name.Text == suggested {
			suggested = set.name
			name.SetText(suggested)
		}
	})
	if picker == nil {
		return
	}
	nameField := widgets.NewField(t.say("editor.set_name"), name)
	dialog := t.shell.Show(shell.Dialog{
		Title: t.say(title), Confirm: t.say("editor.export"), Focus: name, Size: fyne.NewSize(560, 0),
		Content: widgets.Column(widgets.NewParagraph(t.say(explanation), widgets.Style{Tone: widgets.Muted}), picker.content, nameField),
		OnConfirm: func() error {
			if strings.TrimSpace(name.Text) == "" {
				nameField.SetError(t.say("editor.required"))
				return shell.ErrStayOpen
			}
			if len(picker.chosen.entries) == 0 {
				return shell.ErrStayOpen // the picker says that they are all broken
			}
			chosen(strings.TrimSpace(name.Text), t.filesOf(picker.chosen.entries))
			return nil
		},
	})
	name.OnSubmitted = func(string) { dialog.Submit() }
	name.SelectAll()
}

// handoutScopes adds to the library's sets a current situation that is new, or a file from elsewhere.
func (t *Tab) handoutScopes() []scope {
	scopes, current := t.scopes(), t.work.current
	if !slices.Contains(t.work.loose(), current) {
		return scopes
	}
	entry := library.Entry{File: current.file, Situation: current.file.Situation, Problems: current.file.Problems, Err: current.unreadable}
	beforeWholeLibrary := max(len(scopes)-1, 0)
	return slices.Insert(scopes, beforeWholeLibrary, scope{t.say("editor.scope_this"), current.label(), []library.Entry{entry}})
}

func (t *Tab) filesOf(entries []library.Entry) []*rangefile.File {
	files := make([]*rangefile.File, len(entries))
	for i, entry := range entries {
		files[i] = entry.File
		if open := t.work.at(entry.Path); entry.Path != "" && open != nil && open.file.Problems.Errors() == 0 {
			files[i] = open.file
		}
	}
	return files
}
