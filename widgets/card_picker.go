package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"trebol/engine/cards"
)

// CardPicker lays out the whole deck, a row a suit with the aces first.
type CardPicker struct {
	widget.BaseWidget

	// OnPicked is called with any card that is tapped, unless it is taken.
	OnPicked func(cards.Card)

	deck [cards.NumCards]*PlayingCard
}

// NewCardPicker returns a picker with every card free.
func NewCardPicker(onPicked func(cards.Card)) *CardPicker {
	p := &CardPicker{OnPicked: onPicked}
	for card := range cards.Card(cards.NumCards) {
		p.deck[card] = NewPlayingCard()
		p.deck[card].SetMinSize(fyne.NewSize(32, 28))
		p.deck[card].SetCard(card)
		p.deck[card].OnTapped = func() {
			if p.OnPicked != nil {
				p.OnPicked(card)
			}
		}
	}
	p.ExtendBaseWidget(p)
	return p
}

// SetCards greys the cards in use. Those chosen here are outlined too, and can be tapped again.
func (p *CardPicker) SetCards(chosen, taken cards.Set) {
	for card := range cards.Card(cards.NumCards) {
		view, marked, dimmed := p.deck[card], chosen.Has(card), (taken | chosen).Has(card)
		if view.Marked != marked || view.Dimmed != dimmed {
			view.Marked, view.Dimmed = marked, dimmed
			view.Refresh()
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (p *CardPicker) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(NewDeckGrid(func(card cards.Card) fyne.CanvasObject { return p.deck[card] }))
}

// NewDeckGrid lays out one object for each card, in the picker's order.
func NewDeckGrid(cell func(cards.Card) fyne.CanvasObject) *fyne.Container {
	var cells []fyne.CanvasObject
	for suit := range cards.Suit(cards.NumSuits) {
		for down := range cards.Rank(cards.NumRanks) {
			cells = append(cells, cell(cards.New(cards.Ace-down, suit)))
		}
	}
	return container.NewGridWithColumns(cards.NumRanks, cells...)
}
