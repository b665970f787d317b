package calculator

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/assets/text"
	"trebol/engine/equity"
	"trebol/widgets"
)

// longestLine is the most text that an entry of one line is given. Fyne draws a line as one texture,
// and a solver's range would be wider than a graphics card allows.
const longestLine = 900

// mostRoomyRows is how many players fit on a laptop's screen before their rows have to close up.
const mostRoomyRows = 4

type playerList struct {
	tab  *Tab
	root *container.Scroll
	list *fyne.Container
	rows []*playerRow
	// footer adds a player, and says what the buttons of a row do.
	footer *fyne.Container
}

func newPlayerList(t *Tab) *playerList {
	l := &playerList{tab: t, list: widgets.Lines(2)}
	l.footer = container.NewHBox(widgets.NewQuietButton(t.shell.Text.Text("calculator.add_player"), theme.ContentAddIcon(), t.addPlayer), layout.NewSpacer())
	for _, key := range []struct {
		icon  fyne.Resource
		label text.Key
	}{{gridIcon, "calculator.key_paint"}, {cardsIcon, "calculator.key_cards"}, {theme.FolderOpenIcon(), "calculator.key_library"}} {
		l.footer.Add(container.NewCenter(widget.NewIcon(theme.NewDisabledResource(key.icon))))
		l.footer.Add(container.NewCenter(widgets.NewCaption(t.shell.Text.Text(key.label) + "  ")))
	}
	l.root = container.NewVScroll(widgets.Lines(2, l.list, l.footer))
	l.root.SetMinSize(fyne.NewSize(0, 150))
	return l
}

func (l *playerList) refresh() {
	count := len(l.tab.setup.Players)
	for len(l.rows) < count {
		l.rows = append(l.rows, newPlayerRow(l.tab, len(l.rows)))
		l.list.Add(l.rows[len(l.rows)-1].root)
	}
	height := l.list.MinSize().Height
	for player, row := range l.rows {
		if widgets.SetVisible(row.root, player < count); player < count {
			row.refresh()
		}
	}
	widgets.SetVisible(l.footer, count < equity.MaxPlayers)
	if l.list.MinSize().Height != height || l.list.Size().Height != height {
		l.root.Refresh()
	}
	if player, typing := l.typedIn(); typing && player >= count { // its row has gone
		l.focus(count - 1)
	}
}

// typedIn returns the player whose range has the cursor, if any has.
func (l *playerList) typedIn() (player int, found bool) {
	player = slices.IndexFunc(l.rows, func(row *playerRow) bool { return l.tab.shell.Window.Canvas().Focused() == row.entry })
	return player, player >= 0
}

// focus scrolls a player into sight, with the footer if they are the last, and puts the cursor in their range.
func (l *playerList) focus(player int) {
	row := l.rows[player]
	if player == len(l.tab.setup.Players)-1 {
		l.root.ScrollToBottom()
	} else {
		widgets.ScrollToRow(l.root, row.root)
	}
	if row.entry.Visible() {
		l.tab.shell.Focus(row.entry)
	} else {
		l.tab.shell.Window.Canvas().Unfocus()
	}
}
