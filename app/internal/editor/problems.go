package editor

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/text"
	"trebol/engine/rangefile"
	"trebol/widgets"
)

// mostListed bounds the rows built for a list of problems.
const mostListed = 50

// problemList lists a file's problems. Each leads to its place in the text, and has a button if it can be mended.
type problemList struct {
	tab     *Tab
	content *fyne.Container
	summary *widgets.Text
	tidy    *widgets.Button
	rows    *fyne.Container
	scroll  *container.Scroll
	// file is the one that the rows were built for.
	file   *rangefile.File
	count  int
	listed rangefile.Problems
	// visited counts the jumps that the keyboard has made since the text last changed.
	visited int
}

func newProblemList(t *Tab) *problemList {
	l := &problemList{tab: t, summary: widgets.NewText("", widgets.Style{Size: 12, Bold: true}), rows: widgets.Column()}
	l.tidy = widgets.NewButton(t.say("editor.mend_all"), func() { t.edit(mendAll) })
	l.scroll = container.NewVScroll(l.rows)
	l.content = widgets.Panel(widgets.Border(container.NewHBox(l.summary, layout.NewSpacer(), l.tidy), nil, nil, nil, l.scroll))
	return l
}

// mendAll applies every mend there is, then writes the file in the strict form if nothing would be lost.
func mendAll(current *document) {
	file := current.file
	if current.unreadable != nil || len(file.Problems) == 0 {
		return
	}
	for range mostListed * 10 {
		next := slices.IndexFunc(file.Problems, func(problem rangefile.Problem) bool { return problem.IsError() && problem.CanMend() })
		if next < 0 {
			break
		}
		file = file.Mend(file.Problems[next])
	}
	if file.IsLegible() {
		file = file.With(file.Situation)
	}
	current.setFile(singleStep, file)
}

// show lists the problems, with room for some rows of them at a time.
func (l *problemList) show(problems rangefile.Problems, rows int) {
	const rowHeight = 72
	l.scroll.SetMinSize(fyne.NewSize(0, rowHeight*float32(min(len(problems), rows))))
	words, file := l.tab.shell.Text, l.tab.work.current.file
	widgets.SetVisible(l.content, len(problems) > 0)
	if len(problems) == 0 || file == l.file && len(problems) == l.count {
		return
	}
	if file != l.file {
		l.visited = 0
	}
	l.file, l.count = file, len(problems)
	listed, errorCount := errorsFirst(problems)
	l.listed = listed[:min(len(listed), mostListed)]
	l.summary.Set(countProblems(words, errorCount, len(problems)))
	widgets.SetVisible(l.tidy, slices.ContainsFunc(problems, func(problem rangefile.Problem) bool {
		return problem.IsError() && problem.CanMend() || errorCount == 0 && problem.IsMendedBySaving()
	}))

	l.rows.Objects = nil
	for _, problem := range l.listed {
		l.rows.Objects = append(l.rows.Objects, l.row(problem))
	}
	l.scroll.Refresh()
}

// errorsFirst puts errors before warnings, each in its order, and counts the errors.
func errorsFirst[T interface{ IsError() bool }](problems []T) (sorted []T, errorCount int) {
	var warnings []T
	for _, problem := range problems {
		if problem.IsError() {
			sorted = append(sorted, problem)
		} else {
			warnings = append(warnings, problem)
		}
	}
	return append(sorted, warnings...), len(sorted)
}

// countProblems says "2 errors · 1 warning", in the tone of the worst.
func countProblems(words text.Translator, errorCount, total int) (string, widgets.Tone) {
	var errorWords, warningWords string
	tone := widgets.Warning
	if errorCount > 0 {
		errorWords, tone = words.Count("library.errors", errorCount), widgets.Danger
	}
	if errorCount < total {
		warningWords = words.Count("library.warnings", total-errorCount)
	}
	return text.Dotted(errorWords, warningWords), tone
}

func severityIcon(isError bool) *widget.Icon {
	if isError {
		return widget.NewIcon(theme.NewErrorThemedResource(theme.ErrorIcon()))
	}
	return widget.NewIcon(theme.NewWarningThemedResource(theme.WarningIcon()))
}

// jumpToNext goes down the list, with each problem's words in sight while its place is selected.
func (l *problemList) jumpToNext() {
	t := l.tab
	if len(t.work.problems(t.work.current)) == 0 {
		return
	}
	t.view.side.turnTo(markdownPage)
	next := l.visited % len(l.listed)
	t.view.side.markdown.jumpTo(l.listed[next])
	widgets.ScrollToRow(l.scroll, l.rows.Objects[next])
	l.visited++
}

func (l *problemList) row(problem rangefile.Problem) fyne.CanvasObject {
	t := l.tab
	place := widgets.NewChip(t.shell.Text.With("editor.at_line", text.Args{"Line": strconv.Itoa(problem.Line)}), func() { t.view.side.markdown.jumpTo(problem) })
	place.Swatch = widgets.Colours().Warning
	if problem.IsError() {
		place.Swatch = widgets.Colours().Danger
	}
	buttons := container.NewVBox(place)
	if problem.CanMend() {
		buttons.Add(widgets.NewChip(t.say("editor.mend"), func() {
			t.edit(func(current *document) { current.setFile(singleStep, current.file.Mend(problem)) })
		}))
	}
	message := widgets.NewParagraph(t.shell.Text.Say(problem), widgets.Style{})
	return widgets.Border(nil, nil, buttons, nil, clearOfScrollBar(message))
}
