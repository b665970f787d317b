package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// ListRow is a line of a RowList: a title with perhaps a detail under it, and a figure at the right.
type ListRow struct {
	Icon                  fyne.Resource
	Title, Detail, Figure string
	// Tone is the figure's.
	Tone           Tone
	Bold, Indented bool
}

// RowList is a long list that never takes the keyboard, so that the screen's own keys keep working.
type RowList struct {
	widget.BaseWidget

	list     *keylessList
	rows     []ListRow
	selected int
	tapped   func(index int)
	// twoLines makes room for the rows' details.
	twoLines bool
}

// keylessList is passed over by Tab. Fyne offers no way to say so but to be disabled.
type keylessList struct{ widget.List }

func (*keylessList) Disabled() bool { return true }
func (*keylessList) Enable()        {}
func (*keylessList) Disable()       {}

// NewRowList returns an empty list whose rows have no details.
func NewRowList(tapped func(index int)) *RowList {
	l := &RowList{list: &keylessList{}, selected: -1, tapped: tapped}
	l.list.Length, l.list.HideSeparators = func() int { return len(l.rows) }, true
	l.list.CreateItem = func() fyne.CanvasObject { return newListRowView(l.twoLines, tapped) }
	l.list.UpdateItem = func(index widget.ListItemID, view fyne.CanvasObject) {
		view.(*listRowView).show(index, l.rows[index], index == l.selected)
	}
	l.list.ExtendBaseWidget(l.list)
	l.ExtendBaseWidget(l)
	return l
}

// NewDetailList returns an empty list with room for a detail in each row.
func NewDetailList(tapped func(index int)) *RowList {
	l := NewRowList(tapped)
	l.twoLines = true
	return l
}

// Set shows rows, with one of them selected and in sight, or -1 for none.
func (l *RowList) Set(rows []ListRow, selected int) {
	moved := selected != l.selected
	l.rows, l.selected = rows, selected
	l.list.Refresh()
	if moved {
		l.scrollToSelected()
	}
}

// Stepped returns the index that an arrow key would select, staying within the list.
func (l *RowList) Stepped(key fyne.KeyName) int {
	return min(max(l.selected+Downwards(key), 0), len(l.rows)-1)
}

// Walk is Stepped for a caller that sees every key. It reports false for any but the up and down arrows, and in an empty list.
func (l *RowList) Walk(key fyne.KeyName) (index int, walks bool) {
	return l.Stepped(key), len(l.rows) > 0 && Downwards(key) != 0
}

// TapOnArrows has the up and down arrows tap the neighbouring row, and reports whether the key was one of them.
func (l *RowList) TapOnArrows(key fyne.KeyName) bool {
	index, walks := l.Walk(key)
	if walks {
		l.tapped(index)
	}
	return walks
}

// Selected returns the index of the selected row, or -1.
func (l *RowList) Selected() int { return l.selected }

// ScrollToTop shows the first rows.
func (l *RowList) ScrollToTop() { l.list.ScrollToTop() }

func (l *RowList) scrollToSelected() {
	if l.selected >= 0 && l.Size().Height > 0 {
		l.list.ScrollTo(l.selected)
	}
}

// Resize keeps the selection in sight, as a list cannot scroll until it has a size.
func (l *RowList) Resize(size fyne.Size) {
	if size != l.Size() {
		l.BaseWidget.Resize(size)
		l.scrollToSelected()
	}
}

// CreateRenderer implements fyne.Widget.
func (l *RowList) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.list) }

type listRowView struct {
	widget.BaseWidget

	index  int
	tapped func(index int)

	highlight             *canvas.Rectangle
	icon                  *widget.Icon
	title, detail, figure *Text
}

func newListRowView(twoLines bool, tapped func(int)) *listRowView {
	view := &listRowView{
		tapped: tapped, highlight: &canvas.Rectangle{CornerRadius: 5}, icon: widget.NewIcon(nil),
		title:  NewText("", Style{Truncate: true}),
		detail: NewText("", Style{Size: CaptionSize, Tone: Muted, Truncate: true}),
		figure: NewText("", Style{Size: 12, Bold: true}),
	}
	view.detail.Hidden = !twoLines
	view.ExtendBaseWidget(view)
	return view
}

func (v *listRowView) show(index int, shown ListRow, selected bool) {
	v.index, v.highlight.FillColor = index, color.Transparent
	if selected {
		v.highlight.FillColor = theme.Color(theme.ColorNameSelection)
	}
	v.icon.Resource, v.icon.Hidden = shown.Icon, shown.Icon == nil && !shown.Indented
	v.title.Text, v.title.Style.Bold, v.detail.Text = shown.Title, shown.Bold, shown.Detail
	v.figure.Text, v.figure.Style.Tone = shown.Figure, shown.Tone
	v.Refresh()
}

// Tapped implements fyne.Tappable.
func (v *listRowView) Tapped(*fyne.PointEvent) { v.tapped(v.index) }

// CreateRenderer implements fyne.Widget.
func (v *listRowView) CreateRenderer() fyne.WidgetRenderer {
	content := container.NewBorder(nil, nil, v.icon, v.figure, container.New(layout.NewCustomPaddedVBoxLayout(0), v.title, v.detail))
	return widget.NewSimpleRenderer(container.NewStack(v.highlight, container.New(layout.NewCustomPaddedLayout(3, 3, 6, 12), content)))
}
