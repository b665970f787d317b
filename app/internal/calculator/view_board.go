package calculator

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"trebol/data/study"
	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/widgets"
)

// boardView is the board, the dead cards and the picker.
type boardView struct {
	tab  *Tab
	root fyne.CanvasObject

	slots   [boardCards]*widgets.PlayingCard
	entries map[field]*widgets.Entry
	message *widgets.Paragraph
	// targets offers the board, the dead cards, and the hand of the player in offered.
	targets *fyne.Container
	offered field
	picker  *widgets.CardPicker
	fold    *widgets.Button
}

func newBoardView(t *Tab) *boardView {
	words := t.shell.Text
	v := &boardView{
		tab: t, message: widgets.NewParagraph("", widgets.Style{}), picker: widgets.NewCardPicker(t.pick),
		entries: map[field]*widgets.Entry{
			boardField: t.newEntry(boardField, words.Text("calculator.board_placeholder")),
			deadField:  t.newEntry(deadField, words.Text("calculator.dead_placeholder")),
		},
		targets: container.NewStack(), offered: noField,
	}
	v.entries[boardField].OnSubmitted = func(string) { t.shell.Focus(v.entries[deadField]) }
	v.fold = widgets.NewQuietButton("", theme.MenuDropDownIcon(), t.toggleDeck)
	slots := container.NewHBox()
	for i := range v.slots {
		v.slots[i] = widgets.NewPlayingCard()
		v.slots[i].OnTapped = func() {
			if card, shown := v.slots[i].Card(); shown {
				t.toggleOnBoard(card)
			} else {
				t.aimPicker(boardField)
			}
		}
		slots.Add(v.slots[i])
	}
	v.root = widgets.Column(
		widgets.Border(nil, nil, slots, nil, beside(container.NewGridWithColumns(2,
			widgets.NewField(words.Text("calculator.board"), v.entries[boardField]),
			widgets.NewField(words.Text("calculator.dead"), v.entries[deadField]),
		))),
		v.message,
		container.NewHBox(
			v.targets, layout.NewSpacer(),
			widgets.NewButton(words.Text("calculator.random_flop"), t.dealFlop),
			widgets.NewButton(words.Text("calculator.deal_next"), t.dealNext),
			widgets.NewQuietButton("", theme.DeleteIcon(), func() { t.edit(func(setup *study.Setup) { t.target.write(setup, "") }) }),
			v.fold,
		),
		v.picker,
	)
	return v
}

func (v *boardView) focus() { v.tab.shell.Focus(v.entries[boardField]) }

func (v *boardView) refresh() {
	t := v.tab
	board := boardField.cardsIn(&t.setup)
	for i, slot := range v.slots {
		if marked := t.target == boardField && i == len(board); slot.Marked != marked {
			slot.Marked = marked
			slot.Refresh()
		}
		if _, shown := slot.Card(); i < len(board) {
			showCard(slot, board[i])
		} else if shown {
			slot.Clear()
		}
	}
	for f, entry := range v.entries {
		entry.Fill(*f.in(&t.setup))
	}
	// A card half typed or a flop half picked is no mistake, and the status says what it lacks.
	boardErr, deadErr := t.fault(boardField), t.fault(deadField)
	if lacksSuit(t.setup.Board) || errors.As(boardErr, &equity.BoardSizeError{}) && len(board) < flopCards {
		boardErr = nil
	}
	if lacksSuit(t.setup.Dead) {
		deadErr = nil
	}
	v.message.Set(t.errorText(errors.Join(boardErr, deadErr)), widgets.Danger)
	if v.picker.Visible() == t.deckFolded {
		widgets.SetVisible(v.picker, !t.deckFolded)
		v.fold.SetIcon(map[bool]fyne.Resource{false: theme.MenuDropDownIcon(), true: theme.MenuDropUpIcon()}[t.deckFolded])
	}
	v.showTargets()
	v.picker.SetCards(cards.SetOf(t.target.cardsIn(&t.setup)...), takenCards(&t.setup))
}

func (v *boardView) showTargets() {
	t, player := v.tab, field(v.tab.chosen)
	if t.target.isPlayer() {
		player = t.target
	}
	if player != v.offered {
		v.offered = player
		v.targets.Objects = []fyne.CanvasObject{widgets.NewSegmented([]widgets.Choice[field]{
			{Value: boardField, Label: t.shell.Text.Text("calculator.board")},
			{Value: deadField, Label: t.shell.Text.Text("calculator.dead_short")},
			{Value: player, Label: t.playerName(int(player))},
		}, t.target, t.aimPicker)}
		v.targets.Refresh()
	}
	v.targets.Objects[0].(*widgets.Segmented[field]).Select(t.target)
}
