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
	"trebol/engine/rangefile"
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
	// before is the situation that takes the text: the current one, or blank.
	before, blank *ranges.Situation

	section int
	reading *notation.Reading

	sections *fyne.Container
	entry    *widgets.RangeEntry
	field    *widgets.Field
	mend     *widgets.Button
	keep     *widgets.Check
	preview  *preview
}

func (t *Tab) pasteClipboard() {
	t.showPaste(t.say("editor.paste_title"), fyne.CurrentApp().Clipboard().Content(), t.say("editor.new_situation"))
}

// showPaste previews text for the current situation, or for a new one with a given title.
func (t *Tab) showPaste(dialogTitle, content, newTitle string) {
	d := &pasteDialog{
		tab: t, blank: versionOf(rangefile.New(&ranges.Situation{Title: newTitle}), nil).situation, preview: newPreview(t.shell.Text),
		sections: container.NewStack(), mend: widgets.NewButton("", nil), entry: widgets.NewRangeEntry("22+, A2s+, KTo+, AQo:0.5"),
	}
	d.entry.OnKey = func(key fyne.KeyName) bool { return widgets.IsEnter(key) && t.shell.DialogKey(key) }
	d.field = widgets.NewField(t.say("editor.range_text"), widgets.AtLeast(0, 170, d.entry))
	d.keep = widgets.NewCheck(t.say("editor.keep_the_rest"), false, func(bool) { d.refresh() })
	targets, names := []*ranges.Situation{d.blank}, []string{t.say("editor.new_situation")}
	if current := t.work.current; current != nil && current.isPaintable() {
		targets, names = slices.Insert(targets, 0, current.situation), slices.Insert(names, 0, t.say("editor.scope_this"))
	}
	target := chipChoice(names, 0, func(index int) {
		d.aimAt(targets[index])
		d.refresh()
	})
	d.aimAt(targets[0])
	form := widgets.Column(
		widgets.NewField(t.say("editor.into_situation"), target), widgets.NewField(t.say("editor.into_section"), d.sections),
		d.keep, d.field, container.NewHBox(d.mend),
	)
	d.dialog = t.shell.Show(shell.Dialog{
		Title: dialogTitle, Size: t.roomy(1000, 640), Confirm: t.say("editor.paste"), Focus: d.entry,
		Content: d.preview.beside(container.NewVScroll(form)), OnConfirm: d.confirm,
	})
	if !d.entry.FillRange(content) {
		d.entry.SetPlaceHolder(t.say("editor.too_long_to_show"))
	}
	d.entry.OnChanged = d.read
	d.read(content)
}

func (d *pasteDialog) aimAt(situation *ranges.Situation) {
	d.before, d.section = situation, 0
	if situation != d.blank {
		d.section = d.tab.brush.section
	}
	widgets.SetVisible(d.keep, situation != d.blank)
	widgets.Replace(d.sections, chipChoice(d.tab.playNames(situation), d.section, func(section int) {
		d.section = section
		d.refresh()
	}))
}

func (d *pasteDialog) confirm() error {
	t := d.tab
	if d.before == d.blank {
		d.dialog.Close() // first, so that the new title gets the keyboard
		t.createTitled(d.blank.Title)
	}
	t.change(singleStep, d.apply)
	return nil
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
	d.refresh()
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

func (d *pasteDialog) refresh() {
	after := d.before.Clone()
	d.apply(after)
	d.preview.show(after, nil)
	d.dialog.SetConfirm(d.tab.say("editor.paste"), d.reading != nil)
}
