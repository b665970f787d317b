package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Field is an input with its caption above and room for a message below.
type Field struct {
	widget.BaseWidget

	message *Paragraph
	content *fyne.Container
}

// NewField returns a field. An empty caption takes no room.
func NewField(caption string, input fyne.CanvasObject) *Field {
	label, message := NewCaption(caption), NewParagraph("", Style{})
	label.Hidden, message.Hidden = caption == "", true
	field := &Field{message: message, content: Lines(3, label, input, message)}
	field.ExtendBaseWidget(field)
	return field
}

// SetError shows what is wrong with the input. Empty text clears it.
func (f *Field) SetError(message string) { f.SetMessage(message, Danger) }

// SetMessage shows a warning or a hint. Empty text clears it.
func (f *Field) SetMessage(message string, tone Tone) {
	if message != "" || f.message.Visible() {
		f.message.Set(message, tone)
		f.Refresh()
	}
}

// Message returns what is shown below the input.
func (f *Field) Message() string { return f.message.Text() }

// CreateRenderer implements fyne.Widget.
func (f *Field) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(f.content) }

// Entry is a text input that lets Escape and F1 through to the window, which Fyne's own swallows.
type Entry struct {
	widget.Entry

	// OnKey sees each key first, and returns true to keep it from the entry.
	OnKey func(fyne.KeyName) bool
	// OnUndo and OnRedo, if set, replace the entry's own history, in a view whose history includes what is typed.
	OnUndo, OnRedo func()

	// onCanvas is the entry, or the widget that embeds it, which is the only one whose window Fyne can find.
	onCanvas fyne.Widget
}

// ExtendBaseWidget notes the outermost widget, through which keys are passed on.
func (e *Entry) ExtendBaseWidget(outer fyne.Widget) {
	e.onCanvas = outer
	e.Entry.ExtendBaseWidget(outer)
}

// NewEntry returns an input of one line.
func NewEntry(placeholder string) *Entry {
	entry := &Entry{}
	entry.PlaceHolder, entry.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	entry.ExtendBaseWidget(entry)
	return entry
}

// NewMultiLineEntry returns an input of several lines, which wrap.
func NewMultiLineEntry(placeholder string) *Entry {
	entry := NewEntry(placeholder)
	entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
	return entry
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// AcceptsTab makes Tab move to the next control even from an entry of several lines.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(event.Name):
	case event.Name == fyne.KeyEscape || event.Name == fyne.KeyF1:
		passKey(e.onCanvas, event)
	default:
		e.Entry.TypedKey(event)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	_, undoes := shortcut.(*fyne.ShortcutUndo)
	_, redoes := shortcut.(*fyne.ShortcutRedo)
	switch {
	case undoes && e.OnUndo != nil:
		e.OnUndo()
	case redoes && e.OnRedo != nil:
		e.OnRedo()
	default:
		e.Entry.TypedShortcut(shortcut)
	}
}

// EmptyState fills a view that has nothing to show: what it is for, and buttons for the first step.
func EmptyState(icon fyne.Resource, title, explanation string, steps ...fyne.CanvasObject) *fyne.Container {
	picture := canvas.NewImageFromResource(theme.NewDisabledResource(icon))
	picture.FillMode = canvas.ImageFillContain
	picture.SetMinSize(fyne.NewSquareSize(48))
	return container.NewCenter(AtLeast(340, 0, Column(
		picture,
		NewText(title, Style{Size: TitleSize, Bold: true, Align: fyne.TextAlignCenter}),
		NewParagraph(explanation, Style{Tone: Muted, Align: fyne.TextAlignCenter}),
		container.NewCenter(Pad(Gap/2, Row(steps...))),
	)))
}
