package trainer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/engine/drill"
	"trebol/widgets"
)

// bar is the top of the tab: its pages, the streak, what is due and who is training.
type bar struct {
	tab    *Tab
	view   *fyne.Container
	pages  *widgets.Segmented[page]
	streak *widgets.Text
	due    *widgets.Chip
	player *widgets.Button
}

func newBar(t *Tab) *bar {
	var offered []widgets.Choice[page]
	for _, each := range pages {
		offered = append(offered, widgets.Choice[page]{Value: each, Label: t.words().Text("trainer.page_" + text.Key(each))})
	}
	b := &bar{
		tab: t, pages: widgets.NewSegmented(offered, t.choices.Page, t.showPage),
		streak: widgets.NewText("", widgets.Style{Bold: true}),
		due:    widgets.NewChip(t.words().Text("trainer.due_today"), t.trainWhatIsDue),
	}
	b.player = widgets.NewQuietButton("", theme.AccountIcon(), t.showProfileMenu)
	b.view = widgets.Row(b.pages, layout.NewSpacer(), b.streak, b.due, b.player)
	return b
}

func (b *bar) refresh() {
	const longestName = 160
	t := b.tab
	b.pages.Select(t.choices.Page)
	b.player.SetText(widgets.Ellipsize(t.nameOf(t.profile), longestName, widgets.BodySize, fyne.TextStyle{Bold: true}))

	b.streak.SetText("")
	if streak := drill.Streak(t.history.days, t.today()); streak > 0 {
		tone := widgets.Muted
		if t.history.days[len(t.history.days)-1] == t.today() {
			tone = widgets.Accent
		}
		b.streak.Set(t.words().Count("trainer.streak", streak), tone)
	}

	b.due.Swatch, b.due.Hint = nil, ""
	if plan := t.history.plan; !plan.IsEmpty() {
		b.due.Swatch, b.due.Hint = urgentColour(), t.minutes(plan.Length)
	} else if t.history.loaded {
		b.due.Hint = t.words().Text("trainer.all_done")
	}
	b.view.Refresh()
}
