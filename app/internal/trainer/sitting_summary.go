package trainer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"trebol/assets/text"
	"trebol/widgets"
)

// sittingSummary closes a sitting with all its results.
type sittingSummary struct {
	tab     *Tab
	sitting *sitting
}

func (s *sittingSummary) build() fyne.CanvasObject {
	t, words, done := s.tab, s.tab.words(), s.sitting.done
	rows := make([]widgets.ListRow, len(done))
	var accuracy float64
	var points int
	var taken time.Duration
	for i, step := range done {
		rows[i] = widgets.ListRow{
			Title: step.title, Detail: text.Dotted(clockFace(step.taken), words.Count("trainer.points", step.Points)),
			Figure: t.accuracyText(step.Accuracy), Tone: toneOf(step.Accuracy),
		}
		accuracy, points, taken = accuracy+step.Accuracy, points+step.Points, taken+step.taken
	}
	accuracy /= float64(len(done))
	list := widgets.NewDetailList(func(int) {})
	list.Set(rows, -1)

	totals := container.NewGridWithColumns(3,
		figure(words.Text("trainer.accuracy"), t.accuracyText(accuracy), toneOf(accuracy)),
		figure(words.Text("trainer.time"), clockFace(taken), widgets.Plain),
		figure(words.Text("trainer.score"), words.Number(float64(points), 0), widgets.Plain),
	)
	top := widgets.Column(widgets.Lines(0, heading(s.sitting.title), muted(nthOf(words, len(done), s.sitting.steps()))), totals)
	card := widgets.Panel(frame(top, widgets.AtLeast(0, 44, t.enterButton(words.Text("trainer.done"), t.leave)), nil, nil, list))
	return widgets.Row(layout.NewSpacer(), widgets.AtLeast(620, 0, card), layout.NewSpacer())
}

func (s *sittingSummary) typedKey(key fyne.KeyName) {
	if key == fyne.KeyReturn || key == fyne.KeyEscape {
		s.tab.leave()
	}
}

func (s *sittingSummary) typedRune(rune) {}
