package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/ranges"
)

// Stripe is one coloured part of a bar or of a grid cell. Its share is a fraction of the whole width.
type Stripe = palette.Stripe

// Bar shows shares side by side on a track: a meter, a progress bar or a mix of actions.
type Bar struct {
	widget.BaseWidget

	height  float32
	stripes []Stripe
}

// NewBar returns an empty bar of that height. Given more room, it sits in the middle.
func NewBar(height float32) *Bar {
	bar := &Bar{height: height}
	bar.ExtendBaseWidget(bar)
	return bar
}

// Set shows stripes from the left; the track shows where they fall short of 1.
func (b *Bar) Set(stripes ...Stripe) {
	if !slices.Equal(stripes, b.stripes) {
		b.stripes = stripes
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	return &barRenderer{bar: b, objects: []fyne.CanvasObject{roundedRectangle(Colours().Raised, barRadius)}}
}

const barRadius = 3

type barRenderer struct {
	bar *Bar
	// objects is the track, then a rectangle a stripe.
	objects []fyne.CanvasObject
}

func (r *barRenderer) Layout(size fyne.Size) {
	stripes, top := r.bar.stripes, (size.Height-r.bar.height)/2
	for len(r.objects) <= len(stripes) {
		r.objects = append(r.objects, roundedRectangle(nil, barRadius))
	}
	r.objects = r.objects[:len(stripes)+1]
	place(r.objects[0], 0, top, size.Width, r.bar.height)
	// Every stripe starts at the left and the shorter lie on top, so the rounded ends need no joints.
	var reach float64
	for i, stripe := range stripes {
		reach = min(reach+stripe.Share, 1)
		rectangle := r.objects[len(stripes)-i].(*canvas.Rectangle)
		rectangle.FillColor, rectangle.Hidden = stripe.Colour, reach <= 0
		place(rectangle, 0, top, size.Width*float32(reach), r.bar.height)
	}
}

func (r *barRenderer) Refresh() {
	r.Layout(r.bar.Size())
	canvas.Refresh(r.bar)
}

func (r *barRenderer) MinSize() fyne.Size           { return fyne.NewSize(40, r.bar.height) }
func (r *barRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *barRenderer) Destroy()                     {}

// Legend names the colours of a grid, with a bar of their shares above.
type Legend struct {
	widget.BaseWidget

	text  text.Translator
	bar   *Bar
	items *fyne.Container
}

// NewLegend returns an empty legend.
func NewLegend(translator text.Translator) *Legend {
	legend := &Legend{text: translator, bar: NewBar(10), items: Flow()}
	legend.ExtendBaseWidget(legend)
	return legend
}

// ShowTotals shows each play's share of the whole situation, and its combos.
func (l *Legend) ShowTotals(situation *ranges.Situation) {
	var bands []ranges.Band
	var details []string
	for _, total := range situation.Totals() {
		bands = append(bands, total.Band)
		details = append(details, l.text.With("action.share", text.Args{
			"Percent": l.text.Percent(total.Frequency.Fraction(), 1), "Combos": l.text.Short(total.Combos, 1),
		}))
	}
	l.show(bands, details)
}

// ShowHand shows one hand's whole mix.
func (l *Legend) ShowHand(situation *ranges.Situation, class cards.Class) {
	bands := situation.Bands(class)
	details := make([]string, len(bands))
	for i, band := range bands {
		details[i] = l.text.Short(100*band.Frequency.Fraction(), 2) + "\u00a0%"
	}
	l.show(bands, details)
}

func (l *Legend) show(bands []ranges.Band, details []string) {
	stripes := stripesOf(Colours(), bands)
	l.bar.Set(stripes...)
	for i, band := range bands {
		l.setItem(i, stripes[i].Colour, l.text.Say(band.Play), details[i])
	}
	if len(bands) == 0 {
		l.setItem(0, Colours().NotInRange, l.text.Text("action.not_in_range"), "")
	}
	l.items.Objects = l.items.Objects[:max(len(bands), 1)]
	l.items.Refresh()
}

// setItem reuses the items, as the legend follows every step of a stroke.
func (l *Legend) setItem(index int, colour color.NRGBA, name, detail string) {
	if index == len(l.items.Objects) {
		l.items.Objects = append(l.items.Objects, NewLegendItem(colour, name, detail))
	}
	item := l.items.Objects[index].(*LegendItem)
	item.swatch.FillColor, item.name.Text, item.detail.Text = colour, name, detail
}

// CreateRenderer implements fyne.Widget.
func (l *Legend) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewVBox(l.bar, l.items))
}

// LegendItem is a swatch, what it stands for, and a figure.
type LegendItem struct {
	widget.BaseWidget

	swatch       *canvas.Rectangle
	name, detail *Text
}

// NewLegendItem returns an item. The detail may be empty.
func NewLegendItem(colour color.NRGBA, name, detail string) *LegendItem {
	item := &LegendItem{
		swatch: roundedRectangle(colour, 3),
		name:   NewText(name, Style{Size: 12, Bold: true}),
		detail: NewText(detail, Style{Size: 12, Tone: Muted}),
	}
	item.swatch.SetMinSize(fyne.NewSquareSize(swatchSize))
	item.ExtendBaseWidget(item)
	return item
}

// CreateRenderer implements fyne.Widget.
func (i *LegendItem) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewHBox(container.NewCenter(i.swatch), i.name, i.detail, NewText(" ", Style{})))
}
