package widgets

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"trebol/engine/cards"
)

// PlayingCard shows one card of the four-colour deck, or the empty place for one.
// Upright, its rank stands above its suit; wider than tall, they stand side by side.
type PlayingCard struct {
	widget.BaseWidget

	// Dimmed greys a card, and Marked outlines it in the accent colour. One that is only dimmed cannot be tapped.
	Dimmed, Marked bool
	OnTapped       func()

	card    cards.Card
	shown   bool
	minSize fyne.Size
}

// NewPlayingCard returns an empty place for a card.
func NewPlayingCard() *PlayingCard {
	c := &PlayingCard{minSize: fyne.NewSize(38, 52)}
	c.ExtendBaseWidget(c)
	return c
}

// SetCard shows a card.
func (c *PlayingCard) SetCard(card cards.Card) {
	c.card, c.shown = card, true
	c.Refresh()
}

// Clear leaves the place empty.
func (c *PlayingCard) Clear() {
	c.shown = false
	c.Refresh()
}

// Card returns the card shown, if there is one.
func (c *PlayingCard) Card() (card cards.Card, shown bool) { return c.card, c.shown }

// SetMinSize sets the size that layouts give the card.
func (c *PlayingCard) SetMinSize(size fyne.Size) {
	c.minSize = size
	c.Refresh()
}

func (c *PlayingCard) takesTaps() bool { return c.OnTapped != nil && (c.Marked || !c.Dimmed) }

// Tapped implements fyne.Tappable.
func (c *PlayingCard) Tapped(*fyne.PointEvent) {
	if c.takesTaps() {
		c.OnTapped()
	}
}

// Cursor implements desktop.Cursorable.
func (c *PlayingCard) Cursor() desktop.Cursor {
	if c.takesTaps() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// CreateRenderer implements fyne.Widget.
func (c *PlayingCard) CreateRenderer() fyne.WidgetRenderer {
	r := &cardRenderer{
		card: c,
		face: canvas.NewRectangle(color.Transparent),
		rank: &canvas.Text{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}},
		suit: &canvas.Image{FillMode: canvas.ImageFillContain},
	}
	r.Refresh()
	return r
}

type cardRenderer struct {
	card *PlayingCard
	face *canvas.Rectangle
	rank *canvas.Text
	suit *canvas.Image
}

func (r *cardRenderer) Destroy()           {}
func (r *cardRenderer) MinSize() fyne.Size { return r.card.minSize }

func (r *cardRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.face, r.rank, r.suit}
}

func (r *cardRenderer) Layout(size fyne.Size) {
	r.face.Resize(size)
	r.face.CornerRadius = min(size.Width, size.Height) / 8
	rankCentre, suitCentre := fyne.NewPos(size.Width/2, size.Height*0.29), fyne.NewPos(size.Width/2, size.Height*0.71)
	unit := size.Height * 0.4
	if size.Width > size.Height {
		unit = min(size.Width*0.37, size.Height*0.58)
		rankCentre, suitCentre = fyne.NewPos(size.Width/2-unit*0.5, size.Height/2), fyne.NewPos(size.Width/2+unit*0.5, size.Height/2)
	}
	r.rank.TextSize = max(float32(int(unit)), 1) // whole sizes, since text textures are cached by size
	rankSize := fyne.NewSize(2*unit, r.rank.MinSize().Height)
	r.rank.Resize(rankSize)
	r.rank.Move(rankCentre.SubtractXY(rankSize.Width/2, rankSize.Height/2))
	pip := float32(int(unit * 0.92))
	r.suit.Resize(fyne.NewSquareSize(pip))
	r.suit.Move(suitCentre.SubtractXY(pip/2, pip/2))
}

func (r *cardRenderer) Refresh() {
	colours, card := Colours(), r.card
	face, ink := color.NRGBA{R: 0xfb, G: 0xfb, B: 0xf8, A: 0xff}, colours.Suits[card.card.Suit()]
	switch {
	case !card.shown:
		face = colours.Background
	case card.Dimmed && card.Marked:
		face, ink = colours.Raised, colours.Muted
	case card.Dimmed:
		face, ink = colours.Raised, colours.Faint
	}
	r.face.FillColor, r.face.StrokeColor, r.face.StrokeWidth = face, colours.Border, 1
	if card.Marked {
		r.face.StrokeColor, r.face.StrokeWidth = colours.Accent, 2.5
	}
	r.rank.Text, r.rank.Color = card.card.Rank().String(), ink
	r.rank.Hidden, r.suit.Hidden = !card.shown, !card.shown
	// Rasterising is the costly part of a refresh, so an unchanged suit is left alone.
	if pip := suitPicture(card.card.Suit(), ink); r.suit.Resource == nil || r.suit.Resource.Name() != pip.Name() {
		r.suit.Resource = pip
		r.suit.Refresh()
	}
	r.Layout(card.Size())
	r.face.Refresh()
	r.rank.Refresh()
}

// suitOutlines are drawn on a square of 100. The fonts' suits ignore the text colour.
var suitOutlines = [cards.NumSuits]string{
	cards.Spades: "M50 2C38 22 6 38 6 60C6 73 16 81 27 81C35 81 42 77 46 70C45 83 41 91 33 98L67 98" +
		"C59 91 55 83 54 70C58 77 65 81 73 81C84 81 94 73 94 60C94 38 62 22 50 2Z",
	cards.Hearts:   "M50 96C38 74 4 56 4 30C4 16 15 6 27 6C38 6 46 13 50 24C54 13 62 6 73 6C85 6 96 16 96 30C96 56 62 74 50 96Z",
	cards.Diamonds: "M50 1C61 19 74 35 90 50C74 65 61 81 50 99C39 81 26 65 10 50C26 35 39 19 50 1Z",
	cards.Clubs: "M50 2C37 2 28 12 28 24C28 30 31 36 36 41C18 33 3 45 3 60C3 73 13 82 25 82C34 82 42 77 46 68C45 82 41 91 33 98" +
		"L67 98C59 91 55 82 54 68C58 77 66 82 75 82C87 82 97 73 97 60C97 45 82 33 64 41C69 36 72 30 72 24C72 12 63 2 50 2Z",
}

// suitPicture names each picture after its colour too, because Fyne caches pictures by name.
func suitPicture(suit cards.Suit, ink color.NRGBA) fyne.Resource {
	hex := fmt.Sprintf("%02x%02x%02x", ink.R, ink.G, ink.B)
	return fyne.NewStaticResource("suit-"+suit.String()+"-"+hex+".svg", fmt.Appendf(nil,
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path fill="#%s" d="%s"/></svg>`, hex, suitOutlines[suit]))
}
