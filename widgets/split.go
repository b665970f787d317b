package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Split gives a share of the width to the left and the rest to the right, as far as their minimum sizes allow.
func Split(leftShare float32, left, right fyne.CanvasObject) *fyne.Container {
	return container.New(splitLayout{leftShare}, left, right)
}

type splitLayout struct{ leftShare float32 }

func (l splitLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left, right := objects[0], objects[1]
	width := max(min(whole(size.Width*l.leftShare), size.Width-Gap-right.MinSize().Width), left.MinSize().Width)
	place(left, 0, 0, width, size.Height)
	place(right, width+Gap, 0, size.Width-width-Gap, size.Height)
}

func (splitLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, right := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(left.Width+Gap+right.Width, max(left.Height, right.Height))
}
