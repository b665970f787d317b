package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"trebol/widgets"
)

func TestABorderMakesRoomForAnEdgeThatWraps(t *testing.T) {
	test.NewTempApp(t)
	top, centre := widgets.Flow(widgets.AtLeast(80, 20, &canvas.Rectangle{})), &canvas.Rectangle{}
	border := widgets.Border(top, nil, nil, nil, centre)
	border.Resize(fyne.NewSquareSize(100))
	top.Add(widgets.AtLeast(80, 20, &canvas.Rectangle{}))
	border.MinSize()
	assert.InDelta(t, 20+0.75*widgets.Gap+20+theme.Padding(), centre.Position().Y, 0)
}
