package editor

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/engine/ranges"
	"trebol/widgets"
)

// mixEditor takes an exact percentage for each section, of a hand or of the mixed brush.
type mixEditor struct {
	tab     *Tab
	content *fyne.Container
	changed func(section int, frequency ranges.Frequency)

	plays   []ranges.Play
	entries []*widgets.Entry
	problem *widgets.Text
}

func newMixEditor(t *Tab, content *fyne.Container, changed func(int, ranges.Frequency)) *mixEditor {
	problem := widgets.NewText(t.say("editor.bad_percentage"), widgets.Style{Size: 12, Tone: widgets.Danger})
	return &mixEditor{tab: t, content: content, changed: changed, problem: problem}
}

func (m *mixEditor) show(situation *ranges.Situation, mix []ranges.Frequency) {
	if plays := playsOf(situation); !slices.Equal(plays, m.plays) {
		m.plays = plays
		m.build(situation)
	}
	for i, entry := range m.entries {
		figure := ""
		if mix[i] > 0 {
			figure = m.tab.shell.Text.Short(100*mix[i].Fraction(), 2)
		}
		m.tab.view.fill(entry, figure)
	}
	widgets.SetVisible(m.problem, false)
}

func (m *mixEditor) build(situation *ranges.Situation) {
	t := m.tab
	m.entries, m.content.Objects = nil, nil
	for i, play := range m.plays {
		entry := widgets.NewEntry("0")
		entry.OnSubmitted = func(string) { t.focusGrid() }
		t.view.bind(entry, func(typed string) {
			percent, valid := parseNumber(typed, "%")
			if valid = valid && percent <= 100; valid {
				m.changed(i, ranges.FrequencyOf(percent/100))
			}
			widgets.SetVisible(m.problem, !valid)
		})
		name := widgets.NewLegendItem(widgets.ActionColour(play.Action, situation.Shade(i)), t.shell.Text.Say(play), "")
		figure := container.NewHBox(widgets.AtLeast(58, 0, entry), widgets.NewText("% ", widgets.Style{Tone: widgets.Muted}))
		m.entries, m.content.Objects = append(m.entries, entry), append(m.content.Objects, widgets.Border(nil, nil, name, figure, nil))
	}
	m.content.Add(m.problem)
}

// parseNumber reads a number that is not negative, with a decimal point or comma and perhaps its unit. Blank is 0.
func parseNumber(typed, unit string) (float64, bool) {
	const largest = 1e6
	typed = strings.TrimSpace(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(typed)), unit))
	number, err := strconv.ParseFloat("0"+strings.Replace(typed, ",", ".", 1), 64)
	return number, err == nil && number < largest && strings.Trim(typed, "0123456789.,") == ""
}
