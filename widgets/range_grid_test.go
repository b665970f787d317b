package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// recordingGrid returns a grid with cells 40 apart, and a log of its callbacks.
func recordingGrid(t *testing.T) (*widgets.RangeGrid, *[]string) {
	t.Helper()
	test.NewTempApp(t)
	grid, log := widgets.NewRangeGrid(), &[]string{}
	grid.OnStrokeStart = func() { *log = append(*log, "(") }
	grid.OnStrokeEnd = func() { *log = append(*log, ")") }
	grid.OnPaint = func(class cards.Class, stroke widgets.Stroke) {
		if stroke.Secondary {
			*log = append(*log, "erase")
		}
		*log = append(*log, class.String())
	}
	grid.Resize(fyne.NewSize(520, 520))
	return grid, log
}

func at(x, y float32) fyne.PointEvent { return fyne.PointEvent{Position: fyne.NewPos(x, y)} }

func TestAFastDragPaintsEveryCellOnceInOneStroke(t *testing.T) {
	grid, log := recordingGrid(t)
	grid.MouseDown(&desktop.MouseEvent{PointEvent: at(5, 5), Button: desktop.MouseButtonPrimary})
	grid.Dragged(&fyne.DragEvent{PointEvent: at(150, 10)})
	grid.Dragged(&fyne.DragEvent{PointEvent: at(-90, 10)})
	grid.DragEnd()
	grid.MouseUp(nil)
	require.Equal(t, []string{"(", "AA", "AKs", "AQs", "AJs", ")"}, *log)
}

func TestKeysMoveWithinTheGridAndPaint(t *testing.T) {
	grid, log := recordingGrid(t)
	for _, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeySpace, fyne.KeyRight, fyne.KeyDelete} {
		grid.TypedKey(&fyne.KeyEvent{Name: key})
	}
	require.Equal(t, []string{"(", "AKo", ")", "(", "erase", "KK", ")"}, *log)
}

func TestACellIsFilledInProportionToItsMix(t *testing.T) {
	grid, _ := recordingGrid(t)
	situation := &ranges.Situation{Sections: []ranges.Section{{Play: ranges.Play{Action: ranges.Call}}, {Play: ranges.Play{Action: ranges.Raise}}}}
	situation.SetMix(cards.ClassAt(0, 0), []ranges.Frequency{1, 6667})
	grid.ShowSituation(situation)

	objects := test.WidgetRenderer(grid).Objects()
	for i, want := range []struct {
		action ranges.Action
		width  float32
	}{{ranges.Raise, 26}, {ranges.Call, 1}, {ranges.Fold, 12}} {
		require.Equal(t, widgets.ActionColour(want.action, 0), objects[i].(*canvas.Rectangle).FillColor)
		require.InDelta(t, want.width, objects[i].Size().Width, 0)
	}
}
