// Package trainer is the Trainer tab: timed drills on ranges and maths, and a player's progress.
package trainer

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/library"
	"trebol/data/study"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// Options is what the tab is made from.
type Options struct {
	Shell   *shell.Shell
	Library *library.Library
	Store   *study.Store
	// OpenInEditor shows a range file in the Ranges tab.
	OpenInEditor func(path string)
}

// page is a part of the tab. The value is remembered, and ends the page's catalogue key.
type page string

const (
	paintPage    page = "paint"
	handsPage    page = "hands"
	mathsPage    page = "maths"
	progressPage page = "progress"
	studentsPage page = "students"
)

var pages = []page{paintPage, handsPage, mathsPage, progressPage, studentsPage}

// screen is what fills the tab below its bar. Its state outlives its widgets.
type screen interface {
	build() fyne.CanvasObject
	typedKey(fyne.KeyName)
	typedRune(rune)
}

// A screen may also be any of these.
type (
	// pausable has a clock, which stops when the screen goes out of sight.
	pausable interface{ pause() }
	// refreshable shows the library or the history, and is told when they change.
	refreshable interface{ refresh() }
)

// Tab is the Trainer tab.
type Tab struct {
	shell        *shell.Shell
	library      *library.Library
	store        *study.Store
	openInEditor func(path string)
	random       *rand.Rand

	choices choices
	profile study.Profile
	history history
	loading shell.Job

	// homes holds each page's screen for when nothing is under way on it.
	homes map[page]screen
	// activities holds the drill, review or summary that stands in for a page's home.
	activities map[page]screen
	shown      bool

	bar  *bar
	body *fyne.Container
}

// New returns the tab. It reads nothing until it is built.
func New(options Options) *Tab {
	t := &Tab{
		shell: options.Shell, library: options.Library, store: options.Store, openInEditor: options.OpenInEditor,
		random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), choices: recallChoices(options.Shell.Settings), activities: map[page]screen{},
	}
	picker := &picker{tab: t, open: map[subject]bool{}}
	t.homes = map[page]screen{
		paintPage:    &setup{tab: t, picker: picker, drill: study.Paint},
		handsPage:    &setup{tab: t, picker: picker, drill: study.Hands},
		mathsPage:    &mathsSetup{tab: t},
		progressPage: &progressScreen{tab: t, list: weakestList},
		studentsPage: &studentsScreen{tab: t},
	}
	t.library.Subscribe(func() { t.shell.Post(t.reload) })
	return t
}

// Build implements shell.Tab.
func (t *Tab) Build() fyne.CanvasObject {
	if t.profile.ID == 0 {
		t.loadProfile()
	}
	t.bar, t.body = newBar(t), container.NewStack()
	t.redraw()
	return frame(t.bar.view, nil, nil, nil, t.body)
}

// SetShown implements shell.VisibilityWatcher.
func (t *Tab) SetShown(shown bool) {
	t.shown = shown
	if shown {
		t.reload()
	} else {
		t.pause()
	}
}

// Train opens a situation of the library, ready to be painted. The tab must have been built.
func (t *Tab) Train(id ranges.SituationID) { t.offer(id, paintPage) }

// offer chooses a situation on a page's home, where an earlier search might have hidden it.
func (t *Tab) offer(id ranges.SituationID, on page) {
	t.takePage(on, func() {
		t.choices.Subject = subject{Scope: study.OneSituation, Name: string(id)}
		t.homes[on].(*setup).picker.query = ""
		t.goHome(on)
	})
}

// takePage asks before a painting that waits on a page is dropped. Rounds are stored answer by answer.
func (t *Tab) takePage(on page, proceed func()) {
	waiting, painting := t.activities[on].(*paintScreen)
	if !painting || waiting.easel.isUntouched() {
		proceed()
		return
	}
	t.pause()
	words := t.words()
	question := words.With("trainer.unfinished_question", text.Args{"Title": waiting.situation.Title})
	t.shell.Confirm(words.Text("trainer.unfinished"), question, words.Text("trainer.discard"), func() error {
		proceed()
		return nil
	})
}

func (t *Tab) words() text.Translator { return t.shell.Text }

func (t *Tab) screen() screen {
	if activity := t.activities[t.choices.Page]; activity != nil {
		return activity
	}
	return t.homes[t.choices.Page]
}

// redraw lays out the current screen from its state.
func (t *Tab) redraw() {
	t.remember()
	t.bar.refresh()
	t.replace(t.body, t.screen().build())
}

// replace changes a part of the view. It takes the keyboard from buttons and chips, as one that had gone
// would keep it, but leaves it in a search box or a dialog.
func (t *Tab) replace(part *fyne.Container, content fyne.CanvasObject) {
	screen := t.shell.Window.Canvas()
	if _, typing := screen.Focused().(*widgets.Entry); !t.shell.Covered() && (!typing || part == t.body) {
		screen.Unfocus()
	}
	widgets.Replace(part, content)
}

func (t *Tab) pause() {
	if timed, ok := t.screen().(pausable); ok {
		timed.pause()
	}
}

func (t *Tab) showPage(chosen page) {
	if chosen == t.choices.Page {
		if !t.isDrilling() {
			t.leave()
		}
		return
	}
	t.pause()
	t.choices.Page = chosen
	t.redraw()
	t.reload()
}

// isDrilling reports whether the screen in view has a clock, running or not.
func (t *Tab) isDrilling() bool {
	_, timed := t.screen().(pausable)
	return timed
}

// begin puts an activity on a page. A drill in view waits on its own page; a review or summary is done with.
func (t *Tab) begin(on page, activity screen) {
	if t.pause(); !t.isDrilling() {
		delete(t.activities, t.choices.Page)
	}
	t.activities[on], t.choices.Page = activity, on
	t.redraw()
}

// goHome shows a page without its activity.
func (t *Tab) goHome(to page) {
	t.begin(to, nil)
	t.reload()
}

func (t *Tab) leave() { t.goHome(t.choices.Page) }

// editorButton offers a situation's file, for as long as the library has it.
func (t *Tab) editorButton(id ranges.SituationID) fyne.CanvasObject {
	button := widgets.NewQuietButton(keyed(t.words().Text("trainer.open_in_editor"), "E"), nil, func() { t.edit(id) })
	_, found := t.library.Find(id)
	widgets.SetVisible(button, found)
	return button
}

func (t *Tab) edit(id ranges.SituationID) {
	if entry, found := t.library.Find(id); found {
		t.openInEditor(entry.Path)
	}
}

// warn tells of a failure to read or write the history without interrupting a drill.
func (t *Tab) warn(err error) {
	if err != nil {
		t.shell.Notice(t.words().With("trainer.history_failed", text.Args{"Cause": t.words().Error(err)}))
	}
}
