package trainer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/text"
	"trebol/data/study"
	"trebol/widgets"
)

const optionsWidth = 320

// optionsPanel is the right-hand side of a drill's home.
func (t *Tab) optionsPanel(form, past fyne.CanvasObject, verb string, start func()) fyne.CanvasObject {
	button := widgets.AtLeast(0, 44, t.enterButton(verb, start))
	return widgets.AtLeast(optionsWidth, 0, widgets.Panel(frame(widgets.Column(form, widget.NewSeparator()), button, nil, nil, past)))
}

// pastAttempts shows the personal best at an exercise and the latest attempts. A tap reviews a painting.
func (t *Tab) pastAttempts(exercise study.Exercise) fyne.CanvasObject {
	const most = 20
	words := t.words()
	attempts, err := t.store.Attempts(t.profile.ID, exercise, most)
	t.warn(err)
	if len(attempts) == 0 {
		return widgets.Lines(0, note(words.Text("trainer.no_attempts")))
	}
	list := widgets.NewRowList(func(index int) { t.reviewStored(attempts[index]) })
	rows := make([]widgets.ListRow, len(attempts))
	for i, attempt := range attempts {
		rows[i] = widgets.ListRow{
			Title:  text.Dotted(t.dayName(attempt.Day), clockFace(attempt.Taken), words.Count("trainer.points", attempt.Points)),
			Figure: t.accuracyText(attempt.Accuracy), Tone: toneOf(attempt.Accuracy),
		}
	}
	list.Set(rows, -1)
	top := widgets.Row(widgets.NewCaption(words.Text("trainer.latest")), layout.NewSpacer())
	if best := t.best(exercise); best > 0 {
		top.Add(widgets.NewText(words.With("trainer.best", text.Args{"Best": words.Number(float64(best), 0)}), widgets.Style{Bold: true, Tone: widgets.Accent}))
	}
	return frame(top, nil, nil, nil, list)
}

func (t *Tab) best(exercise study.Exercise) int {
	best, err := t.store.Best(t.profile.ID, exercise)
	t.warn(err)
	return best
}
