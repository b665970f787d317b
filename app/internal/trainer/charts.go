package trainer

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/engine/drill"
	"trebol/widgets"
)

// period is how many days a chart goes back at most.
type period int

const (
	allTime period = math.MaxInt32
	// byAttempt charts the latest attempts one by one, whatever their days.
	byAttempt period = -1
)

var periods = []period{byAttempt, 30, 365, allTime}

// fastestCharted keeps one hurried attempt from flattening the chart of speed.
const fastestCharted = 4

// chartTicks is the number of steps along a chart's dates.
const chartTicks = 3

// chartLines are the pages whose results make a line each.
var chartLines = []page{paintPage, handsPage, mathsPage}

func lineOf(kind study.Drill) page {
	switch kind {
	case study.Paint:
		return paintPage
	case study.Hands:
		return handsPage
	default:
		return mathsPage
	}
}

// trend returns a line's accuracy, and its speed as benchmark time over time taken, for each day trained
// since the first. Days are pooled in equal spans where there would be too many points to read.
func trend(days []study.DayResult, line page, first, today drill.Day) (accuracy, speed []widgets.Point) {
	const mostPoints = 60
	span := 1 + (today-first)/mostPoints
	var pooled []study.DayResult
	for _, day := range days {
		if lineOf(day.Drill) != line || day.Day < first {
			continue
		}
		if end := today - (today-day.Day)/span*span; len(pooled) == 0 || pooled[len(pooled)-1].Day != end {
			pooled = append(pooled, study.DayResult{Day: end})
		}
		sum := &pooled[len(pooled)-1]
		sum.Accuracy += day.Accuracy * float64(day.Answered)
		sum.Answered, sum.Taken, sum.Benchmark = sum.Answered+day.Answered, sum.Taken+day.Taken, sum.Benchmark+day.Benchmark
	}
	for _, sum := range pooled {
		accuracy = append(accuracy, widgets.Point{X: float64(sum.Day), Y: sum.Accuracy / float64(sum.Answered)})
		speed = append(speed, widgets.Point{X: float64(sum.Day), Y: sum.Benchmark.Seconds() / max(sum.Taken.Seconds(), 1)})
	}
	return accuracy, speed
}

// timeline returns the results to chart and their axis. By attempt, each stands on a day of its own.
func (p *progressScreen) timeline() (results []study.DayResult, first, last drill.Day, axis widgets.Axis) {
	const mostAttempts = 40
	t := p.tab
	if p.period == byAttempt {
		for _, attempt := range slices.Backward(t.history.Latest[:min(len(t.history.Latest), mostAttempts)]) {
			last++
			results = append(results, study.DayResult{
				Day: last, Drill: attempt.Exercise.Drill, Answered: 1, Accuracy: attempt.Accuracy, Taken: attempt.Taken, Benchmark: attempt.Benchmark,
			})
		}
		step := max(math.Ceil(float64(last-1)/chartTicks), 1)
		return results, 1, last, widgets.Axis{Min: 1, Max: 1 + chartTicks*step, Step: step, Label: func(x float64) string { return t.words().Number(x, 0) }}
	}
	last = t.today()
	first = min(max(t.history.Days[0].Day, last-drill.Day(p.period)+1), last)
	step := max(math.Ceil(float64(last-first)/chartTicks), 1)
	return t.history.Days, first, last, widgets.Axis{Min: float64(last) - chartTicks*step, Max: float64(last), Step: step, Label: func(day float64) string {
		date := t.words().Date(drill.Day(day).Date())
		if last-first < 300 {
			return date[:strings.LastIndex(date, " ")] // without the year
		}
		return date
	}}
}

func (p *progressScreen) charts() fyne.CanvasObject {
	const daysForATrend = 3
	if p.period == 0 {
		if p.period = periods[1]; len(p.tab.history.days) < daysForATrend {
			p.period = byAttempt
		}
	}
	var offered []widgets.Choice[period]
	for i, label := range []text.Key{"trainer.by_attempt", "trainer.month", "trainer.year", "trainer.all_time"} {
		offered = append(offered, widgets.Choice[period]{Value: periods[i], Label: p.tab.words().Text(label)})
	}
	drawn := container.NewStack(p.drawCharts())
	chooser := bound(offered, &p.period, func() { widgets.Replace(drawn, p.drawCharts()) })
	return frame(widgets.Row(chooser, layout.NewSpacer()), nil, nil, nil, drawn)
}

func (p *progressScreen) drawCharts() fyne.CanvasObject {
	words := p.tab.words()
	results, first, last, dates := p.timeline()
	accuracy := widgets.Plot{X: dates, Y: widgets.Axis{Max: 1, Step: 0.25, Label: func(y float64) string { return words.Percent(y, 0) }}}
	speed := widgets.Plot{X: dates, Y: widgets.Axis{Max: 2, Label: func(y float64) string { return words.Short(y, 2) + "×" }}}

	key := widgets.Row()
	for i, line := range chartLines {
		series := widgets.Series{Name: words.Text("trainer.page_" + text.Key(line)), Colour: widgets.Colours().Series[i], Dots: true}
		accuracies, speeds := trend(results, line, first, last)
		if len(accuracies) == 0 {
			continue
		}
		key.Add(widgets.NewLegendItem(series.Colour, series.Name, ""))
		series.Points = accuracies
		accuracy.Series = append(accuracy.Series, series)
		series.Points = speeds
		speed.Series = append(speed.Series, series)
		for _, point := range speeds {
			speed.Y.Max = max(speed.Y.Max, min(2*math.Ceil(point.Y/2), fastestCharted))
		}
	}
	speed.Y.Step = speed.Y.Max / 4

	chart := func(title text.Key, plot widgets.Plot) fyne.CanvasObject {
		drawn := widgets.NewLineChart()
		drawn.Set(plot)
		return widgets.Border(widgets.NewCaption(words.Text(title)), nil, nil, nil, drawn)
	}
	return frame(nil, container.NewCenter(key), nil, nil,
		container.NewGridWithRows(2, chart("trainer.accuracy", accuracy), chart("trainer.speed_chart", speed)))
}
