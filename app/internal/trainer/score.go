package trainer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"trebol/assets/text"
	"trebol/engine/drill"
	"trebol/widgets"
)

// result is a score with what is needed to show how it came about.
type result struct {
	drill.Score

	taken, benchmark time.Duration
	// ranked says that the score can be a personal best, and best is the one that it had to beat.
	ranked bool
	best   int
}

// scoreboard shows the parts of a score: 1,000 × accuracy × speed.
func (t *Tab) scoreboard(shown result) fyne.CanvasObject {
	words := t.words()
	sign := func(symbol string) fyne.CanvasObject {
		return widgets.Lines(0, widgets.NewCaption(""), widgets.NewText(symbol, widgets.Style{Size: 24, Tone: widgets.Muted}))
	}
	times := words.With("trainer.speed_caption", text.Args{"Taken": clockFace(shown.taken), "Benchmark": clockFace(shown.benchmark)})
	caption, tone := words.Text("trainer.score"), widgets.Plain
	switch {
	case !shown.ranked || shown.best == 0:
	case shown.Points > shown.best:
		caption, tone = words.Text("trainer.new_best"), widgets.Accent
	default:
		caption = words.With("trainer.score_and_best", text.Args{"Best": words.Number(float64(shown.best), 0)})
	}
	return container.New(layout.NewCustomPaddedHBoxLayout(1.5*widgets.Gap),
		figure(words.Text("trainer.accuracy"), t.accuracyText(shown.Accuracy), toneOf(shown.Accuracy)), sign("×"),
		figure(times, words.Number(shown.Multiplier, 2), widgets.Plain), sign("="),
		figure(caption, words.Number(float64(shown.Points), 0), tone),
	)
}

// accuracyText never rounds a flawed answer up to a perfect one.
func (t *Tab) accuracyText(accuracy float64) string {
	if accuracy < 1 {
		return t.words().Percent(min(accuracy, 0.999), 1)
	}
	return t.words().Percent(1, 0)
}

// hasteNote explains a multiplier that is less than the pace would give.
func (t *Tab) hasteNote(score drill.Score) string {
	if score.Multiplier >= score.Pace-0.005 {
		return ""
	}
	return t.words().With("trainer.haste", text.Args{"Pace": t.words().Number(score.Pace, 2)})
}

// resultHeader is the top of a review or a summary.
func (t *Tab) resultHeader(title, detail string, shown result) fyne.CanvasObject {
	about := widgets.Lines(0, heading(title), note(text.Dotted(detail, t.hasteNote(shown.Score))))
	return widgets.Panel(frame(nil, nil, nil, middle(t.scoreboard(shown)), middle(about)))
}
