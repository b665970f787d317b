package accounts

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament/director"
	"trebol/widgets"
)

// form is a dialog of entries. Enter moves from one to the next, and a refusal is shown beside the entry that caused it.
type form struct {
	shell  *shell.Shell
	inputs []*input
}

type input struct {
	*widgets.Entry

	field *widgets.Field
	// blamedFor tells the errors that are this input's fault.
	blamedFor func(error) bool
	// retyped are the hidden entries that start again when it is.
	retyped []*widgets.Entry
}

func (p *Part) newForm() *form { return &form{shell: p.desk.Shell()} }

func (f *form) add(caption text.Key, blamedFor func(error) bool) *input {
	added := &input{Entry: widgets.NewEntry(""), blamedFor: blamedFor}
	added.field = widgets.NewField(f.shell.Text.Text(caption), added.Entry)
	added.OnChanged = func(string) { added.field.SetError("") }
	f.inputs = append(f.inputs, added)
	return added
}

func problemIn(problems ...club.Problem) func(error) bool {
	return func(err error) bool {
		refusal, refused := errors.AsType[club.Error](err)
		return refused && slices.Contains(problems, refusal.Problem)
	}
}

func (f *form) addName() *input {
	return f.add("desk.name", func(err error) bool {
		_, untidy := errors.AsType[director.Refusal](err)
		return untidy || problemIn(club.AccountTaken)(err)
	})
}

func (f *form) addSecret(caption text.Key, blamedFor func(error) bool) *input {
	secret := f.add(caption, blamedFor)
	secret.Password, secret.retyped = true, []*widgets.Entry{secret.Entry}
	// Fyne would add a button that reveals the PIN to whoever stands at the desk.
	secret.ActionItem = container.NewWithoutLayout()
	return secret
}

// mismatchError reports a new PIN that was not typed the same twice.
type mismatchError struct{}

func (mismatchError) Error() string     { return "the PINs differ" }
func (mismatchError) MessageID() string { return "accounts.pins_differ" }

// addNewPIN asks for a PIN twice, since a slip would lock its owner out.
func (f *form) addNewPIN(caption text.Key) (fields fyne.CanvasObject, read func() (string, error)) {
	first := f.addSecret(caption, func(err error) bool { return errors.Is(err, mismatchError{}) || problemIn(club.BadPIN)(err) })
	first.PlaceHolder = f.shell.Text.Text("accounts.pin_hint")
	second := f.addSecret("accounts.pin_again", problemIn())
	first.retyped = append(first.retyped, second.Entry)
	return container.NewGridWithColumns(2, first.field, second.field), func() (string, error) {
		pin := strings.TrimSpace(first.Text)
		if pin != strings.TrimSpace(second.Text) {
			return "", mismatchError{}
		}
		return pin, nil
	}
}

func (f *form) show(dialog shell.Dialog) *shell.OpenDialog {
	confirm := dialog.OnConfirm
	dialog.Size, dialog.Focus = fyne.NewSize(dialogWidth, 0), f.inputs[0].Entry
	dialog.OnConfirm = func() error { return f.blame(confirm()) }
	open := f.shell.Show(dialog)
	for i, current := range f.inputs {
		current.OnSubmitted = func(string) {
			if i+1 < len(f.inputs) {
				f.shell.Focus(f.inputs[i+1].Entry)
			} else {
				open.Submit()
			}
		}
	}
	return open
}

func (f *form) blame(err error) error {
	for _, culprit := range f.inputs {
		if err != nil && culprit.blamedFor(err) {
			// What cannot be seen cannot be mended, so it is typed afresh.
			for _, secret := range culprit.retyped {
				secret.SetText("")
			}
			culprit.field.SetError(f.shell.Text.Error(err))
			f.shell.Focus(culprit.Entry)
			return shell.ErrStayOpen
		}
	}
	return err
}

func note(content string) fyne.CanvasObject {
	return widgets.NewParagraph(content, widgets.Style{Tone: widgets.Muted})
}

// newPicker chooses among accounts, starting on one if it is there and otherwise on the first.
func newPicker(accounts []club.Account, initial func(club.Account) bool) (picker *widgets.Select, chosen func() club.Account) {
	names := make([]string, len(accounts))
	for i, account := range accounts {
		names[i] = account.Name
	}
	picker = widgets.NewSelect(names, nil)
	picker.SetSelectedIndex(max(slices.IndexFunc(accounts, initial), 0))
	return picker, func() club.Account { return accounts[picker.SelectedIndex()] }
}
