package desk

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// setupDialog weighs the formats for the entrants, courts and hours at hand, and takes the chosen one's options.
type setupDialog struct {
	*Tab
	*setup

	dialog  *shell.OpenDialog
	formats *widgets.Sheet
	summary *widgets.Paragraph
	warning *widgets.Paragraph
	topTwo  *widgets.Button
	options *fyne.Container
	scroll  *container.Scroll
	kinds   *widgets.Select
	// optionsFor is the format whose options are on view.
	optionsFor tournament.Format
	// fixed and optional hold the number fields outside and among the options.
	fixed, optional []*numberField
}

// showSetup opens the dialog. Apply gets the rules, and the dialog to close once they are taken.
func (t *Tab) showSetup(choice *setup, frame shell.Dialog, apply func(rules tournament.Rules, dialog *shell.OpenDialog) error) {
	d := &setupDialog{
		Tab: t, setup: choice, formats: widgets.NewSheet(), options: widgets.Column(),
		summary: widgets.NewParagraph("", widgets.Style{Bold: true}), warning: widgets.NewParagraph("", widgets.Style{}),
	}
	d.topTwo = widgets.NewButton(t.word("setup.top_two"), func() {
		d.rules.Top, d.rules.BestNext, d.optionsFor = 2, 0, ""
		d.choose(d.rules.Format)
	})
	if choice.entrants == 0 {
		choice.entrants = 16 // something to weigh the formats by until the desk says how many it expects
	}
	occasion := container.NewGridWithColumns(3,
		d.number("setup.entrants", &choice.entrants, nil), d.number("setup.courts", &choice.rules.Courts, nil), d.hours())
	d.fixed, d.optional = d.optional, nil
	d.fixed[1].entry.PlaceHolder = t.word("setup.no_limit")

	verdict := container.NewBorder(nil, nil, nil, container.NewCenter(d.topTwo), container.NewVBox(d.summary, d.warning))
	left := widgets.Border(spaced(occasion, 0, 0, widgets.Gap), widgets.AtLeast(0, 84, verdict), nil, nil, d.formats)
	d.scroll = container.NewVScroll(spaced(d.options, 0, 1.5*widgets.Gap, 0))
	right := widgets.AtLeast(400, 0, d.scroll)
	frame.Content, frame.Size = widgets.Border(nil, nil, nil, spaced(right, 2*widgets.Gap, 0, 0), left), t.roomy(fyne.NewSize(1080, 610))
	frame.OnConfirm = func() error {
		chosen := d.chosen()
		if wrong, ok := errors.AsType[pairsError](chosen.Refusal); ok {
			return wrong
		}
		if d.mistyped() {
			return shell.ErrStayOpen
		}
		return apply(chosen.Rules, d.dialog)
	}
	frame.OnKey = d.takeKey
	d.dialog = t.shell.Show(frame)
	d.show()
}

// takeKey walks the formats with the up and down arrows, and scrolls the options by the page.
func (d *setupDialog) takeKey(key fyne.KeyName) bool {
	if widgets.Downwards(key) == 0 {
		return widgets.ScrollByPage(d.scroll, key)
	}
	suggestions, at := d.weigh()
	d.choose(suggestions[min(max(at+widgets.Downwards(key), 0), len(suggestions)-1)].Rules.Format)
	return true
}

func (d *setupDialog) choose(format tournament.Format) {
	if focused := d.shell.Window.Canvas().Focused(); !slices.ContainsFunc(d.fixed, func(f *numberField) bool { return fyne.Focusable(f.entry) == focused }) {
		d.shell.Window.Canvas().Unfocus() // the options are about to be replaced, and one that has gone would keep the keys
	}
	d.rules.Format = format
	d.show()
}

func (d *setupDialog) show() {
	words := d.shell.Text
	suggestions, at := d.weigh()
	figure := func(content string, width float32, tone widgets.Tone) widgets.SheetCell {
		return widgets.SheetCell{Text: content, Width: width, Style: widgets.Style{Tone: tone, Align: fyne.TextAlignTrailing}}
	}
	rows := []widgets.SheetRow{headerRow(nameCell(words.Text("setup.format")),
		figure(words.Text("desk.matches"), 130, widgets.Muted), figure(words.Text("setup.length"), 104, widgets.Muted))}
	for i, suggestion := range suggestions {
		name := widgets.SheetCell{Text: words.Say(suggestion.Rules.Format), Width: 190, Style: widgets.Style{Bold: suggestion.Advice != ""}}
		note, tone := widgets.SheetCell{Grows: true, Style: widgets.Style{Size: 12, Tone: widgets.Accent}}, widgets.Plain
		if suggestion.Advice != "" {
			note.Text = words.Say(suggestion.Advice)
		} else if !suggestion.Fits {
			note.Text, note.Style.Tone, tone = words.Text("setup.too_long"), widgets.Muted, widgets.Warning
		}
		cells := []widgets.SheetCell{name, note, figure(matchCount(words, suggestion.Plan), 130, widgets.Plain), figure(lengthOf(words, suggestion.Length), 104, tone)}
		if suggestion.Refusal != nil {
			name.Style.Tone, note.Style.Tone, note.Text = widgets.Muted, widgets.Muted, words.Error(suggestion.Refusal)
			cells = []widgets.SheetCell{name, note}
		}
		rows = append(rows, widgets.SheetRow{Cells: cells, Selected: i == at, Flagged: i == at, OnTapped: func() { d.choose(suggestion.Rules.Format) }})
	}
	d.formats.SetRows(rows)

	chosen := suggestions[at]
	if d.optionsFor != chosen.Rules.Format {
		d.optionsFor, d.optional = chosen.Rules.Format, nil
		widgets.Replace(d.options, d.optionsOf(chosen.Rules.Format)...)
	}
	for _, field := range d.optional {
		field.showUsual(chosen.Plan)
	}
	d.showVerdict(chosen)
	d.dialog.SetError(nil)
}

func (d *setupDialog) showVerdict(chosen director.Suggestion) {
	words := d.shell.Text
	widgets.SetVisible(d.topTwo, chosen.Refusal == nil && chosen.EliminatesNobody && chosen.Setup.Top > 2)
	if chosen.Refusal != nil {
		d.summary.Set(words.Say(chosen.Rules.Format), widgets.Plain)
		d.warning.Set(words.Error(chosen.Refusal), widgets.Danger)
		return
	}
	var parts []string
	if len(chosen.GroupSizes) > 0 {
		sizes := make([]string, len(chosen.GroupSizes))
		for i, size := range chosen.GroupSizes {
			sizes[i] = strconv.Itoa(size)
		}
		parts = append(parts, words.With("setup.groups_of", text.Args{"Sizes": strings.Join(sizes, "-"), "Through": strconv.Itoa(chosen.Through)}))
	}
	if chosen.Setup.Rounds > 0 {
		parts = append(parts, words.Count("setup.round_count", chosen.Setup.Rounds))
	}
	d.summary.Set(text.Dotted(append(parts, matchCount(words, chosen.Plan), lengthOf(words, chosen.Length))...), widgets.Plain)
	switch {
	case chosen.EliminatesNobody:
		d.warning.Set(words.Text("setup.eliminates_nobody"), widgets.Warning)
	case !chosen.Fits:
		d.warning.Set(words.Text("setup.does_not_fit"), widgets.Warning)
	default:
		d.warning.Set(words.Text("setup.about_"+text.Key(strings.ReplaceAll(string(chosen.Rules.Format), "-", "_"))), widgets.Muted)
	}
}

// numberField is a number that may be left empty, in which case it shows the usual value faintly.
type numberField struct {
	*widgets.Field

	entry *widgets.Entry
	usual func(director.Plan) int
}

func (f *numberField) showUsual(plan director.Plan) {
	if f.usual != nil {
		f.entry.SetPlaceHolder(strconv.Itoa(f.usual(plan)))
	}
}

// field makes a number field. Take gets each edit, and says whether it could be read.
func (d *setupDialog) field(caption text.Key, initial string, complaint text.Key, take func(typed string) bool) *numberField {
	entry := widgets.NewEntry("")
	entry.SetText(initial)
	field := &numberField{Field: widgets.NewField(d.word(caption), entry), entry: entry}
	entry.OnKey, entry.OnSubmitted = d.takeKey, func(string) { d.dialog.Submit() }
	entry.OnChanged = func(typed string) {
		if !take(strings.TrimSpace(typed)) {
			field.SetError(d.word(complaint))
			return
		}
		field.SetError("")
		d.show()
	}
	d.optional = append(d.optional, field)
	return field
}

func (d *setupDialog) number(caption text.Key, value *int, usual func(director.Plan) int) fyne.CanvasObject {
	return d.numberBy(caption, *value, func(number int) { *value = number }, usual)
}

func (d *setupDialog) numberBy(caption text.Key, value int, set func(int), usual func(director.Plan) int) fyne.CanvasObject {
	field := d.field(caption, blankIfZero(value), "desk.not_a_number", func(typed string) bool {
		number, err := strconv.ParseInt(typed, 10, 32)
		if err == nil || typed == "" {
			set(int(number))
		}
		return err == nil || typed == ""
	})
	field.usual = usual
	return field.Field
}

func (d *setupDialog) hours() fyne.CanvasObject {
	const mostHours = 10_000
	initial := ""
	if d.time > 0 {
		initial = d.shell.Text.Short(d.time.Hours(), 2)
	}
	field := d.field("setup.hours", initial, "setup.not_hours", func(typed string) bool {
		hours, err := strconv.ParseFloat("0"+strings.ReplaceAll(typed, ",", "."), 64)
		if err != nil || hours > mostHours {
			return false
		}
		d.time = time.Duration(math.Round(hours*60)) * time.Minute
		return true
	})
	field.entry.PlaceHolder = d.word("setup.no_limit")
	return field.Field
}

// mistyped puts the cursor in a field that cannot be read, if there is one.
func (d *setupDialog) mistyped() bool {
	for _, fields := range [][]*numberField{d.fixed, d.optional} {
		for _, field := range fields {
			if field.Message() != "" {
				d.shell.Focus(field.entry)
				return true
			}
		}
	}
	return false
}
