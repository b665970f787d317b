package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/widgets"
)

// emptyPage stands for a page with nothing to show. It offers the first step only to those who may take it.
type emptyPage struct {
	object          *fyne.Container
	offer, onlooker fyne.CanvasObject
}

func (t *Tab) newEmptyPage(icon fyne.Resource, title, explanation text.Key, step *widgets.Button) emptyPage {
	offer := widgets.EmptyState(icon, t.word(title), t.word(explanation), step)
	onlooker := widgets.EmptyState(icon, t.word(title), t.word("desk.organiser_fills"))
	return emptyPage{object: container.NewStack(offer, onlooker), offer: offer, onlooker: onlooker}
}

func (p emptyPage) show(empty, allowed bool) {
	widgets.SetVisible(p.offer, allowed)
	widgets.SetVisible(p.onlooker, !allowed)
	widgets.SetVisible(p.object, empty)
}
