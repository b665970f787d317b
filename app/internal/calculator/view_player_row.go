package calculator

import (
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/engine/notation"
	"trebol/widgets"
)

type playerRow struct {
	tab    *Tab
	player int
	root   *fyne.Container

	backing *canvas.Rectangle
	number  *widgets.Chip
	entry   *widgets.Entry
	// long stands in for the entry when the range is too long for it.
	long            *fyne.Container
	preview         *widgets.Text
	pickCards       *widgets.Button
	equity          *widgets.Text
	size, breakdown *widgets.Text
	bar             *widgets.Bar
	// A row that has closed up shows the win and tie in shares, beside the equity, and its details only if chosen.
	win, tie                *widgets.Text
	shares, details, padded *fyne.Container
	// problem takes the place of the figures, so that the rows do not jump while a range is half typed.
	figures, caution *fyne.Container
	problem, warning *widgets.Paragraph
	mend             *widgets.Chip
}

var roomyRow, closeRow = layout.NewCustomPaddedLayout(6, 6, 6, 12), layout.NewCustomPaddedLayout(1, 1, 6, 12)

func newPlayerRow(t *Tab, player int) *playerRow {
	r := &playerRow{
		tab: t, player: player, backing: surface(color.Transparent), bar: widgets.NewBar(6),
		number:    widgets.NewChip(strconv.Itoa(player+1), func() { t.choose(player) }),
		entry:     t.newEntry(field(player), t.shell.Text.Text("calculator.range_placeholder")),
		preview:   widgets.NewText("", widgets.Style{Truncate: true}),
		pickCards: widgets.NewQuietButton("", cardsIcon, func() { t.aimPicker(field(player)) }),
		equity:    widgets.NewText("", widgets.Style{Size: 20, Bold: true, Align: fyne.TextAlignTrailing}),
		size:      widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}),
		breakdown: widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Align: fyne.TextAlignTrailing}),
		problem:   widgets.NewParagraph("", widgets.Style{}), warning: widgets.NewParagraph("", widgets.Style{}),
	}
	small := widgets.Style{Size: 11, Tone: widgets.Muted, Align: fyne.TextAlignTrailing}
	r.win, r.tie = widgets.NewText("", small), widgets.NewText("", small)
	r.shares = widgets.AtLeast(90, 0, widgets.Lines(-2, r.win, r.tie))
	r.shares.Hide()
	r.mend = widgets.NewChip("", r.takeSuggestion)
	r.caution = widgets.Border(nil, nil, nil, container.NewCenter(r.mend), r.warning)
	r.number.Swatch = widgets.Colours().Series[player]
	r.entry.OnChanged, r.entry.OnSubmitted = r.typed, func(string) { t.view.focusAfter(player) }
	r.long = container.NewStack(widgets.NewChip("", func() { t.showRangeText(player) }), beside(r.preview))
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(0),
		widgets.NewQuietButton("", gridIcon, func() { t.showPainter(player) }),
		r.pickCards,
		widgets.NewQuietButton("", theme.FolderOpenIcon(), func() { t.showLibrary(player) }),
		widgets.NewQuietButton("", theme.CancelIcon(), func() { t.removePlayer(player) }),
		r.shares, widgets.AtLeast(100, 0, r.equity),
	)
	r.details = widgets.Border(nil, nil, nil, beside(r.breakdown), r.size)
	r.figures = widgets.Lines(2, r.details, r.bar)
	r.padded = container.New(roomyRow, widgets.Lines(2,
		widgets.Border(nil, nil, widgets.AtLeast(54, 0, r.number), buttons, container.NewStack(r.entry, r.long)),
		container.New(steadyStack{}, r.figures, r.problem),
		r.caution,
	))
	r.root = container.NewStack(r.backing, r.padded)
	return r
}

// typed shortens a long pasted range where it can, so that it stays in the entry.
func (r *playerRow) typed(content string) {
	if len(content) > longestLine {
		if reading, err := notation.Parse(content); err == nil && len(reading.Warnings) == 0 && reading.Range.Combos() > 0 {
			if short := notation.Compact(&reading.Range); len(short) <= longestLine {
				content = short
			}
		}
	}
	r.tab.typeInto(field(r.player), content)
}

func (r *playerRow) takeSuggestion() {
	f, warning := field(r.player), r.tab.question.warnings[field(r.player)][0]
	r.tab.typeInto(f, strings.Replace(*f.in(&r.tab.setup), warning.Item, warning.Suggestion, 1))
}

func (r *playerRow) refresh() {
	t, colours := r.tab, widgets.Colours()
	r.number.SetSelected(t.chosen == r.player)
	if t.chosen == r.player {
		recolour(r.backing, palette.Mix(colours.Panel, colours.Raised, 0.45))
	} else {
		recolour(r.backing, color.Transparent)
	}
	importance := widget.LowImportance
	if t.target == field(r.player) {
		importance = widget.HighImportance
	}
	if r.pickCards.Importance != importance {
		r.pickCards.Importance = importance
		r.pickCards.Refresh()
	}
	r.closeUp(len(t.setup.Players) > mostRoomyRows)
	r.showRange()
	r.showResult()
	r.showProblem()
}

func (r *playerRow) closeUp(crowded bool) {
	widgets.SetVisible(r.details, !crowded || r.tab.chosen == r.player)
	if r.shares.Visible() != crowded {
		widgets.SetVisible(r.shares, crowded)
		r.padded.Layout = map[bool]fyne.Layout{false: roomyRow, true: closeRow}[crowded]
		r.entry.PlaceHolder = r.tab.shell.Text.Text(map[bool]text.Key{false: "calculator.range_placeholder", true: "calculator.any_cards"}[crowded])
		r.root.Refresh()
	}
}

func (r *playerRow) showRange() {
	t, words := r.tab, r.tab.shell.Text
	holder := t.setup.Players[r.player]
	isLong := len(holder.Range) > longestLine || strings.Contains(holder.Range, "\n")
	if isLong {
		r.preview.SetText(abridged(holder.Range))
		holder.Range = ""
		if screen := t.shell.Window.Canvas(); screen.Focused() == r.entry {
			screen.Unfocus()
		}
	}
	r.entry.Fill(holder.Range)
	widgets.SetVisible(r.entry, !isLong)
	widgets.SetVisible(r.long, isLong)

	whole := t.question.spot.Players[r.player].Combos()
	parts := []string{t.sizeText(whole)}
	if live := t.question.live(r.player).Combos(); live != whole {
		parts = append(parts, words.With("calculator.live_combos", text.Args{"Combos": words.Short(live, 1)}))
	}
	r.size.SetText(text.Dotted(append(parts, holder.Origin)...))
}

func (r *playerRow) showResult() {
	t := r.tab
	if !t.hasResult() {
		r.equity.Set(noFigure, widgets.Muted)
		r.breakdown.SetText("")
		r.win.SetText("")
		r.tie.SetText("")
		r.bar.Set()
		return
	}
	result, colours := t.answer.Players[r.player], widgets.Colours()
	r.equity.Set(t.shell.Text.Percent(result.Equity, 2), widgets.Plain)
	if r.shares.Visible() {
		r.breakdown.SetText(t.marginText(result))
	} else {
		r.breakdown.SetText(t.breakdownText(result))
	}
	r.win.SetText(t.shareText("calculator.win", result.Win))
	r.tie.SetText(t.shareText("calculator.tie", result.Tie))
	r.bar.Set(
		widgets.Stripe{Colour: colours.Series[r.player], Share: result.Win},
		widgets.Stripe{Colour: palette.Mix(colours.Series[r.player], colours.Panel, 0.5), Share: result.Equity - result.Win},
	)
}

func (r *playerRow) showProblem() {
	t, f := r.tab, field(r.player)
	err, warnings, suggestion := t.fault(f), t.question.warnings[f], ""
	widgets.SetVisible(r.figures, err == nil)
	if t.target == f && len(f.cardsIn(&t.setup)) == 1 {
		r.problem.Set(t.shell.Text.Text("calculator.pick_second"), widgets.Muted)
	} else {
		r.problem.Set(t.errorText(firstProblem(err)), widgets.Danger)
	}
	if len(warnings) > 0 {
		r.warning.Set(t.shell.Text.Say(warnings[0]), widgets.Warning)
		if strings.Contains(*f.in(&t.setup), warnings[0].Item) {
			suggestion = t.shell.Text.With("calculator.use_suggestion", text.Args{"Text": warnings[0].Suggestion})
		}
	} else {
		r.warning.Set("", widgets.Plain)
	}
	if r.mend.Text != suggestion {
		r.mend.Text = suggestion
		r.mend.Refresh()
	}
	widgets.SetVisible(r.mend, suggestion != "")
	widgets.SetVisible(r.caution, len(warnings) > 0)
}
