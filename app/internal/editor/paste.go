package editor

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/notation"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// pour puts a range into a section. Other sections give way where a hand would sum above 1.
func pour(situation *ranges.Situation, section int, grid ranges.Grid, keepsTheRest bool) {
	for class := range cards.Class(cards.NumClasses) {
		if grid[class] > 0 {
			situation.Paint(class, section, grid[class])
		} else if !keepsTheRest {
			situation.Sections[section].Hands[class] = 0
		}
	}
}

// pasteDialog reads another tool's text into a section, and previews the outcome.
type pasteDialog struct {
	tab    *Tab
	dialog *shell.OpenDialog
	before *ranges.Situation

	section int
	reading *notation.Reading

	entry  *widgets.RangeEntry
	field  *widgets.Field
	mend   *widgets.Button
	keep   *widgets.Check
	grid   *widgets.RangeGrid
	legend *widgets.Legend
}

// showPaste previews text for the current situation, or for a new one if that cannot be painted.
func (t *Tab) showPaste(content string) {
	if t.work.current == nil || !t.work.current.isPaintable() {
		t.create()
	}
	d := &pasteDialog{
		tab: t, before: t.work.current.situation, section: t.brush.section, mend: widgets.NewButton("", nil),
		entry: widgets.NewRangeEntry("22+, A2s+, KTo+, AQo:0.5"), grid: widgets.NewRangeGrid(), legend: widgets.NewLegend(t.shell.Text),
	}
	d.entry.OnKey = func(key fyne.KeyName) bool {
		return widgets.IsEnter(key) && t.shell.DialogKey(key)
	}
	d.field = widgets.NewField("", widgets.AtLeast(0, 190, d.entry))
	d.keep = widgets.NewCheck(t.say("editor.keep_the_rest"), false, func(bool) { d.preview() })
	sections := chipChoice(t.playNames(d.before), d.section, func(section int) {
		d.section = section
		d.preview()
	})
	form := widgets.Column(widgets.NewField(t.say("editor.into_section"), sections), d.keep, d.field, container.NewHBox(d.mend))
	chart := container.NewBorder(nil, steady(d.legend), nil, nil, d.grid)
	d.dialog = t.shell.Show(shell.Dialog{
		Title: t.say("editor.paste_title"), Size: fyne.NewSize(940, 600), Confirm: t.say("editor.paste"), Focus: d.entry,
		Content: container.New(sideBySide{share: 0.48, least: 340, most: 480, atEnd: true}, chart, container.NewVScroll(form)),
		OnConfirm: func() error {
			t.change(singleStep, d.apply)
			return nil
		},
	})
	if !d.entry.FillRange(content) {
		d.entry.SetPlaceHolder(t.say("editor.too_long_to_show"))
	}
	d.entry.OnChanged = d.read
	d.read(content)
}

func (t *Tab) playNames(situation *ranges.Situation) []string {
	var names []string
	for _, play := range playsOf(situation) {
		names = append(names, t.shell.Text.Say(play))
	}
	return names
}

// chipChoice chooses one of any number of names, which wrap onto further rows.
func chipChoice(names []string, selected int, chosen func(int)) *fyne.Container {
	chips := widgets.Flow()
	for i, name := range names {
		chip := widgets.NewChip(name, func() {
			for j, other := range chips.Objects {
				other.(*widgets.Chip).SetSelected(i == j)
			}
			chosen(i)
		})
		chip.Selected = i == selected
		chips.Add(chip)
	}
	return chips
}

func (d *pasteDialog) apply(situation *ranges.Situation) {
	if d.reading != nil && d.section < len(situation.Sections) {
		pour(situation, d.section, d.reading.Range.Grid(), d.keep.Checked)
	}
}

func (d *pasteDialog) read(content string) {
	words := d.tab.shell.Text
	reading, err := notation.Parse(content)
	failure, _ := errors.AsType[notation.ParseError](err)
	problems := failure.Problems
	switch d.reading = reading; {
	case err != nil:
		d.field.SetError(words.Error(err))
	case strings.TrimSpace(content) == "":
		d.reading = nil
		d.field.SetMessage(words.Text("editor.paste_hint"), widgets.Muted)
	default:
		lines, tone := []string{words.With("editor.read_as", text.Args{"Dialect": words.Say(reading.Dialect), "Combos": words.Short(reading.Range.Combos(), 1)})}, widgets.Accent
		for _, warning := range reading.Warnings {
			lines, tone = append(lines, words.Say(warning)), widgets.Warning
		}
		problems = reading.Warnings
		d.field.SetMessage(strings.Join(lines, "\n"), tone)
	}
	d.offerMend(problems)
	d.preview()
}

// offerMend offers the first replacement that a problem suggests.
func (d *pasteDialog) offerMend(problems []notation.Problem) {
	index := slices.IndexFunc(problems, func(problem notation.Problem) bool {
		return problem.Suggestion != "" && strings.Contains(d.entry.Text, problem.Item)
	})
	widgets.SetVisible(d.mend, index >= 0)
	if index >= 0 {
		problem := problems[index]
		d.mend.SetText(d.tab.shell.Text.With("editor.use_instead", text.Args{"Text": problem.Suggestion}))
		d.mend.OnTapped = func() { d.entry.SetText(strings.Replace(d.entry.Text, problem.Item, problem.Suggestion, 1)) }
	}
}

func (d *pasteDialog) preview() {
	after := d.before.Clone()
	d.apply(after)
	d.grid.ShowSituation(after)
	d.legend.ShowTotals(after)
	d.dialog.SetConfirm(d.tab.say("editor.paste"), d.reading != nil)
}
