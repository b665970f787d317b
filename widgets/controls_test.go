package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"trebol/widgets"
)

type control interface {
	fyne.CanvasObject
	fyne.Focusable
}

// inWindow shows a control, and gives what reaches the window from it.
func inWindow(t *testing.T, shown control) (passed *[]string) {
	t.Helper()
	passed = new([]string)
	screen := test.NewTempApp(t).NewWindow("").Canvas()
	screen.SetContent(shown)
	screen.SetOnTypedKey(func(event *fyne.KeyEvent) { *passed = append(*passed, string(event.Name)) })
	screen.SetOnTypedRune(func(typed rune) { *passed = append(*passed, string(typed)) })
	return passed
}

func TestNoControlSwallowsTheWindowsKeys(t *testing.T) {
	test.NewTempApp(t)
	for name, shown := range map[string]control{
		"button": widgets.NewButton("", nil), "check": widgets.NewCheck("", false, nil), "chip": widgets.NewChip("", nil),
		"select": widgets.NewSelect(nil, nil), "slider": widgets.NewSlider(0, 1),
	} {
		passed := inWindow(t, shown)
		shown.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
		shown.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF1})
		shown.TypedRune('2')
		assert.Equal(t, []string{"Escape", "F1", "2"}, *passed, name)
	}
}

func TestSpaceWorksAControlOnceAndOnlyAfterItsCharacterHasArrived(t *testing.T) {
	test.NewTempApp(t)
	presses := 0
	for name, shown := range map[string]control{
		"button": widgets.NewButton("", func() { presses++ }), "chip": widgets.NewChip("", func() { presses++ }),
		"check": widgets.NewCheck("", false, func(bool) { presses++ }),
	} {
		presses = 0
		passed := inWindow(t, shown)
		shown.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		assert.Zero(t, presses, name)
		shown.TypedRune(' ')
		assert.Equal(t, 1, presses, name)
		assert.Empty(t, *passed, name)
	}
}

func TestEnterPressesAFocusedButtonButGoesPastATickBox(t *testing.T) {
	test.NewTempApp(t)
	pressed := false
	button, check := widgets.NewButton("", func() { pressed = true }), widgets.NewCheck("", false, nil)
	for shown, expected := range map[control][]string{button: nil, check: {"Return"}} {
		passed := inWindow(t, shown)
		shown.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		assert.Equal(t, expected, *passed)
	}
	assert.True(t, pressed)
	assert.False(t, check.Checked)
}

func TestAPrimaryButtonShowsThatItHasTheFocus(t *testing.T) {
	test.NewTempApp(t)
	button := widgets.NewPrimaryButton("Save", nil, nil)
	ring := test.WidgetRenderer(button).Objects()[0].(*canvas.Rectangle)
	button.FocusGained()
	assert.Positive(t, ring.StrokeWidth)
	assert.NotEqual(t, ring.FillColor, ring.StrokeColor)
	button.FocusLost()
	assert.Zero(t, ring.StrokeWidth)
}
