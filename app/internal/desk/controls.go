package desk

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"trebol/widgets"
)

// beside puts a panel on the right of a page, at a share of the width or its own least width.
func beside(page, panel fyne.CanvasObject, share float32) *fyne.Container {
	return container.New(besideLayout{share}, page, panel)
}

type besideLayout struct{ share float32 }

func (l besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	page, panel := objects[0], objects[1]
	width := max(panel.MinSize().Width, float32(int(l.share*size.Width)))
	page.Resize(size.SubtractWidthHeight(width+widgets.Gap, 0))
	panel.Resize(fyne.NewSize(width, size.Height))
	panel.Move(fyne.NewPos(size.Width-width, 0))
}

func (besideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	page, panel := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(page.Width+widgets.Gap+panel.Width, max(page.Height, panel.Height))
}

func spaced(object fyne.CanvasObject, left, right, below float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(0, below, left, right), object)
}

// newSelect is a drop-down menu of values. Fyne tells its options apart by their text, so a repeated label is numbered.
func newSelect[T comparable](choices []widgets.Choice[T], selected T, chosen func(T)) *widgets.Select {
	menu := widgets.NewSelect(nil, nil)
	for _, choice := range choices {
		label := choice.Label
		for count := 2; slices.Contains(menu.Options, label); count++ {
			label = fmt.Sprintf("%s (%d)", choice.Label, count)
		}
		if menu.Options = append(menu.Options, label); choice.Value == selected {
			menu.Selected = label
		}
	}
	menu.OnChanged = func(string) { chosen(choices[menu.SelectedIndex()].Value) }
	return menu
}

// roomy lets a large dialog grow with a large window.
func (t *Tab) roomy(least fyne.Size) fyne.Size {
	window := t.shell.Window.Canvas().Size()
	return least.Max(fyne.NewSize(0.65*window.Width, 0.78*window.Height))
}
