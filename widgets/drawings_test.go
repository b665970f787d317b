package widgets

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
)

func TestChartReadsOutTheSeriesUnderTheMouse(t *testing.T) {
	test.NewTempApp(t)
	label := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	axis, size := Axis{Max: 10, Step: 5, Label: label}, fyne.NewSize(500, 300)
	chart := NewLineChart()
	chart.Set(Plot{X: axis, Y: axis, Series: []Series{
		{Name: "whole", Points: []Point{{0, 1}, {5, 2}, {10, 3}}}, {Name: "late", Points: []Point{{10, 9}}}, {Name: "empty"},
	}})
	chart.Resize(size)
	valuesAt := func(x float64) (values []float64) {
		chart.mouseX = chart.at(Point{X: x}, size).X
		for _, read := range chart.readings(size) {
			values = append(values, read.Y)
		}
		return values
	}
	assert.Equal(t, []float64{2}, valuesAt(6))
	assert.Equal(t, []float64{3, 9}, valuesAt(9))
	assert.Len(t, Axis{Max: 0.3, Step: 0.1, Label: label}.ticks(), 4)
}

func TestTableSeatsRunClockwiseAndStayInside(t *testing.T) {
	test.NewTempApp(t)
	size := fyne.NewSize(900, 400)
	for players := 2; players <= 10; players++ {
		scene := TableScene{Seats: make([]TableSeat, players), Board: []cards.Card{0, 1, 2}}
		for i := range scene.Seats {
			scene.Seats[i] = TableSeat{Name: "seat" + strconv.Itoa(i), Bet: "100bb", Button: true}
		}
		scene.Seats[0].Hand = []cards.Card{3, 4}
		table := NewPokerTable()
		table.Set(scene)
		table.Resize(size)

		names := map[string]fyne.Position{}
		for _, object := range test.TempWidgetRenderer(t, table).Objects() {
			corner := object.Position().Add(object.Size())
			require.GreaterOrEqual(t, min(object.Position().X, object.Position().Y, size.Width-corner.X, size.Height-corner.Y), float32(0), players)
			if line, ok := object.(*canvas.Text); ok {
				names[line.Text] = line.Position()
			}
		}
		assert.Greater(t, names["seat0"].Y, names["seat1"].Y, "the hero sits at the bottom")
		if players > 2 {
			assert.Less(t, names["seat1"].X, names["seat0"].X, "the next seat is on the hero's left")
		}
	}
}
