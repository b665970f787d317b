package editor

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/widgets"
)

// importDialog previews a plan: what is new and changed, each situation's grid, and the remarks.
type importDialog struct {
	tab    *Tab
	dialog *shell.OpenDialog
	plan   *library.Plan

	summary, name      *widgets.Text
	list               *widgets.List
	grid               *widgets.RangeGrid
	legend             *widgets.Legend
	failures, cautions *widgets.Paragraph
	remarksArea        fyne.CanvasObject
	update             *widgets.Check
}

var statusOrder = []library.Status{library.Changed, library.Added, library.Unchanged}

// showImport opens the dialog, which waits for setPlan. Options, if any, stand at its top.
func (t *Tab) showImport(title string, options fyne.CanvasObject) *importDialog {
	d := &importDialog{
		tab: t, plan: &library.Plan{}, grid: widgets.NewRangeGrid(), legend: widgets.NewLegend(t.shell.Text),
		summary: widgets.NewText("", widgets.Style{Bold: true}), name: widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}),
		failures: widgets.NewParagraph("", widgets.Style{}), cautions: widgets.NewParagraph("", widgets.Style{}),
	}
	d.update = widgets.NewCheck(t.say("editor.update_changed"), false, func(bool) { d.refreshButton() })
	d.list = widgets.NewList(func() int { return len(d.plan.Items) }, newImportRow, d.fillRow)
	d.list.OnSelected = d.preview
	d.remarksArea = widgets.PadAbove(widgets.AtLeast(0, 104, container.NewVScroll(widgets.Pad(4, widgets.Column(d.failures, d.cautions)))))

	top := widgets.Column(d.summary)
	if options != nil {
		top = widgets.Column(options, d.summary)
	}
	chart := container.NewBorder(d.name, steady(d.legend), nil, nil, d.grid)
	d.dialog = t.shell.Show(shell.Dialog{
		Title: title, Size: fyne.NewSize(960, 660), Confirm: t.say("editor.import"), OnConfirm: d.carryOut, Extra: []fyne.CanvasObject{d.update},
		Content: container.NewBorder(padBelow(top), d.remarksArea, nil, nil, container.New(sideBySide{share: 0.48, least: 340, most: 480, atEnd: true}, chart, d.list)),
	})
	d.refreshButton()
	return d
}

func newImportRow() fyne.CanvasObject {
	status := widgets.NewText("", widgets.Style{Size: widgets.CaptionSize, Bold: true})
	return widgets.Pad(4, container.NewBorder(nil, nil, widgets.AtLeast(84, 0, status), nil, widgets.NewText("", widgets.Style{Size: 12, Truncate: true})))
}

func (d *importDialog) fillRow(index widget.ListItemID, object fyne.CanvasObject) {
	item, parts := d.plan.Items[index], object.(*fyne.Container).Objects[0].(*fyne.Container).Objects
	tones := map[library.Status]widgets.Tone{library.Added: widgets.Accent, library.Changed: widgets.Warning, library.Unchanged: widgets.Muted}
	parts[0].(*widgets.Text).SetText(item.File.Situation.Label())
	parts[1].(*fyne.Container).Objects[0].(*widgets.Text).Set(d.tab.shell.Text.Say(item.Status), tones[item.Status])
}

// preview draws a situation. Where it would replace another, the hands that change are outlined.
func (d *importDialog) preview(index widget.ListItemID) {
	item := d.plan.Items[index]
	arriving, name := item.File.Situation, item.File.Situation.Category+" › "+item.File.Situation.Label()
	if item.Status == library.Changed {
		change := d.tab.say("editor.details_change")
		if hands := showOutlined(d.grid, arriving, item.Base.Situation); hands > 0 {
			change = d.tab.shell.Text.Count("editor.hands_change", hands)
		}
		name = change + " · " + name
	} else {
		d.grid.ShowSituation(arriving)
	}
	d.name.SetText(name)
	d.legend.ShowTotals(arriving)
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
	d.showRemarks()
	widgets.SetVisible(d.update, plan.Count(library.Changed) > 0)
	// Where updating is all there is to do, the main button says so instead of being greyed.
	d.update.SetChecked(plan.Count(library.Changed) > 0 && plan.Count(library.Added) == 0)
	d.list.UnselectAll()
	d.list.Refresh()
	d.list.Select(0)
	d.refreshButton()
	d.dialog.SetError(nil)
}

func (d *importDialog) showRemarks() {
	words := d.tab.shell.Text
	lines := func(wantErrors bool) (worded []string) {
		remarks := slices.DeleteFunc(slices.Clone(d.plan.Remarks), func(remark library.Remark) bool { return remark.IsError() != wantErrors })
		for _, remark := range remarks[:min(len(remarks), mostListed)] {
			worded = append(worded, wordRemark(words, remark))
		}
		if more := len(remarks) - mostListed; more > 0 {
			worded = append(worded, words.Count("editor.more_remarks", more))
		}
		return worded
	}
	failures := lines(true)
	if len(failures) > 0 {
		failures = slices.Insert(failures, 0, words.Text("editor.left_out"))
	}
	d.failures.Set(strings.Join(failures, "\n"), widgets.Danger)
	d.cautions.Set(strings.Join(lines(false), "\n"), widgets.Warning)
	widgets.SetVisible(d.remarksArea, len(d.plan.Remarks) > 0)
}

func wordRemark(words text.Translator, remark library.Remark) string {
	switch {
	case remark.Err != nil:
		return words.Error(remark.Err)
	case remark.Caution.Doubt != "":
		return words.Say(remark.Caution)
	default:
		return fmt.Sprintf("%s:%d  %s", filepath.Base(remark.Path), remark.Problem.Line, words.Say(remark.Problem))
	}
}

func (d *importDialog) refreshButton() {
	verb, count := text.Key("editor.import"), d.plan.Count(library.Added)
	if d.update.Checked {
		if count == 0 {
			verb = "editor.update"
		}
		count += d.plan.Count(library.Changed)
	}
	d.dialog.SetConfirm(d.tab.say(verb)+" "+strconv.Itoa(count), count > 0)
}

func (d *importDialog) carryOut() error {
	t, plan, update := d.tab, d.plan, d.update.Checked
	work := func(ctx context.Context, report func(float64)) ([]library.Entry, error) {
		return t.Library.Import(ctx, plan, library.ImportOptions{Update: update, Progress: func(done, total int) { report(float64(done) / float64(total)) }})
	}
	shell.StartWaiting(t.shell, t.say("editor.importing"), work, func(saved []library.Entry) {
		t.openFirst(saved)
		t.shell.Toast(t.shell.Text.Count("editor.imported", len(saved)))
	})
	return nil
}

// showSolverImport previews a solver's files, and groups them again whenever an option changes.
func (t *Tab) showSolverImport(title string, folder *library.SolverFolder) {
	var dialog *importDialog
	var job shell.Job
	options := folder.Suggested()
	regroup := func() {
		chosen := options
		dialog.dialog.SetConfirm(t.say("editor.import"), false)
		work := func(context.Context) (*library.Plan, error) { return t.Library.Preview(folder.Batch(chosen)), nil }
		shell.Start(t.shell, &job, work, func(plan *library.Plan, _ error) { dialog.setPlan(plan) })
	}
	cumulative := widgets.NewCheck(t.say("editor.cumulative"), false, func(checked bool) {
		options.Cumulative = checked
		regroup()
	})
	cumulative.Checked = options.Cumulative
	controls := widgets.Row(cumulative, layout.NewSpacer())
	if folder.IsNumbered() {
		var sizes []widgets.Choice[int]
		for players := 2; players <= 9; players++ {
			sizes = append(sizes, widgets.Choice[int]{Value: players, Label: strconv.Itoa(players)})
		}
		controls.Add(widgets.NewCaption(t.say("editor.players")))
		controls.Add(widgets.NewSegmented(sizes, options.Players, func(players int) {
			options.Players = players
			regroup()
		}))
	}
	dialog = t.showImport(title, controls)
	regroup()
}
