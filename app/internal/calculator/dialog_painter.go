package calculator

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// painterView is the pop-up grid. Each stroke goes to the player at once, so the equity follows it.
type painterView struct {
	painter

	tab    *Tab
	player int

	grid         *widgets.RangeGrid
	suitChips    [cards.NumSuits]*widgets.Chip
	top          *widgets.Slider
	hand         *widgets.Text
	combos       [mostCombos]paintedCombo
	size, equity *widgets.Text
}

type paintedCombo struct {
	root   *fyne.Container
	chip   *widgets.Chip
	cards  comboView
	weight *widgets.Text
}

func (t *Tab) showPainter(player int) {
	words := t.shell.Text
	v := &painterView{
		painter: painter{brush: ranges.Always}, tab: t, player: player, grid: widgets.NewRangeGrid(),
		top: widgets.NewSlider(0, 100), hand: widgets.NewCaption(""),
		size:   widgets.NewText("", widgets.Style{Tone: widgets.Muted}),
		equity: widgets.NewText("", widgets.Style{Size: widgets.TitleSize, Bold: true}),
	}
	if strings.TrimSpace(t.setup.Players[player].Range) != "" {
		v.weights = t.question.spot.Players[player]
	}
	v.grid.OnStrokeStart, v.grid.OnPaint, v.grid.OnStrokeEnd = v.beginStroke, v.paintHand, v.apply
	v.grid.OnCursor = func(cards.Class) { v.showCombos() }
	v.top.OnChanged = func(percent float64) {
		v.paintTop(percent / 100)
		v.draw()
	}
	v.top.OnChangeEnded = func(float64) { v.apply() }

	side := widgets.Column(
		widgets.NewField(words.Text("calculator.weight"), widgets.NewFrequencyPicker(v.brush, func(brush ranges.Frequency) { v.brush = brush })),
		widgets.NewField(words.Text("calculator.only_suits"), v.newSuitChips()),
		widgets.NewField(words.Text("calculator.best_hands"), widgets.Border(nil, nil, nil, widgets.NewButton(words.Text("calculator.clear"), v.clear), v.top)),
		v.hand, v.newCombos(),
	)
	hint := widgets.NewParagraph(words.Text("calculator.painter_hint"), widgets.Style{Tone: widgets.Muted})
	t.view.onRefresh = v.showEquity
	v.draw()
	v.moveSlider()
	v.showEquity()
	var dialog *shell.OpenDialog
	dialog = t.shell.Show(shell.Dialog{
		Title:   words.With("calculator.painter_title", text.Args{"Player": t.playerName(player)}),
		Content: widgets.Border(nil, nil, nil, beside(widgets.AtLeast(350, 0, widgets.Border(side, hint, nil, nil, nil))), v.grid),
		Size:    fyne.NewSize(900, 620), Focus: v.grid, Dismiss: words.Text("calculator.done"),
		Extra:    []fyne.CanvasObject{v.equity, v.size},
		OnKey:    widgets.OnEnter(func() { dialog.Close() }),
		OnClosed: func() { t.view.onRefresh = nil },
	})
}

func (v *painterView) newSuitChips() fyne.CanvasObject {
	row := container.NewGridWithColumns(cards.NumSuits)
	for suit := range cards.Suit(cards.NumSuits) {
		v.suitChips[suit] = widgets.NewChip(v.tab.shell.Text.Text("calculator.suit_"+text.Key(suit.String())), func() {
			v.toggleSuit(suit)
			v.suitChips[suit].SetSelected(slices.Contains(v.suits, suit))
		})
		row.Add(v.suitChips[suit])
	}
	return row
}

func (v *painterView) newCombos() fyne.CanvasObject {
	grid := container.NewGridWithColumns(3)
	for i := range v.combos {
		combo := paintedCombo{cards: newComboView(), weight: newFigure(widgets.Plain)}
		toggle := func() {
			class, _ := v.grid.Cursor()
			v.beginStroke()
			v.paint(class.Combos()[i:i+1], false)
			v.draw()
			v.apply()
		}
		combo.chip = widgets.NewChip("", toggle)
		for _, card := range combo.cards.cards {
			card.OnTapped = toggle
		}
		combo.root = container.NewStack(combo.chip, widgets.Pad(5, widgets.Border(nil, nil, combo.cards.root, nil, combo.weight)))
		v.combos[i] = combo
		grid.Add(combo.root)
	}
	return grid
}

func (v *painterView) paintHand(class cards.Class, stroke widgets.Stroke) {
	combos := v.reach(class)
	if stroke.Shift {
		for _, better := range ranges.AndBetter(class) {
			combos = append(combos, v.reach(better)...)
		}
	}
	v.paint(combos, stroke.Secondary)
	v.draw()
}

func (v *painterView) clear() {
	v.weights = ranges.Range{}
	v.draw()
	v.apply()
}

func (v *painterView) apply() {
	v.tab.setRange(v.player, &v.weights, "")
	v.moveSlider()
}

func (v *painterView) moveSlider() {
	if v.brush == ranges.Always && len(v.suits) == 0 && v.tab.shell.Window.Canvas().Focused() != v.top {
		v.top.Value = 100 * v.weights.Combos() / cards.NumCombos
		v.top.Refresh()
	}
}

func (v *painterView) draw() {
	words, painted, colour := v.tab.shell.Text, v.weights.Grid(), widgets.Colours().Series[v.player]
	v.grid.SetCells(func(class cards.Class) widgets.Cell {
		held := v.held(class)
		if held == 0 {
			return widgets.Cell{}
		}
		cell := widgets.Cell{Stripes: []widgets.Stripe{{Colour: colour, Share: painted[class].Fraction()}}}
		if held < class.Size() {
			cell.Note = fmt.Sprintf("%d/%d", held, class.Size())
		} else if painted[class] < ranges.Always {
			cell.Note = words.Percent(painted[class].Fraction(), 0)
		}
		return cell
	})
	if combos := v.weights.Combos(); combos > 0 {
		v.size.SetText(v.tab.sizeText(combos))
	} else {
		v.size.SetText(words.Text("calculator.nothing_painted"))
	}
	v.showCombos()
}

func (v *painterView) showCombos() {
	words := v.tab.shell.Text
	class, _ := v.grid.Cursor()
	v.hand.SetText(words.With("calculator.combos_of", text.Args{"Hand": class.String()}))
	combos := class.Combos()
	for i, view := range v.combos {
		if widgets.SetVisible(view.root, i < len(combos)); i < len(combos) {
			weight := v.weights[combos[i]]
			view.cards.show(combos[i])
			view.chip.SetSelected(weight > 0)
			view.weight.SetText(words.Number(100*weight, 0))
		}
	}
}

func (v *painterView) showEquity() {
	t, figure := v.tab, noFigure
	if t.hasResult() {
		figure = t.shell.Text.Percent(t.answer.Players[v.player].Equity, 2)
	}
	v.equity.SetText(t.shell.Text.Text("calculator.equity") + " " + figure)
}
