package calculator

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/notation"
	"trebol/widgets"
)

// lineWidth is about how many characters fit across the dialog.
const lineWidth = 84

// showRangeText gives a long range room to be edited, and copies a range out in another tool's dialect.
func (t *Tab) showRangeText(player int) {
	words, original := t.shell.Text, t.setup.Players[player].Range
	entry := widgets.NewMultiLineEntry(words.Text("calculator.range_placeholder"))
	entry.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	entry.SetText(inLines(original, lineWidth))
	input := widgets.NewField("", entry)
	read := func() *notation.Reading {
		reading, err := notation.Parse(entry.Text)
		if err != nil {
			input.SetError(words.Error(firstProblem(err)))
			return nil
		}
		input.SetMessage(words.Say(reading.Dialect)+" · "+t.sizeText(reading.Range.Combos()), widgets.Muted)
		return reading
	}
	entry.OnChanged = func(content string) {
		if broken := inLines(content, longestLine); broken != content { // only a paste makes such a line
			showText(entry, broken)
		}
		read()
	}
	entry.SetMinRowsVisible(14)
	read()

	copies := widgets.Flow(widgets.NewCaption(words.Text("calculator.copy_for")))
	for _, dialect := range notation.Writable() {
		copies.Add(widgets.NewChip(words.Say(dialect), func() {
			if reading := read(); reading != nil {
				written, rounded := notation.Format(&reading.Range, dialect)
				if t.shell.Copy(written); rounded {
					input.SetMessage(words.Text("calculator.weights_rounded"), widgets.Warning)
				}
			}
		}))
	}
	t.shell.Show(shell.Dialog{
		Title:   words.With("calculator.painter_title", text.Args{"Player": t.playerName(player)}),
		Content: container.NewBorder(nil, above(copies), nil, nil, input), Size: fyne.NewSize(760, 0), Focus: entry,
		Confirm: words.Text("calculator.use_range"), OnConfirm: func() error {
			if read() == nil {
				return shell.ErrStayOpen
			}
			if entry.Text != inLines(original, lineWidth) {
				t.edit(func(setup *study.Setup) {
					field(player).write(setup, strings.ReplaceAll(strings.TrimSpace(entry.Text), ",\n", ","))
				})
			}
			return nil
		},
	})
}

// inLines breaks overlong lines after their commas, since Fyne takes seconds to wrap a solver's range.
// It never breaks after a zero, where that could hide a decimal comma.
func inLines(content string, overlong int) string {
	var broken strings.Builder
	for line := range strings.Lines(content) {
		column := 0
		for item := range strings.SplitAfterSeq(line, ",") {
			if column > lineWidth && len(line) > overlong && !strings.HasSuffix(strings.ReplaceAll(broken.String()[broken.Len()-4:], " ", ""), ":0,") {
				broken.WriteByte('\n')
				column = 0
			}
			broken.WriteString(item)
			column += len(item)
		}
	}
	return broken.String()
}
