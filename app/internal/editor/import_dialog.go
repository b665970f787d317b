package editor

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// importDialog previews a plan: what is new and changed, each situation's grid, and the remarks.
type importDialog struct {
	tab    *Tab
	dialog *shell.OpenDialog
	plan   *library.Plan

	summary, outcome *widgets.Text
	items            *picker[library.Item]
	preview          *preview
	remarks          *remarkList
	addOnly          *widgets.Button
}

var (
	statusOrder = []library.Status{library.Changed, library.Added, library.Unchanged}
	statusTones = map[library.Status]widgets.Tone{library.Added: widgets.Accent, library.Changed: widgets.Warning, library.Unchanged: widgets.Muted}
)

// showImport opens the dialog, which waits for setPlan. Options, if any, stand at its top.
func (t *Tab) showImport(title string, options fyne.CanvasObject) *importDialog {
	d := &importDialog{
		tab: t, plan: &library.Plan{}, preview: newPreview(t.shell.Text),
		summary: widgets.NewText("", widgets.Style{Bold: true}), outcome: widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted}),
		remarks: newRemarkList(t.shell.Text),
	}
	d.items = newPicker(t, d.describe, d.show)
	d.addOnly = widgets.NewButton("", func() {
		d.dialog.Close()
		d.carryOut(false)
	})
	d.addOnly.Hide()
	d.items.query.OnKey = d.typedKey

	content := d.preview.beside(widgets.Border(padBelow(d.summary), d.remarks.content, nil, nil, d.items.content))
	if options != nil {
		content = widgets.Border(padBelow(options), nil, nil, nil, content)
	}
	d.dialog = t.shell.Show(shell.Dialog{
		Title: title, Size: t.roomy(1040, 660), Content: content, Extra: []fyne.CanvasObject{d.addOnly, d.outcome},
		Focus: d.items.query, OnKey: d.typedKey, Confirm: t.say("editor.import"),
		OnConfirm: func() error {
			d.carryOut(true)
			return nil
		},
	})
	return d
}

func (d *importDialog) typedKey(key fyne.KeyName) bool {
	return d.items.step(key) || widgets.ScrollByPage(d.remarks.scroll, key)
}

func (d *importDialog) describe(item library.Item) (widgets.ListRow, *ranges.Situation) {
	situation := item.File.Situation
	return widgets.ListRow{Title: situation.Label(), Detail: situation.Category, Figure: d.tab.shell.Text.Say(item.Status), Tone: statusTones[item.Status]}, situation
}

func (d *importDialog) show(item *library.Item) {
	switch {
	case item == nil:
		d.preview.clear()
	case item.Status == library.Changed:
		d.preview.show(item.File.Situation, item.Base.Situation)
	default:
		d.preview.show(item.File.Situation, nil)
	}
}

func (d *importDialog) setPlan(plan *library.Plan) {
	words := d.tab.shell.Text
	d.plan = plan
	slices.SortStableFunc(plan.Items, func(a, b library.Item) int {
		return cmp.Compare(slices.Index(statusOrder, a.Status), slices.Index(statusOrder, b.Status))
	})
	d.summary.SetText(strings.Join([]string{
		words.Count("editor.count_new", plan.Count(library.Added)), words.Count("editor.count_changed", plan.Count(library.Changed)),
		words.Count("editor.count_unchanged", plan.Count(library.Unchanged)),
	}, "  ·  "))
	d.remarks.show(plan.Remarks)
	d.items.set(plan.Items)
	d.refreshButtons()
	d.dialog.SetError(nil)
}

// refreshButtons has the main button say all that it will do, since pressing it is the consent to replace files.
func (d *importDialog) refreshButtons() {
	words, added, changed := d.tab.shell.Text, d.plan.Count(library.Added), d.plan.Count(library.Changed)
	label, outcome := words.Text("editor.import"), ""
	switch {
	case added > 0 && changed > 0:
		label, outcome = words.CountWith("editor.add_and_update", added, text.Args{"Changed": strconv.Itoa(changed)}), words.Text("editor.old_to_trash")
	case changed > 0:
		label, outcome = words.Count("editor.update_count", changed), words.Text("editor.old_to_trash")
	case added > 0:
		label = words.Count("editor.import_count", added)
	case len(d.plan.Items) > 0:
		outcome = words.Text("editor.up_to_date")
	}
	d.outcome.SetText(outcome)
	d.addOnly.SetText(words.Count("editor.add_only", added))
	widgets.SetVisible(d.addOnly, added > 0 && changed > 0)
	d.dialog.SetConfirm(label, added+changed > 0)
}

func (d *importDialog) carryOut(update bool) {
	t, plan := d.tab, d.plan
	work := func(ctx context.Context, report func(float64)) ([]library.Entry, error) {
		return t.Library.Import(ctx, plan, library.ImportOptions{Update: update, Progress: func(done, total int) { report(float64(done) / float64(total)) }})
	}
	shell.StartWaiting(t.shell, t.say("editor.importing"), work, func(saved []library.Entry) {
		t.openFirst(saved)
		outcome := text.Key("editor.imported")
		if plan.Count(library.Added) == 0 {
			outcome = "editor.updated"
		}
		t.offerUndo(t.shell.Text.Count(outcome, len(saved)), func() { t.revertImport(plan) })
	})
}

func (t *Tab) revertImport(plan *library.Plan) {
	work := func(context.Context, func(float64)) (struct{}, error) { return struct{}{}, t.Library.Revert(plan) }
	shell.StartWaiting(t.shell, t.say("common.undo"), work, func(struct{}) { t.shell.Toast(t.say("editor.import_undone")) })
}
