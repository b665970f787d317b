package calculator

import (
	"errors"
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
	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/engine/notation"
	"trebol/widgets"
)

// longestLine is the most text that an entry of one line is given. Fyne draws a line as one texture,
// and a solver's range would be wider than a graphics card allows.
const longestLine = 900

type playerList struct {
	tab  *Tab
	root *container.Scroll
	list *fyne.Container
	rows []*playerRow
	add  *widget.Button
}

func newPlayerList(t *Tab) *playerList {
	l := &playerList{tab: t, list: tight()}
	l.add = widgets.NewQuietButton(t.shell.Text.Text("calculator.add_player"), theme.ContentAddIcon(), t.addPlayer)
	l.root = container.NewVScroll(tight(l.list, container.NewHBox(l.add)))
	l.root.SetMinSize(fyne.NewSize(0, 150))
	return l
}

func (l *playerList) refresh() {
	count := len(l.tab.setup.Players)
	for len(l.rows) < count {
		l.rows = append(l.rows, newPlayerRow(l.tab, len(l.rows)))
		l.list.Add(l.rows[len(l.rows)-1].root)
	}
	height := l.list.MinSize().Height
	for player, row := range l.rows {
		if widgets.SetVisible(row.root, player < count); player < count {
			row.refresh()
		}
	}
	widgets.SetVisible(l.add, count < equity.MaxPlayers)
	if l.list.MinSize().Height != height || l.list.Size().Height != height {
		l.root.Refresh()
	}
}

func (l *playerList) focusLast() {
	l.root.ScrollToBottom()
	l.tab.shell.Focus(l.rows[len(l.tab.setup.Players)-1].entry)
}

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
	pickCards       *widget.Button
	equity          *widgets.Text
	size, breakdown *widgets.Text
	bar             *widgets.Bar
	// problem takes the place of the figures, so that the rows do not jump while a range is half typed.
	figures          *fyne.Container
	problem, warning *widgets.Paragraph
	mend             *widgets.Chip
}

func newPlayerRow(t *Tab, player int) *playerRow {
	r := &playerRow{
		tab: t, player: player, backing: surface(color.Transparent), bar: widgets.NewBar(6),
		number:    widgets.NewChip(strconv.Itoa(player+1), func() { t.choose(player) }),
		entry:     widgets.NewEntry(t.shell.Text.Text("calculator.range_placeholder")),
		preview:   widgets.NewText("", widgets.Style{Truncate: true}),
		pickCards: widgets.NewQuietButton("", cardsIcon, func() { t.aimPicker(field(player)) }),
		equity:    widgets.NewText("", widgets.Style{Size: 20, Bold: true, Align: fyne.TextAlignTrailing}),
		size:      widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}),
		breakdown: widgets.NewText("", widgets.Style{Size: 12, Tone: widgets.Muted, Align: fyne.TextAlignTrailing}),
		problem:   widgets.NewParagraph("", widgets.Style{}), warning: widgets.NewParagraph("", widgets.Style{}),
	}
	r.mend = widgets.NewChip("", r.takeSuggestion)
	r.number.Swatch = widgets.Colours().Series[player]
	r.entry.OnChanged, r.entry.OnSubmitted = r.typed, func(string) { t.view.focusAfter(player) }
	r.long = container.NewStack(widgets.NewChip("", func() { t.showRangeText(player) }), beside(r.preview))
	buttons := container.New(layout.NewCustomPaddedHBoxLayout(0),
		widgets.NewQuietButton("", gridIcon, func() { t.showPainter(player) }),
		r.pickCards,
		widgets.NewQuietButton("", theme.FolderOpenIcon(), func() { t.showLibrary(player) }),
		widgets.NewQuietButton("", theme.CancelIcon(), func() { t.removePlayer(player) }),
		widgets.AtLeast(100, 0, r.equity),
	)
	r.figures = tight(container.NewBorder(nil, nil, nil, beside(r.breakdown), r.size), r.bar)
	r.root = container.NewStack(r.backing, container.New(layout.NewCustomPaddedLayout(6, 6, 6, 12), tight(
		container.NewBorder(nil, nil, r.number, buttons, container.NewStack(r.entry, r.long)),
		widgets.AtLeast(0, r.figures.MinSize().Height, container.NewStack(r.figures, r.problem)),
		container.NewBorder(nil, nil, nil, container.NewCenter(r.mend), r.warning),
	)))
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
	r.showRange()
	r.showResult()
	r.showProblem()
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
	showText(r.entry, holder.Range)
	widgets.SetVisible(r.entry, !isLong)
	widgets.SetVisible(r.long, isLong)

	whole := t.question.spot.Players[r.player].Combos()
	parts := []string{t.sizeText(whole)}
	if live := t.question.live(r.player).Combos(); live != whole {
		parts = append(parts, words.With("calculator.live_combos", text.Args{"Combos": words.Short(live, 1)}))
	}
	if holder.Origin != "" {
		parts = append(parts, holder.Origin)
	}
	r.size.SetText(strings.Join(parts, " · "))
}

func (r *playerRow) showResult() {
	t := r.tab
	if !t.hasResult() {
		r.equity.Set(noFigure, widgets.Muted)
		r.breakdown.SetText("")
		r.bar.Set()
		return
	}
	result, colours := t.answer.Players[r.player], widgets.Colours()
	r.equity.Set(t.shell.Text.Percent(result.Equity, 2), widgets.Plain)
	r.breakdown.SetText(t.breakdownText(result))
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
		showMessage(r.problem, t.shell.Text.Text("calculator.pick_second"), widgets.Muted)
	} else {
		showMessage(r.problem, t.errorText(firstProblem(err)), widgets.Danger)
	}
	if len(warnings) > 0 {
		showMessage(r.warning, t.shell.Text.Say(warnings[0]), widgets.Warning)
		if strings.Contains(*f.in(&t.setup), warnings[0].Item) {
			suggestion = t.shell.Text.With("calculator.use_suggestion", text.Args{"Text": warnings[0].Suggestion})
		}
	} else {
		showMessage(r.warning, "", widgets.Plain)
	}
	if r.mend.Text != suggestion {
		r.mend.Text = suggestion
		r.mend.Refresh()
	}
	widgets.SetVisible(r.mend, suggestion != "")
}

// firstProblem keeps a row's message short. The problems after it are counted, and show as each is mended.
func firstProblem(err error) error {
	if all, ok := errors.AsType[notation.ParseError](err); ok {
		return notation.ParseError{Problems: all.Problems[:1], More: all.More + len(all.Problems) - 1}
	}
	return err
}

// abridged returns the start of a range's text, on one line.
func abridged(content string) string {
	const most = 120
	letters := []rune(strings.Join(strings.Fields(content), " "))
	if len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return string(letters)
}

func (t *Tab) sizeText(combos float64) string {
	words := t.shell.Text
	if combos == 1 {
		return words.Text("calculator.one_combo")
	}
	return words.With("calculator.range_size", text.Args{"Share": words.Percent(combos/cards.NumCombos, 1), "Combos": words.Short(combos, 1)})
}
