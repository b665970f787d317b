package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"trebol/widgets"
)

func TestTabPassesOverARowList(t *testing.T) {
	screen := test.NewTempApp(t).NewWindow("").Canvas()
	before, list, after := widgets.NewEntry(""), widgets.NewRowList(func(int) {}), widgets.NewButton("", nil)
	list.Set([]widgets.ListRow{{Title: "One"}}, 0)
	screen.SetContent(widgets.Column(before, list, after))
	screen.Focus(before)
	screen.FocusNext()
	require.Same(t, after, screen.Focused())
}
