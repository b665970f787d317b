package calculator

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/engine/odds"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// figureKeys names the pane's figures, in their order.
var figureKeys = []text.Key{
	"calculator.equity", "calculator.pot_odds", "calculator.call_ev", "calculator.implied",
	"calculator.defence", "calculator.stack_to_pot", "calculator.chen", "calculator.strength",
}

var moveActions = map[odds.Move]ranges.Action{odds.Fold: ranges.Fold, odds.Check: ranges.Call, odds.Call: ranges.Call, odds.Raise: ranges.Raise}

// decisionView takes the betting and shows the advised move, its figures and their arithmetic.
type decisionView struct {
	tab    *Tab
	root   *container.Scroll
	column *fyne.Container

	entries         map[field]*widgets.Entry
	fields          map[field]*widgets.Field
	seats, position *widgets.Select
	chart           *widgets.Text
	dropChart       *widgets.Button

	banner     *canvas.Rectangle
	hand       comboView
	verdict    *widgets.Text
	reason     *widgets.Paragraph
	figures    map[text.Key]*widgets.Text
	steps      *widgets.Paragraph
	arithmetic *widgets.Field
}

func newDecisionPane(t *Tab) pane {
	v := &decisionView{
		tab: t, entries: map[field]*widgets.Entry{}, fields: map[field]*widgets.Field{}, figures: map[text.Key]*widgets.Text{},
		banner: surface(widgets.Colours().Raised), hand: newComboView(),
		verdict: widgets.NewText("", widgets.Style{Size: 22, Bold: true, Truncate: true}),
		reason:  widgets.NewParagraph("", widgets.Style{}), steps: widgets.NewParagraph("", widgets.Style{}),
	}
	for _, card := range v.hand.cards {
		card.SetMinSize(fyne.NewSize(38, 52))
	}
	figures := container.NewGridWithColumns(4)
	for _, key := range figureKeys {
		v.figures[key] = widgets.NewText("", widgets.Style{Size: widgets.TitleSize, Bold: true, Truncate: true})
		caption := widgets.NewCaption(t.shell.Text.Text(key))
		caption.Style.Truncate = true
		figures.Add(container.NewStack(surface(widgets.Colours().Background), widgets.Pad(6, widgets.Lines(2, caption, v.figures[key]))))
	}
	verdict := widgets.Border(nil, nil, container.NewCenter(v.hand.root), nil, beside(widgets.Lines(2, v.verdict, v.reason)))
	v.arithmetic = widgets.NewField(t.shell.Text.Text("calculator.arithmetic"), v.steps)
	v.column = widgets.Column(
		v.newInputs(), container.NewStack(v.banner, widgets.Pad(widgets.Gap, verdict)), figures, v.arithmetic,
		widgets.NewParagraph(t.shell.Text.Text("calculator.decision_hint"), widgets.Style{Tone: widgets.Muted}),
	)
	v.root = container.NewVScroll(v.column)
	return pane{root: v.root, refresh: v.refresh}
}

func (v *decisionView) newInputs() fyne.CanvasObject {
	t, words := v.tab, v.tab.shell.Text
	input := func(f field, caption text.Key, placeholder string) fyne.CanvasObject {
		v.entries[f] = t.newEntry(f, placeholder)
		v.fields[f] = widgets.NewField(words.Text(caption), v.entries[f])
		return v.fields[f]
	}
	var sizes []string
	for seats := equity.MinPlayers; seats <= equity.MaxPlayers; seats++ {
		sizes = append(sizes, strconv.Itoa(seats))
	}
	v.seats = widgets.NewSelect(sizes, func(size string) {
		t.edit(func(setup *study.Setup) { setup.Decision.Seats = equity.MinPlayers + slices.Index(sizes, size) })
	})
	v.position = widgets.NewSelect(nil, func(seat string) {
		t.edit(func(setup *study.Setup) { setup.Decision.Position = odds.Position(seat) })
	})
	v.seats.PlaceHolder, v.position.PlaceHolder = "10", string(odds.UnderTheGun1) // they set the least width
	v.chart = widgets.NewText("", widgets.Style{Truncate: true})
	v.dropChart = widgets.NewQuietButton("", theme.CancelIcon(), func() { t.followChart("") })
	chart := widgets.Border(nil, nil, nil, v.dropChart, container.NewStack(widgets.NewChip("", t.showChartChooser), beside(v.chart)))
	return widgets.Column(
		container.NewGridWithColumns(5,
			input(handField, "calculator.hand", words.Text("calculator.hand_placeholder")), input(potField, "calculator.pot", "0"), input(betField, "calculator.bet", "0"),
			input(stackField, "calculator.stack", ""), input(bigBlindField, "calculator.big_blind", ""),
		),
		widgets.Border(nil, nil,
			container.NewHBox(widgets.NewField(words.Text("calculator.seats"), v.seats), widgets.NewField(words.Text("calculator.seat"), v.position)),
			nil, widgets.NewField(words.Text("calculator.chart"), chart),
		),
	)
}

func (v *decisionView) refresh() {
	d := v.tab.readDecision()
	v.showInputs(d)
	v.showVerdict(d)
	v.showFigures(d)
	// A message that comes or goes moves what is below it, though the column as a whole keeps its size.
	v.column.Resize(v.root.Size().Max(v.column.MinSize()))
	v.column.Layout.Layout(v.column.Objects, v.column.Size())
}

func (v *decisionView) showInputs(d decision) {
	t, words, typed := v.tab, v.tab.shell.Text, v.tab.setup.Decision
	hand, known := t.question.hand(t.chosen)
	if repeated, ok := errors.AsType[cards.RepeatedCardError](t.answer.advice.err); ok && !known && d.turn.Hand.Set().Has(repeated.Card) {
		d.faults[handField] = repeated
	}
	for f, entry := range v.entries {
		content := *f.in(&t.setup)
		if f == handField && known {
			content = hand.String()
		}
		entry.Fill(content)
		v.fields[f].SetError(t.errorText(d.faults[f]))
	}
	widgets.SetEnabled(v.entries[handField], !known)

	v.position.Options = nil
	for _, seat := range odds.Positions(typed.Seats) {
		v.position.Options = append(v.position.Options, string(seat))
	}
	showChoice(v.seats, strconv.Itoa(typed.Seats))
	showChoice(v.position, string(typed.Position))

	switch {
	case d.turn.Chart != nil:
		v.chart.Set(d.turn.Chart.Label(), widgets.Plain)
	case typed.Situation != "":
		v.chart.Set(words.With("calculator.chart_missing", text.Args{"Name": string(typed.Situation)}), widgets.Warning)
	default:
		v.chart.Set(words.Text("calculator.no_chart"), widgets.Muted)
	}
	widgets.SetEnabled(v.dropChart, typed.Situation != "")
}

func showChoice(control *widgets.Select, choice string) {
	if control.Selected != choice {
		control.Selected = choice
		control.Refresh()
	}
}

func (v *decisionView) showVerdict(d decision) {
	t, words, colours := v.tab, v.tab.shell.Text, widgets.Colours()
	for _, card := range v.hand.cards {
		if !d.hasHand {
			card.Clear()
		}
	}
	if d.hasHand {
		v.hand.show(d.turn.Hand)
	}
	given, lines := t.answer.advice.Advice, t.adviceLines()
	widgets.SetVisible(v.arithmetic, given != nil)
	if given == nil {
		recolour(v.banner, colours.Raised)
		v.verdict.Set(noFigure, widgets.Muted)
		v.reason.Set(v.whyNoAdvice(d), widgets.Muted)
		return
	}
	recolour(v.banner, palette.Mix(colours.Panel, widgets.ActionColour(moveActions[given.Move], 0), 0.35))
	v.verdict.Set(words.Say(given), widgets.Plain)
	last := len(lines) - 1
	v.reason.Set(lines[last], widgets.Plain)
	v.steps.Set(strings.Join(lines[:last], "\n"), widgets.Plain)
}

func (v *decisionView) whyNoAdvice(d decision) string {
	t, words := v.tab, v.tab.shell.Text
	switch {
	case !d.hasHand && len(d.faults) == 0 && errors.As(t.answer.err, &equity.TooSlowError{}):
		return words.Text("calculator.too_slow")
	case t.answer.advice.err != nil && t.answer.err == nil && d.faults[handField] == nil:
		return words.Text("calculator.hand_impossible")
	case len(d.faults) > 0 || !t.question.isWhole() || t.answer.err != nil && !t.adviceJob.Running():
		return words.Text("calculator.no_result")
	case !d.hasHand:
		return t.aboutPlayer("calculator.needs_hand", t.chosen)
	case t.adviceJob.Running():
		return words.Text("calculator.working")
	default:
		return words.Text("calculator.stopped")
	}
}

// showFigures gives the hand's figures or, without a hand, those of the whole range.
func (v *decisionView) showFigures(d decision) {
	t, words, shown := v.tab, v.tab.shell.Text, map[text.Key]string{}
	bet, share, hasEquity := d.turn.Bet, 0.0, false
	if d.turn.Stack > 0 {
		bet.Amount = min(bet.Amount, d.turn.Stack)
	}
	if given := t.answer.advice.Advice; given != nil {
		share, hasEquity = given.Equity, true
	} else if !d.hasHand && t.hasResult() && len(d.faults) == 0 {
		share, hasEquity = t.answer.Players[t.chosen].Equity, true
	}
	if hasEquity {
		shown["calculator.equity"] = words.Percent(share, 1)
	}
	if hasEquity && bet.Amount > 0 {
		shown["calculator.pot_odds"], shown["calculator.defence"] = words.Percent(bet.Price(), 1), words.Percent(bet.MinimumDefence(), 1)
		shown["calculator.call_ev"] = signed(words, float64(bet.CallEV(share)), 2)
		if needed := float64(bet.ImpliedNeeded(share)); !math.IsInf(needed, 0) {
			shown["calculator.implied"] = words.Short(needed, 2)
		}
	}
	if hasEquity && d.turn.Stack > 0 && bet.FinalPot() > 0 {
		shown["calculator.stack_to_pot"] = words.Short(bet.StackToPot(d.turn.Stack), 1)
	}
	if class := d.turn.Hand.Class(); d.hasHand {
		shown["calculator.chen"], shown["calculator.strength"] = words.Number(float64(odds.Chen(class)), 0), words.Number(odds.Strength(class), 3)
	}
	for key, figure := range v.figures {
		if value, known := shown[key]; known {
			figure.Set(value, widgets.Plain)
		} else {
			figure.Set(noFigure, widgets.Muted)
		}
	}
}

func (t *Tab) followChart(id ranges.SituationID) {
	t.edit(func(setup *study.Setup) { setup.Decision.Situation = id })
}

func (t *Tab) showChartChooser() {
	list, ok := t.newSituationList()
	if !ok {
		return
	}
	list.show(t, shell.Dialog{Title: t.shell.Text.Text("calculator.chart"), Confirm: t.shell.Text.Text("calculator.use_range")},
		func(situation *ranges.Situation) { t.followChart(situation.ID) })
}
