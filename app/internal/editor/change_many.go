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
	picker := t.newScopePicker(t.scopes(), func(scope) {})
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
	t.offerCategories(category)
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

// renameCategory gives all the situations of a category another. Those with errors cannot be saved, so they stay.
func (t *Tab) renameCategory(category string) {
	t.askForName("editor.rename_category_title", "editor.field_category", category, func(name string) {
		members := t.shelf.where(func(entry library.Entry) bool { return entry.Situation.Category == category && !entry.IsBroken() })
		t.revise(members, revision{category: name})
	})
}

// revise saves a revision to the files. One with unsaved edits takes it as another of them.
func (t *Tab) revise(entries []library.Entry, wanted revision) {
	unsaved := map[*document]*ranges.Situation{} // each with its details from before
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry library.Entry) bool {
		open := t.work.at(entry.Path)
		if open == nil || !open.isDirty() {
			return false
		}
		before := open.version
		if open.change(singleStep, wanted.apply); open.file != before.file {
			unsaved[open] = before.situation
		}
		return true
	})
	t.edited()
	t.saveMany(func() []library.Edit { return wanted.edits(entries) }, func(reverse []library.Edit) {
		if len(reverse)+len(unsaved) == 0 {
			t.shell.Notice(t.say("editor.nothing_changed"))
			return
		}
		t.offerUndo(t.shell.Text.Count("editor.changed_many", len(reverse)+len(unsaved)), func() {
			for open, old := range unsaved {
				open.change(singleStep, func(s *ranges.Situation) {
					s.Category, s.Position, s.BenchmarkTime, s.Tags = old.Category, old.Position, old.BenchmarkTime, old.Tags
				})
			}
			t.saveMany(func() []library.Edit { return reverse }, func([]library.Edit) {
				t.edited()
				t.shell.Toast(t.say("editor.change_undone"))
			})
		})
	})
}

// saveMany works out and saves edits in the background, and gives done the edits that would reverse them.
// After Cancel or a failure, what is done stays done and can be undone.
func (t *Tab) saveMany(prepare func() []library.Edit, done func(reverse []library.Edit)) {
	const atOnce = 50
	var failure error
	work := func(ctx context.Context, report func(float64)) (reverse []library.Edit, _ error) {
		edits := prepare()
		for some := range slices.Chunk(edits, atOnce) {
			if ctx.Err() != nil || failure != nil {
				break
			}
			var saved []library.Entry
			saved, failure = t.Library.Save(some...)
			for i, entry := range saved {
				reverse = append(reverse, library.Edit{Path: entry.Path, Base: entry.File, File: some[i].Base})
			}
			report(float64(len(reverse)) / float64(len(edits)))
		}
		return reverse, nil
	}
	shell.StartWaiting(t.shell, t.say("editor.change_many_title"), work, func(reverse []library.Edit) {
		t.ifOpen(t.opened)()
		if failure == nil || len(reverse) > 0 {
			done(reverse)
		}
		if failure != nil {
			t.shell.Fail(failure)
		}
	})
}
