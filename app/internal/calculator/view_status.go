package calculator

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/engine/equity"
	"trebol/widgets"
)

// statusView says how sure the figures are, and controls the work on them.
type statusView struct {
	tab  *Tab
	root *fyne.Container

	method               *widgets.Segmented[equity.Method]
	summary              *widgets.Text
	bar                  *widgets.Bar
	working              *fyne.Container
	again, sampleInstead *widgets.Button
	message              *widgets.Paragraph
}

func newStatusView(t *Tab) *statusView {
	words := t.shell.Text
	v := &statusView{
		tab: t, bar: widgets.NewBar(6), message: widgets.NewParagraph("", widgets.Style{}),
		summary: widgets.NewText("", widgets.Style{Truncate: true}),
		method: widgets.NewSegmented([]widgets.Choice[equity.Method]{
			{Value: equity.Automatic, Label: words.Text("calculator.method_automatic")},
			{Value: equity.Exact, Label: words.Text("calculator.method_exact")},
			{Value: equity.Sampled, Label: words.Text("calculator.method_sampled")},
		}, t.method, t.setMethod),
		again:         widgets.NewIconButton(words.Text("calculator.again"), theme.MediaReplayIcon(), func() { t.setMethod(t.method) }),
		sampleInstead: widgets.NewPrimaryButton(words.Text("calculator.sample_instead"), nil, func() { t.setMethod(equity.Sampled) }),
	}
	v.working = widgets.Row(widgets.AtLeast(70, 0, v.bar), widgets.NewIconButton(words.Text("calculator.stop"), theme.MediaStopIcon(), t.stop))
	controls := widgets.Row(v.working, v.again, v.sampleInstead, container.NewCenter(v.method))
	v.root = widgets.Lines(2, v.message, widgets.AtLeast(0, 32, widgets.Border(nil, nil, nil, controls, beside(v.summary))))
	return v
}

func (v *statusView) refresh() {
	t := v.tab
	v.method.Select(t.method)
	v.summary.Set(t.statusText())
	progress := t.answer.Progress
	if t.nextJob.Running() {
		progress = t.answer.next.progress
	}
	v.bar.Set(widgets.Stripe{Colour: widgets.Colours().Accent, Share: progress})

	err := errors.Join(t.fault(noField), t.answer.next.err)
	v.message.Set(t.errorText(err), widgets.Warning)
	widgets.SetVisible(v.working, t.isWorking())
	widgets.SetVisible(v.again, t.answer.stopped && !t.isWorking())
	widgets.SetVisible(v.sampleInstead, errors.As(err, &equity.TooSlowError{}))
}

func (t *Tab) statusText() (string, widgets.Tone) {
	words, dealt := t.shell.Text, len(t.question.spot.Board)
	switch {
	case t.equityJob.Running() && !t.hasResult():
		return words.Text("calculator.working"), widgets.Muted
	case t.isWorking() && t.hasResult():
		return t.accuracyText(), widgets.Muted
	case t.answer.stopped && !t.hasResult():
		return words.Text("calculator.stopped"), widgets.Warning
	case t.answer.stopped:
		return text.Dotted(words.Text("calculator.stopped"), t.accuracyText()), widgets.Warning
	case t.hasResult():
		return text.Dotted(t.accuracyText(), elapsedText(words, t.answer.elapsed)), widgets.Accent
	case lacksSuit(t.setup.Board) || lacksSuit(t.setup.Dead):
		return words.Text("calculator.lacks_suit"), widgets.Warning
	case dealt > 0 && dealt < flopCards:
		return words.Count("calculator.flop_lacks", flopCards-dealt), widgets.Warning
	case errors.As(t.answer.err, &equity.TooSlowError{}):
		return words.Text("calculator.too_slow"), widgets.Muted
	}
	for player := range t.setup.Players { // whose row may be scrolled out of sight
		if t.fault(field(player)) != nil {
			return t.aboutPlayer("calculator.mend_player", player), widgets.Muted
		}
	}
	return words.Text("calculator.no_result"), widgets.Muted
}

func elapsedText(words text.Translator, elapsed time.Duration) string {
	if elapsed < time.Second {
		return words.Number(float64(max(elapsed.Milliseconds(), 1)), 0) + "\u00a0ms"
	}
	return words.Number(elapsed.Seconds(), 1) + "\u00a0s"
}
