package trainer

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/widgets"
)

// row is a line of a rowList: a title with perhaps a detail under it, and a figure at the right.
type row struct {
	icon                  fyne.Resource
	title, detail, figure string
	// tone is the figure's.
	tone           widgets.Tone
	bold, indented bool
}

// rowList is a long list that never takes the keyboard, so that the screen's own keys keep working.
type rowList struct {
	widget.BaseWidget

	list     *widget.List
	rows     []row
	selected int
	// twoLines makes room for the rows' details.
	twoLines bool
}

func newRowList(tapped func(index int)) *rowList {
	l := &rowList{selected: -1}
	l.list = widget.NewList(
		func() int { return len(l.rows) },
		func() fyne.CanvasObject { return newRowView(l.twoLines, tapped) },
		func(index widget.ListItemID, view fyne.CanvasObject) {
			view.(*rowView).show(index, l.rows[index], index == l.selected)
		},
	)
	l.list.HideSeparators = true
	l.ExtendBaseWidget(l)
	return l
}

func newDetailList(tapped func(index int)) *rowList {
	l := newRowList(tapped)
	l.twoLines = true
	return l
}

// set shows rows, with one of them selected and in sight, or -1 for none.
func (l *rowList) set(rows []row, selected int) {
	moved := selected != l.selected
	l.rows, l.selected = rows, selected
	l.list.Refresh()
	if moved {
		l.scrollToSelected()
	}
}

func (l *rowList) scrollToSelected() {
	if l.selected >= 0 && l.Size().Height > 0 {
		l.list.ScrollTo(l.selected)
	}
}

// Resize keeps the selection in sight, as a list cannot scroll until it has a size.
func (l *rowList) Resize(size fyne.Size) {
	if size != l.Size() {
		l.BaseWidget.Resize(size)
		l.scrollToSelected()
	}
}

// CreateRenderer implements fyne.Widget.
func (l *rowList) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.list) }

type rowView struct {
	widget.BaseWidget

	index  int
	tapped func(index int)

	highlight             *canvas.Rectangle
	icon                  *widget.Icon
	title, detail, figure *widgets.Text
}

func newRowView(twoLines bool, tapped func(int)) *rowView {
	view := &rowView{
		tapped: tapped, highlight: &canvas.Rectangle{CornerRadius: 5}, icon: widget.NewIcon(nil),
		title:  widgets.NewText("", widgets.Style{Truncate: true}),
		detail: widgets.NewText("", widgets.Style{Size: widgets.CaptionSize, Tone: widgets.Muted, Truncate: true}),
		figure: widgets.NewText("", widgets.Style{Size: 12, Bold: true}),
	}
	view.detail.Hidden = !twoLines
	view.ExtendBaseWidget(view)
	return view
}

func (v *rowView) show(index int, shown row, selected bool) {
	v.index, v.highlight.FillColor = index, color.Transparent
	if selected {
		v.highlight.FillColor = theme.Color(theme.ColorNameSelection)
	}
	v.icon.Resource, v.icon.Hidden = shown.icon, shown.icon == nil && !shown.indented
	v.title.Text, v.title.Style.Bold, v.detail.Text = shown.title, shown.bold, shown.detail
	v.figure.Text, v.figure.Style.Tone = shown.figure, shown.tone
	v.Refresh()
}

// Tapped implements fyne.Tappable.
func (v *rowView) Tapped(*fyne.PointEvent) { v.tapped(v.index) }

// CreateRenderer implements fyne.Widget.
func (v *rowView) CreateRenderer() fyne.WidgetRenderer {
	content := container.NewBorder(nil, nil, v.icon, v.figure, tight(v.title, v.detail))
	return widget.NewSimpleRenderer(container.NewStack(v.highlight, container.New(layout.NewCustomPaddedLayout(3, 3, 6, 12), content)))
}

func branchIcon(open bool) fyne.Resource {
	if open {
		return theme.MenuDropDownIcon()
	}
	return theme.MenuExpandIcon()
}

// stepped returns the selection after an arrow key, staying within a list of that many.
func stepped(selected, count int, key fyne.KeyName) int {
	switch key {
	case fyne.KeyUp:
		selected--
	case fyne.KeyDown:
		selected++
	}
	return min(max(selected, 0), count-1)
}
