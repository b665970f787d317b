package editor

import (
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/data/library"
	"trebol/widgets"
)

// remarkList says what an import leaves out, and then what it has had to change.
type remarkList struct {
	words         text.Translator
	content, rows *fyne.Container
	summary       *widgets.Text
	scroll        *container.Scroll
}

func newRemarkList(words text.Translator) *remarkList {
	l := &remarkList{words: words, rows: widgets.Column(), summary: widgets.NewText("", widgets.Style{Size: 12, Bold: true, Truncate: true})}
	l.scroll = container.NewVScroll(l.rows)
	l.content = widgets.PadAbove(inset(widgets.Border(l.summary, nil, nil, nil, l.scroll)))
	l.content.Hide()
	return l
}

func (l *remarkList) show(remarks []library.Remark) {
	const rowHeight, rowsInSight = 60, 3
	remarks, errorCount := errorsFirst(remarks)
	summary, tone := countProblems(l.words, errorCount, len(remarks))
	if errorCount > 0 {
		summary = text.Dotted(summary, l.words.Text("editor.left_out"))
	}
	l.summary.Set(summary, tone)

	var rows []fyne.CanvasObject
	for _, remark := range remarks[:min(len(remarks), mostListed)] {
		rows = append(rows, l.row(remark))
	}
	if more := len(remarks) - mostListed; more > 0 {
		rows = append(rows, widgets.NewCaption(l.words.Count("editor.more_remarks", more)))
	}
	widgets.Replace(l.rows, rows...)
	l.scroll.SetMinSize(fyne.NewSize(0, rowHeight*float32(min(len(remarks), rowsInSight))))
	widgets.SetVisible(l.content, len(remarks) > 0)
}

func (l *remarkList) row(remark library.Remark) fyne.CanvasObject {
	var place, message string
	switch {
	case remark.Err != nil:
		message = l.words.Error(remark.Err)
	case remark.Caution.Doubt != "":
		message = l.words.Say(remark.Caution)
	default:
		place = text.Dotted(l.words.With("editor.at_line", text.Args{"Line": strconv.Itoa(remark.Problem.Line)}), filepath.Base(remark.Path))
		message = l.words.Say(remark.Problem)
	}
	lines := widgets.Lines(0, widgets.NewParagraph(message, widgets.Style{}))
	if place != "" {
		lines.Objects = slices.Insert(lines.Objects, 0, fyne.CanvasObject(widgets.NewText(place, widgets.Style{Size: widgets.CaptionSize, Tone: widgets.Muted, Truncate: true})))
	}
	return widgets.Border(nil, nil, container.NewVBox(severityIcon(remark.IsError())), nil, clearOfScrollBar(lines))
}
