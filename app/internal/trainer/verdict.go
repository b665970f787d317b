package trainer

import (
	"image/color"

	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/engine/drill"
	"trebol/widgets"
)

const verdictWidth = 360

var verdictTones = map[drill.Verdict]widgets.Tone{drill.Best: widgets.Accent, drill.Mixed: widgets.Warning, drill.Leak: widgets.Danger, drill.Late: widgets.Danger}

// verdictStripes colours a round's progress by how each answer went.
func verdictStripes(answers []answered, questions int) []widgets.Stripe {
	colours := widgets.Colours()
	byTone := map[widgets.Tone]color.NRGBA{widgets.Accent: colours.Accent, widgets.Warning: urgentColour(), widgets.Danger: colours.Danger}
	stripes := make([]widgets.Stripe, len(answers))
	for i, answer := range answers {
		stripes[i] = widgets.Stripe{Colour: byTone[verdictTones[answer.Verdict]], Share: 1 / float64(questions)}
	}
	return stripes
}

// verdictName says right and wrong in maths, where nothing is a leak.
func verdictName(words text.Translator, asked question, verdict drill.Verdict) string {
	switch _, isMaths := asked.(mathsQuestion); {
	case isMaths && verdict == drill.Best:
		return words.Text("trainer.right")
	case isMaths && verdict == drill.Leak:
		return words.Text("trainer.wrong")
	default:
		return words.Say(verdict)
	}
}

// outcome says what was answered and, if that was not the best, what is.
func (a answered) outcome(words text.Translator) string {
	buttons := a.buttons(words)
	var given, better string
	if a.choice != noAnswer {
		given = words.With("trainer.you_said", text.Args{"Answer": buttons[a.choice].label})
	}
	if a.Marginal {
		given = words.With("trainer.was_marginal", text.Args{"Answer": given})
	}
	if a.Verdict != drill.Best {
		better = words.With("trainer.best_was", text.Args{"Answer": buttons[a.right()].label})
	}
	return text.Dotted(given, better)
}

func (a answered) lossText(words text.Translator) string {
	const leastShown = 0.005
	if !a.HasLoss || a.Loss < leastShown {
		return ""
	}
	return widgets.Minus + bigBlinds(words, a.Loss)
}

func (t *Tab) verdictView(answer answered, playing bool) fyne.CanvasObject {
	words, tone := t.words(), verdictTones[answer.Verdict]
	verdict := widgets.NewText(verdictName(words, answer.question, answer.Verdict), widgets.Style{Size: 22, Bold: true, Tone: tone})
	loss := widgets.NewText(answer.lossText(words), widgets.Style{Size: widgets.TitleSize, Bold: true, Tone: tone})
	top := widgets.Lines(0,
		frame(nil, nil, nil, loss, verdict),
		widgets.NewText(answer.name(words), widgets.Style{Bold: true, Truncate: true}),
		note(answer.outcome(words)),
	)
	return frame(top, nil, nil, nil, answer.explain(words, playing))
}
