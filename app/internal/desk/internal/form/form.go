// Package form is a dialog of entries. Enter moves from one to the next, and a refusal is shown beside the entry that caused it.
package form

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament/director"
	"trebol/widgets"
)

// Width is that of every form, and suits the dialogs that open beside one.
const Width = 460

// Form gathers its inputs in the order in which they are filled in.
type Form struct {
	shell  *shell.Shell
	inputs []*Input
}

// Input is an entry in its field.
type Input struct {
	*widgets.Entry

	Field *widgets.Field
	// Retyped are the entries that are emptied when this one is to blame.
	Retyped []*widgets.Entry

	blamedFor func(error) bool
}

// New returns a form with no inputs.
func New(s *shell.Shell) *Form { return &Form{shell: s} }

// Add adds an input, with the test for the errors that are its fault.
func (f *Form) Add(caption text.Key, blamedFor func(error) bool) *Input {
	added := &Input{Entry: widgets.NewEntry(""), blamedFor: blamedFor}
	added.Field = widgets.NewField(f.shell.Text.Text(caption), added.Entry)
	added.OnChanged = func(string) { added.Field.SetError("") }
	f.inputs = append(f.inputs, added)
	return added
}

// AddName adds the input for a name, which is to blame if that is empty, too long or taken.
func (f *Form) AddName(initial string) *Input {
	name := f.Add("desk.name", func(err error) bool {
		refusal, _ := errors.AsType[director.Refusal](err)
		return refusal.Reason == director.EmptyName || refusal.Reason == director.LongName || ProblemIn(club.AccountTaken)(err)
	})
	name.SetText(initial)
	return name
}

// ProblemIn tests an error for being one of some problems.
func ProblemIn(problems ...club.Problem) func(error) bool {
	return func(err error) bool {
		refusal, refused := errors.AsType[club.Error](err)
		return refused && slices.Contains(problems, refusal.Problem)
	}
}

// Show opens a dialog that holds the inputs, with the first one's text selected.
func (f *Form) Show(dialog shell.Dialog) *shell.OpenDialog {
	confirm := dialog.OnConfirm
	dialog.Size, dialog.Focus = fyne.NewSize(Width, 0), f.inputs[0].Entry
	dialog.OnConfirm = func() error { return f.blame(confirm()) }
	open := f.shell.Show(dialog)
	f.inputs[0].SelectAll()
	for i, current := range f.inputs {
		current.OnSubmitted = func(string) {
			if i+1 < len(f.inputs) {
				f.shell.TypeOver(f.inputs[i+1].Entry)
			} else {
				open.Submit()
			}
		}
	}
	return open
}

func (f *Form) blame(err error) error {
	for _, culprit := range f.inputs {
		if err != nil && culprit.blamedFor(err) {
			for _, entry := range culprit.Retyped {
				entry.SetText("")
			}
			culprit.Field.SetError(f.shell.Text.Error(err))
			f.shell.Focus(culprit.Entry)
			return shell.ErrStayOpen
		}
	}
	return err
}

// Note is the explanation at the head of a form.
func Note(content string) fyne.CanvasObject {
	return widgets.NewParagraph(content, widgets.Style{Tone: widgets.Muted})
}
