package trainer

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/text"
	"trebol/engine/drill"
	"trebol/widgets"
)

// frame is a border layout with a whole Gap between its parts. Any of the sides may be nil.
func frame(top, bottom, left, right, centre fyne.CanvasObject) *fyne.Container {
	extra := widgets.Gap - theme.Padding()
	padded := func(side fyne.CanvasObject, above, below, before, after float32) fyne.CanvasObject {
		if side == nil {
			return nil
		}
		return container.New(layout.NewCustomPaddedLayout(above, below, before, after), side)
	}
	return widgets.Border(
		padded(top, 0, extra, 0, 0), padded(bottom, extra, 0, 0, 0), padded(left, 0, 0, 0, extra), padded(right, 0, 0, extra, 0), centre)
}

// middle keeps an object at its own height, halfway down.
func middle(object fyne.CanvasObject) *fyne.Container {
	return widgets.Lines(0, layout.NewSpacer(), object, layout.NewSpacer())
}

// heading shows a title whole, however long it is.
func heading(title string) fyne.CanvasObject {
	lines := widget.NewRichText(&widget.TextSegment{Text: title, Style: widget.RichTextStyleSubHeading})
	lines.Wrapping = fyne.TextWrapWord
	return widgets.Pad(-theme.InnerPadding(), lines)
}

func muted(content string) *widgets.Text {
	return widgets.NewText(content, widgets.Style{Tone: widgets.Muted, Truncate: true})
}

func note(content string) *widgets.Paragraph {
	return widgets.NewParagraph(content, widgets.Style{Tone: widgets.Muted})
}

// figure is a large number under its caption.
func figure(caption, value string, tone widgets.Tone) fyne.CanvasObject {
	return widgets.Lines(0, widgets.NewCaption(caption), widgets.NewText(value, widgets.Style{Size: 24, Bold: true, Tone: tone}))
}

// counted words a count, or nothing for none.
func counted(words text.Translator, key text.Key, count int) string {
	if count == 0 {
		return ""
	}
	return words.Count(key, count)
}

// keyed labels a button with its key.
func keyed(label, key string) string { return label + "  [" + key + "]" }

func (t *Tab) enterButton(label string, tapped func()) *widgets.Button {
	return widgets.NewPrimaryButton(keyed(label, t.words().Text("trainer.enter")), nil, tapped)
}

func (t *Tab) backButton(label text.Key, tapped func()) *widgets.Button {
	return widgets.NewQuietButton(keyed(t.words().Text(label), "Esc"), nil, tapped)
}

// toneOf follows the marks at which the schedule counts an accuracy as failed, hard or good.
func toneOf(accuracy float64) widgets.Tone {
	switch {
	case accuracy < drill.PassMark:
		return widgets.Danger
	case accuracy < drill.GoodMark:
		return widgets.Warning
	default:
		return widgets.Accent
	}
}

// digitIndex turns the keys 1 to 9 into 0 to 8, and any other into -1.
func digitIndex(typed rune) int { return strings.IndexRune("123456789", typed) }
