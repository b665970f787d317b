package calculator

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/widgets"
)

// nextCardView colours every card that can come by what it does to the chosen player's equity.
type nextCardView struct {
	tab                      *Tab
	content, empty, dealtOut fyne.CanvasObject

	headline, detail, extremes *widgets.Text
	tiles                      [cards.NumCards]*nextCardTile
}

type nextCardTile struct {
	backing              *canvas.Rectangle
	card                 *widgets.PlayingCard
	equity, change, mark *canvas.Text
}

func newNextCardPane(t *Tab) pane {
	v := &nextCardView{
		tab: t, empty: t.needsFlop("calculator.next_card_empty", "calculator.next_card_empty_hint"),
		headline: widgets.NewTitle(""), detail: widgets.NewText("", widgets.Style{Truncate: true}),
		extremes: widgets.NewText("", widgets.Style{Tone: widgets.Muted, Truncate: true}),
	}
	deck := widgets.NewDeckGrid(func(card cards.Card) fyne.CanvasObject {
		line := func(size float32, bold bool) *canvas.Text {
			return &canvas.Text{TextSize: size, Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: bold}}
		}
		tile := &nextCardTile{backing: surface(color.Transparent), card: widgets.NewPlayingCard(), equity: line(12, true), change: line(11, false), mark: line(9, true)}
		tile.card.SetMinSize(fyne.NewSize(34, 26))
		tile.card.SetCard(card)
		tile.card.OnTapped = func() { t.toggleOnBoard(card) }
		v.tiles[card] = tile
		return container.NewStack(tile.backing, container.NewCenter(widgets.Lines(2, container.NewCenter(tile.card), tile.equity, tile.change, tile.mark)))
	})
	hint := widgets.NewParagraph(t.shell.Text.Text("calculator.next_card_hint"), widgets.Style{Tone: widgets.Muted})
	v.content = widgets.Border(widgets.Lines(2, v.headline, v.detail, v.extremes), nil, nil, nil, widgets.PadAbove(figureWithNote(0.6, deck, hint)))
	v.dealtOut = widgets.EmptyState(cardsIcon, t.shell.Text.Text("calculator.dealt_out"), t.shell.Text.Text("calculator.next_card_empty_hint"),
		widgets.NewPrimaryButton(t.shell.Text.Text("calculator.take_back_river"), nil, func() { t.toggleOnBoard(t.question.spot.Board[boardCards-1]) }))
	return pane{root: container.NewStack(v.content, v.empty, v.dealtOut), refresh: v.refresh}
}

func (v *nextCardView) refresh() {
	t, words, colours := v.tab, v.tab.shell.Text, widgets.Colours()
	widgets.SetVisible(v.content, t.question.hasNextCard())
	widgets.SetVisible(v.empty, !t.question.hasFlop())
	widgets.SetVisible(v.dealtOut, t.question.hasFlop() && !t.question.hasNextCard())

	next := t.answer.next.cards
	outlook := outlookOf(next, t.chosen)
	v.describe(next, outlook)

	// Colours are scaled to the largest swing, but not so far that a point or two looks dramatic.
	swing := 0.05
	for _, card := range next {
		swing = max(swing, math.Abs(v.change(card)))
	}
	taken := takenCards(&t.setup)
	for card, tile := range v.tiles {
		index := slices.IndexFunc(next, func(n equity.NextCard) bool { return n.Card == cards.Card(card) })
		// Redrawing a card is slow, so those that may come stay lit while the figures are awaited.
		if gone := taken.Has(cards.Card(card)) || index < 0 && len(next) > 0; tile.card.Dimmed != gone {
			tile.card.Dimmed = gone
			tile.card.Refresh()
		}
		if index < 0 {
			tile.show(colours.NotInRange, "", "", "")
			continue
		}
		change, mark := v.change(next[index]), ""
		if outlook.outs().Has(cards.Card(card)) {
			mark = words.Text("calculator.out")
		}
		end := colours.Heat(math.Copysign(1, change))
		tile.show(palette.Mix(colours.Raised, end, math.Sqrt(math.Abs(change)/swing)),
			words.Number(100*next[index].Players[t.chosen].Equity, 1), signed(words, 100*change, 1), mark)
	}
}

func (v *nextCardView) change(card equity.NextCard) float64 {
	return card.Players[v.tab.chosen].Equity - v.tab.answer.Players[v.tab.chosen].Equity
}

func (v *nextCardView) describe(next []equity.NextCard, outlook outlook) {
	t, words := v.tab, v.tab.shell.Text
	if len(next) == 0 {
		headline, _ := t.statusText()
		if t.isWorking() {
			headline = words.Text("calculator.working")
		}
		v.headline.Set(headline, widgets.Muted)
		v.detail.SetText("")
		v.extremes.SetText("")
		return
	}
	headline, detail := t.outsInWords(outlook)
	v.headline.Set(headline, widgets.Plain)
	v.detail.SetText(detail)
	byChange := func(a, b equity.NextCard) int { return cmp.Compare(v.change(a), v.change(b)) }
	extremes := words.With("calculator.extremes", text.Args{
		"Now":  words.Percent(t.answer.Players[t.chosen].Equity, 1),
		"Best": slices.MaxFunc(next, byChange).Card.String(), "Worst": slices.MinFunc(next, byChange).Card.String(),
	})
	if !next[0].Exact {
		extremes = text.Dotted(extremes, words.With("calculator.sampled", text.Args{"Error": words.Percent(next[0].Players[t.chosen].Error, 2)}))
	}
	v.extremes.SetText(extremes)
}

func (t *Tab) outsInWords(o outlook) (headline, detail string) {
	words, outs := t.shell.Text, o.outs().Len()
	figures := text.Args{
		"Number": strconv.Itoa(t.chosen + 1), "Total": strconv.Itoa(o.total), "Share": words.Percent(float64(outs)/float64(o.total), 1),
	}
	switch {
	case o.ahead|o.behind == 0:
		return words.Text("calculator.always_level"), words.Text("calculator.always_level_detail")
	case o.ahead == 0:
		return words.Text("calculator.no_outs"), t.aboutPlayer("calculator.no_outs_detail", t.chosen)
	case o.behind == 0:
		return words.Text("calculator.never_behind"), t.aboutPlayer("calculator.never_behind_detail", t.chosen)
	case o.isDrawing():
		return words.Count("calculator.outs", outs), words.CountWith("calculator.outs_detail", outs, figures)
	default:
		return words.Count("calculator.outs_against", outs), words.CountWith("calculator.outs_against_detail", outs, figures)
	}
}

func (tile *nextCardTile) show(fill color.NRGBA, figure, change, mark string) {
	if tile.backing.FillColor == fill && tile.equity.Text == figure && tile.change.Text == change && tile.mark.Text == mark {
		return
	}
	recolour(tile.backing, fill)
	tile.equity.Text, tile.change.Text, tile.mark.Text = figure, change, mark
	for _, line := range []*canvas.Text{tile.equity, tile.change, tile.mark} {
		line.Color = palette.TextOn(fill)
		line.Refresh()
	}
}
