// Package calculator is the Equity tab. Tab holds the inputs and the answer, and every change goes
// through it; the view files only draw that state and pass on what the user does.
package calculator

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/data/settings"
	"trebol/data/study"
	"trebol/engine/equity"
	"trebol/engine/holding"
	"trebol/engine/notation"
	"trebol/engine/ranges"
)

// Options is what the tab is made from.
type Options struct {
	Shell   *shell.Shell
	Store   *study.Store
	Library *library.Library
}

// Tab is the Equity tab.
type Tab struct {
	shell   *shell.Shell
	store   *study.Store
	library *library.Library

	history
	// scenarios are those saved, as they were last read.
	scenarios []study.Scenario
	method    equity.Method
	// chosen is the player whom the pane describes, and target the field that the card picker fills.
	chosen int
	target field
	pane   paneName
	// deckFolded hides the card picker, to make room for a full table.
	deckFolded bool
	// marked holds the kinds of hand marked in the Hands pane.
	marked []holding.Kind

	// question is nil until the tab is first used.
	question                      *question
	answer                        answer
	equityJob, nextJob, adviceJob shell.Job

	view *view
	// hidden spares the window a repaint for each report of a sample that runs on behind another tab.
	hidden bool
}

// memory is where the user left off.
type memory struct {
	Setup      study.Setup `json:"setup"`
	Name       string      `json:"name,omitempty"`
	Chosen     int         `json:"chosen"`
	Pane       paneName    `json:"pane"`
	DeckFolded bool        `json:"deck_folded,omitempty"`
}

const lastUsed settings.Memory[memory] = "equity"

// New returns the tab as it was left.
func New(options Options) *Tab {
	last := lastUsed.Recall(options.Shell.Settings)
	if len(last.Setup.Players) == 0 {
		last.Setup = exampleSetup()
	}
	if !slices.Contains(paneNames, last.Pane) {
		last.Pane = heatPane
	}
	t := &Tab{
		shell: options.Shell, store: options.Store, library: options.Library,
		history: history{draft: draft{setup: mended(last.Setup), name: &last.Name}, typing: noField},
		chosen:  max(last.Chosen, 0), target: boardField, pane: last.Pane, deckFolded: last.DeckFolded,
	}
	t.library.Subscribe(func() { t.shell.Post(t.followLibrary) })
	return t
}

// Build implements shell.Tab.
func (t *Tab) Build() fyne.CanvasObject {
	if *t.name != "" {
		t.readScenarios()
	}
	t.view = newView(t)
	t.update()
	return t.view.root
}

// Commands implements shell.Tab.
func (t *Tab) Commands() []shell.Command {
	forChosen := func(open func(player int)) func() { return func() { open(t.playerAtHand()) } }
	return []shell.Command{
		{Menu: shell.FileMenu, Label: "calculator.new_scenario", Shortcut: shell.Ctrl(fyne.KeyN), Run: t.startAfresh},
		{Menu: shell.FileMenu, Label: "calculator.open_scenario", Shortcut: shell.Ctrl(fyne.KeyO), Run: t.showScenarios},
		{Menu: shell.FileMenu, Label: "calculator.save_scenario", Shortcut: shell.Ctrl(fyne.KeyS), Run: t.showSave},
		{Menu: shell.EditMenu, Label: "calculator.copy_results", Shortcut: shell.CtrlShift(fyne.KeyC), Run: t.copyResults, Separated: true},
		{Label: "calculator.add_player", Shortcut: shell.Ctrl(fyne.KeyP), Run: t.addPlayer},
		{Label: "calculator.remove_player", Shortcut: shell.CtrlShift(fyne.KeyP), Run: forChosen(t.removePlayer)},
		{Label: "calculator.next_player", Shortcut: shell.Ctrl(fyne.KeyJ), Run: t.goToNextPlayer},
		{Label: "calculator.paint_range", Shortcut: shell.Ctrl(fyne.KeyG), Run: forChosen(t.showPainter)},
		{Label: "calculator.from_library", Shortcut: shell.Ctrl(fyne.KeyL), Run: forChosen(t.showLibrary)},
		{Label: "calculator.range_as_text", Shortcut: shell.Ctrl(fyne.KeyT), Run: forChosen(t.showRangeText)},
		{Label: "calculator.type_board", Shortcut: shell.Ctrl(fyne.KeyB), Run: func() { t.view.board.focus() }, Separated: true},
		{Label: "calculator.random_flop", Shortcut: shell.Ctrl(fyne.KeyR), Run: t.dealFlop},
		{Label: "calculator.deal_next", Shortcut: shell.Ctrl(fyne.KeyD), Run: t.dealNext},
		{Label: "calculator.toggle_deck", Run: t.toggleDeck},
		{Label: "calculator.next_view", Shortcut: shell.Ctrl(fyne.KeyK), Run: t.showNextPane, Separated: true},
		{Label: "calculator.stop", Keys: "Esc", Run: t.stop},
		{Label: "calculator.push_fold_command", Shortcut: shell.Ctrl(fyne.KeyU), Run: t.showPushFold, Separated: true},
	}
}

// playerAtHand is the player whom a shortcut is meant for: the one being typed in, or else the chosen one.
func (t *Tab) playerAtHand() int {
	if player, typing := t.view.players.typedIn(); typing {
		return player
	}
	return t.chosen
}

// goToNextPlayer takes the cursor along, so that the player who is shown is the one whom the keys act on.
func (t *Tab) goToNextPlayer() {
	t.choose((t.playerAtHand() + 1) % len(t.setup.Players))
	t.view.players.focus(t.chosen)
}

// SetShown implements shell.VisibilityWatcher.
func (t *Tab) SetShown(shown bool) {
	t.hidden = !shown
	t.refresh()
}

// TypedKey implements shell.KeyHandler.
func (t *Tab) TypedKey(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		t.stop()
	}
}

// TypedRune implements shell.KeyHandler. Characters belong to the fields.
func (t *Tab) TypedRune(rune) {}

// Undo implements shell.Undoer.
func (t *Tab) Undo() {
	t.undo()
	t.update()
}

// Redo implements shell.Undoer.
func (t *Tab) Redo() {
	t.redo()
	t.update()
}

// UseRange gives the chosen player a range from another tab.
func (t *Tab) UseRange(hands ranges.Grid) {
	words := t.shell.Text
	if hands.IsEmpty() {
		t.shell.Notice(words.Text("calculator.no_hands_selected"))
		return
	}
	t.replaceChosenRange(new(hands.Range()), words.Text("calculator.from_editor"), "calculator.range_used")
}

// replaceChosenRange says what it has done, and offers the way back. The offer outlives later
// changes, so it names the setup to return to rather than undoing whatever came last.
func (t *Tab) replaceChosenRange(weights *ranges.Range, origin string, message text.Key) {
	words, before := t.shell.Text, t.setup
	t.setRange(t.chosen, weights, origin)
	t.shell.ToastWithAction(t.aboutPlayer(message, t.chosen), words.Text("common.undo"), func() {
		t.edit(func(setup *study.Setup) { *setup = before })
	})
}

// edit changes the setup as one step that can be undone.
func (t *Tab) edit(change func(*study.Setup)) {
	t.change(noField, change)
	t.update()
}

func (t *Tab) typeInto(f field, content string) {
	t.change(f, func(setup *study.Setup) { f.write(setup, content) })
	t.update()
}

// update follows any change of state. Only here does the question change, and the old answer goes with it.
func (t *Tab) update() {
	t.chosen = min(t.chosen, len(t.setup.Players)-1)
	if int(t.target) >= len(t.setup.Players) {
		t.target = boardField
	}
	before := t.question
	if before != nil {
		t.foldDeckForACrowd(len(before.spot.Players))
	}
	lastUsed.Remember(t.shell.Settings, memory{Setup: t.setup, Name: *t.name, Chosen: t.chosen, Pane: t.pane, DeckFolded: t.deckFolded})
	t.question = readSetup(&t.setup, before)
	if before == nil || !t.question.asksTheSame(before) {
		t.recalculate()
	}
	t.calculateNextCards()
	t.advise()
	t.refresh()
}

func (t *Tab) refresh() {
	if t.view != nil && !t.hidden {
		t.view.refresh()
	}
}

func (t *Tab) choose(player int) {
	t.chosen = player
	t.update()
}

func (t *Tab) showPane(name paneName) {
	t.pane = name
	t.update()
}

func (t *Tab) showNextPane() {
	t.showPane(paneNames[(slices.Index(paneNames, t.pane)+1)%len(paneNames)])
}

func (t *Tab) startAfresh() {
	t.openScenario(study.Scenario{Setup: blankSetup()})
	t.view.players.focus(0)
}

func (t *Tab) addPlayer() {
	if len(t.setup.Players) == equity.MaxPlayers {
		t.shell.Notice(t.shell.Text.Error(equity.PlayerCountError{Players: equity.MaxPlayers + 1}))
		return
	}
	t.edit(func(setup *study.Setup) { setup.Players = append(setup.Players, study.Holder{}) })
	t.view.players.focus(len(t.setup.Players) - 1)
}

// removePlayer only empties one of the last two, since a pot needs both.
func (t *Tab) removePlayer(player int) {
	if player < t.chosen && len(t.setup.Players) > equity.MinPlayers {
		t.chosen--
	}
	t.target = boardField
	t.edit(func(setup *study.Setup) {
		if setup.Players[player] = (study.Holder{}); len(setup.Players) > equity.MinPlayers {
			setup.Players = slices.Delete(setup.Players, player, player+1)
		}
	})
}

func (t *Tab) setRange(player int, weights *ranges.Range, origin string) {
	t.edit(func(setup *study.Setup) {
		setup.Players[player] = study.Holder{Range: notation.Compact(weights), Origin: origin}
	})
}
