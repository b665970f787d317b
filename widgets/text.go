package widgets

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// The sizes of text.
const (
	CaptionSize = 11
	BodySize    = 13
	TitleSize   = 17
	FigureSize  = 28
)

// Minus starts a negative figure. It is an en dash, as the font has no minus sign and one borrowed from
// another font moves the whole figure off its line.
const Minus = "–"

// Style says how a Text looks. The zero value is plain body text.
type Style struct {
	Size  float32
	Bold  bool
	Tone  Tone
	Align fyne.TextAlign
	// Truncate lets the text shrink to an ellipsis instead of widening the window. Use it for users' text.
	Truncate bool
}

// Text is one line of text with no padding, centred vertically.
type Text struct {
	widget.BaseWidget

	Text  string
	Style Style
}

// NewText returns a line of text.
func NewText(content string, style Style) *Text {
	text := &Text{Text: content, Style: style}
	text.ExtendBaseWidget(text)
	return text
}

// NewTitle returns the heading of a view or dialog.
func NewTitle(content string) *Text {
	return NewText(content, Style{Size: TitleSize, Bold: true, Truncate: true})
}

// NewCaption returns the small label that stands over a field or a group.
func NewCaption(content string) *Text {
	return NewText(content, Style{Size: CaptionSize, Bold: true, Tone: Muted})
}

// SetText changes the text.
func (t *Text) SetText(content string) { t.Set(content, t.Style.Tone) }

// Set changes the text and its tone.
func (t *Text) Set(content string, tone Tone) {
	if content != t.Text || tone != t.Style.Tone {
		t.Text, t.Style.Tone = content, tone
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	renderer := &textRenderer{text: t, line: &canvas.Text{}}
	renderer.Refresh()
	return renderer
}

type textRenderer struct {
	text *Text
	line *canvas.Text
}

func (r *textRenderer) Refresh() {
	style := r.text.Style
	r.line.TextSize = BodySize
	if style.Size > 0 {
		r.line.TextSize = style.Size
	}
	r.line.TextStyle.Bold, r.line.Alignment = style.Bold, style.Align
	r.line.Color = theme.Color(style.Tone.colourName())
	r.Layout(r.text.Size())
}

func (r *textRenderer) Layout(size fyne.Size) {
	r.line.Text = r.text.Text
	if r.text.Style.Truncate && size.Width > 0 {
		r.line.Text = Ellipsize(r.text.Text, size.Width, r.line.TextSize, r.line.TextStyle)
	}
	r.line.Resize(size)
	r.line.Refresh()
}

func (r *textRenderer) MinSize() fyne.Size {
	size := fyne.MeasureText(r.text.Text, r.line.TextSize, r.line.TextStyle)
	if r.text.Style.Truncate {
		size.Width = min(size.Width, 2*r.line.TextSize)
	}
	return size
}

func (r *textRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.line} }
func (r *textRenderer) Destroy()                     {}

// Ellipsize shortens text to a width, ending it with an ellipsis if anything was cut.
func Ellipsize(content string, width, size float32, style fyne.TextStyle) string {
	if fyne.MeasureText(content, size, style).Width <= width {
		return content
	}
	letters := []rune(content)
	shortened := func(length int) string { return strings.TrimRight(string(letters[:length]), " ") + "…" }
	tooLong := sort.Search(len(letters), func(length int) bool {
		return fyne.MeasureText(shortened(length), size, style).Width > width
	})
	return shortened(max(tooLong-1, 0))
}

// Paragraph is text that wraps, with no padding. It is never read as markup.
type Paragraph struct {
	widget.BaseWidget

	segment *widget.TextSegment
	lines   *widget.RichText
}

// NewParagraph returns wrapping text. Of the style it takes the tone, weight and alignment.
func NewParagraph(content string, style Style) *Paragraph {
	segment := &widget.TextSegment{Text: content, Style: widget.RichTextStyle{
		ColorName: style.Tone.colourName(), Alignment: style.Align, Inline: true, TextStyle: fyne.TextStyle{Bold: style.Bold},
	}}
	paragraph := &Paragraph{segment: segment, lines: widget.NewRichText(segment)}
	paragraph.lines.Wrapping = fyne.TextWrapWord
	paragraph.ExtendBaseWidget(paragraph)
	return paragraph
}

// Text returns the paragraph's text.
func (p *Paragraph) Text() string { return p.segment.Text }

// Set changes the text and its tone. An empty paragraph hides, so that it takes no room.
func (p *Paragraph) Set(content string, tone Tone) {
	SetVisible(p, content != "")
	if content != p.segment.Text || tone.colourName() != p.segment.Style.ColorName { // wrapping is slow
		p.segment.Text, p.segment.Style.ColorName = content, tone.colourName()
		p.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.New(unpadded{}, p.lines))
}

// unpadded takes away the padding of rich text.
type unpadded struct{}

func (unpadded) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	// Before it has a width the text would wrap at every letter, and its height would stretch the window.
	if padding := theme.InnerPadding(); size.Width > 0 {
		place(objects[0], -padding, -padding, size.Width+2*padding, size.Height+2*padding)
	}
}

func (unpadded) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height-2*theme.InnerPadding())
}
