package editor

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// revision is a change of details for many situations. What is blank stays as it is.
type revision struct {
	category, position  string
	addTags, removeTags []string
	benchmark           time.Duration
}

func (r revision) apply(situation *ranges.Situation) {
	situation.Category, situation.Position = cmp.Or(r.category, situation.Category), cmp.Or(r.position, situation.Position)
	situation.BenchmarkTime = cmp.Or(r.benchmark, situation.BenchmarkTime)
	among := func(tags []string, tag string) bool {
		return slices.ContainsFunc(tags, func(other string) bool { return strings.EqualFold(tag, other) })
	}
	situation.Tags = slices.DeleteFunc(situation.Tags, func(tag string) bool { return among(r.removeTags, tag) })
	for _, tag := range r.addTags {
		if !among(situation.Tags, tag) {
			situation.Tags = append(situation.Tags, tag)
		}
	}
}

// edits returns the files that the revision changes.
func (r revision) edits(entries []library.Entry) []library.Edit {
	var edits []library.Edit
	for _, entry := range entries {
		situation := entry.Situation.Clone()
		r.apply(situation)
		if file := entry.File.With(situation); file.Text != entry.File.With(entry.Situation).Text {
			edits = append(edits, library.Edit{Path: entry.Path, Base: entry.File, File: file})
		}
	}
	return edits
}

func (t *Tab) showChangeMany() {
	picker := t.newScopePicker(func(scope) {})
	if picker == nil {
		return
	}
	var dialog *shell.OpenDialog
	input := func(caption text.Key) (*widgets.Entry, *widgets.Field) {
		entry := widgets.NewEntry(t.say("editor.leave_as_is"))
		entry.OnSubmitted = func(string) { dialog.Submit() }
		return entry, widgets.NewField(t.say(caption), entry)
	}
	category, categoryField := input("editor.field_category")
	position, positionField := input("editor.field_position")
	benchmark, benchmarkField := input("editor.field_benchmark")
	add, addField := input("editor.add_tags")
	remove, removeField := input("editor.remove_tags")
	dialog = t.shell.Show(shell.Dialog{
		Title: t.say("editor.change_many_title"), Confirm: t.say("editor.apply"), Focus: category, Size: fyne.NewSize(560, 0),
		Content: widgets.Column(picker.content, categoryField,
			container.NewGridWithColumns(2, positionField, benchmarkField), container.NewGridWithColumns(2, addField, removeField)),
		OnConfirm: func() error {
			wanted := revision{
				category: strings.TrimSpace(category.Text), position: strings.TrimSpace(position.Text),
				addTags: parseTags(add.Text), removeTags: parseTags(remove.Text), benchmark: parseSeconds(benchmark.Text),
			}
			if wanted.benchmark == 0 && strings.TrimSpace(benchmark.Text) != "" {
				benchmarkField.SetError(t.say("editor.bad_seconds"))
				return shell.ErrStayOpen
			}
			t.revise(picker.chosen.entries, wanted)
			return nil
		},
	})
}

// revise saves a revision to the files. One with unsaved edits takes it as another of them.
func (t *Tab) revise(entries []library.Entry, wanted revision) {
	var unsaved []*document
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry library.Entry) bool {
		open := t.work.at(entry.Path)
		if open == nil || !open.isDirty() {
			return false
		}
		open.change(singleStep, wanted.apply)
		unsaved = append(unsaved, open)
		return true
	})
	t.edited()
	t.saveMany(func() []library.Edit { return wanted.edits(entries) }, func(reverse []library.Edit) {
		t.shell.ToastWithAction(t.shell.Text.Count("editor.changed_many", len(reverse)+len(unsaved)), t.say("common.undo"), func() {
			for _, open := range unsaved {
				open.undo()
			}
			t.saveMany(func() []library.Edit { return reverse }, func([]library.Edit) { t.edited() })
		})
	})
}

// saveMany works out and saves edits in the background, and gives done the edits that would reverse them.
func (t *Tab) saveMany(prepare func() []library.Edit, done func(reverse []library.Edit)) {
	const atOnce = 50
	work := func(ctx context.Context, report func(float64)) ([]library.Edit, error) {
		var reverse []library.Edit
		edits := prepare()
		for some := range slices.Chunk(edits, atOnce) {
			if ctx.Err() != nil {
				break // what is done stays done, and can be undone
			}
			saved, err := t.Library.Save(some...)
			if err != nil {
				return nil, err
			}
			for i, entry := range saved {
				reverse = append(reverse, library.Edit{Path: entry.Path, Base: entry.File, File: some[i].Base})
			}
			report(float64(len(reverse)) / float64(len(edits)))
		}
		return reverse, nil
	}
	shell.StartWaiting(t.shell, t.say("editor.change_many_title"), work, func(reverse []library.Edit) {
		t.ifOpen(t.opened)()
		done(reverse)
	})
}
