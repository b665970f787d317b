package accounts

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/desk/internal/form"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/widgets"
)

// slipError is a PIN that was mistyped.
type slipError text.Key

const (
	errPINsDiffer    slipError = "accounts.pins_differ"
	errNotPresentPIN slipError = "accounts.not_present_pin"
)

func (e slipError) Error() string     { return string(e) }
func (e slipError) MessageID() string { return string(e) }

func isWrongPIN(err error) bool {
	return errors.Is(err, errNotPresentPIN) || form.ProblemIn(club.WrongPIN, club.TooManyGuesses)(err)
}

func addSecret(f *form.Form, caption text.Key, blamedFor func(error) bool) *form.Input {
	secret := f.Add(caption, blamedFor)
	// What cannot be seen cannot be mended, so it is typed afresh.
	secret.Password, secret.Retyped = true, []*widgets.Entry{secret.Entry}
	// Fyne would add a button that reveals the PIN to whoever stands at the desk.
	secret.ActionItem = container.NewWithoutLayout()
	return secret
}

// addNewPIN asks for a PIN twice, since a slip would lock its owner out.
func (p *Part) addNewPIN(f *form.Form, caption text.Key) (fields fyne.CanvasObject, read func() (string, error)) {
	first := addSecret(f, caption, func(err error) bool { return errors.Is(err, errPINsDiffer) || form.ProblemIn(club.BadPIN)(err) })
	first.PlaceHolder = p.word("accounts.pin_hint")
	second := addSecret(f, "accounts.pin_again", form.ProblemIn())
	first.Retyped = append(first.Retyped, second.Entry)
	return container.NewGridWithColumns(2, first.Field, second.Field), func() (string, error) {
		pin := strings.TrimSpace(first.Text)
		if pin != strings.TrimSpace(second.Text) {
			return "", errPINsDiffer
		}
		return pin, nil
	}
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
