package trainer

import (
	"strconv"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/widgets"
)

// answerButton is a large button in its action's colour, with its keys under its name.
type answerButton struct {
	widget.BaseWidget

	look   answerLook
	index  int
	chosen func(index int)
}

func answerButtons(looks []answerLook, chosen func(index int)) fyne.CanvasObject {
	row := container.NewGridWithRows(1)
	for i, look := range looks {
		button := &answerButton{look: look, index: i, chosen: chosen}
		button.ExtendBaseWidget(button)
		row.Add(button)
	}
	return row
}

// Tapped implements fyne.Tappable.
func (b *answerButton) Tapped(*fyne.PointEvent) { b.chosen(b.index) }

// Cursor implements desktop.Cursorable.
func (b *answerButton) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (b *answerButton) CreateRenderer() fyne.WidgetRenderer {
	ink, keys := palette.TextOn(b.look.colour), strconv.Itoa(b.index+1)
	if b.look.letter != 0 {
		keys = text.Dotted(keys, string(unicode.ToUpper(b.look.letter)))
	}
	return widget.NewSimpleRenderer(container.NewStack(
		&canvas.Rectangle{FillColor: b.look.colour, CornerRadius: widgets.Gap},
		middle(widgets.Lines(0,
			&canvas.Text{Text: b.look.label, Color: ink, TextSize: widgets.TitleSize, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter},
			&canvas.Text{Text: keys, Color: ink, TextSize: widgets.CaptionSize, Alignment: fyne.TextAlignCenter},
		)),
	))
}
