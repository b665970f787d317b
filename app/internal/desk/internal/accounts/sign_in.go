package accounts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/data/settings"
	"trebol/tournament/director"
	"trebol/widgets"
)

// lastName is whom the sign-in dialog starts on.
const lastName settings.Memory[string] = "desk_account"

func (p *Part) signIn() { p.signInFor("", func() {}) }

// signInFor asks for a PIN, and then goes on with what was refused for want of one.
func (p *Part) signInFor(reason string, resume func()) {
	s, f := p.desk.Shell(), p.newForm()
	picker, chosen := newPicker(p.accounts, func(a club.Account) bool { return a.Name == lastName.Recall(s.Settings) })
	pin := f.addSecret("accounts.pin", problemIn(club.WrongPIN, club.TooManyGuesses))
	picker.OnChanged = func(string) {
		pin.field.SetError("")
		s.Post(func() { s.Focus(pin.Entry) })
	}
	// The cursor stays where the PIN is typed while the arrows go through the names.
	pin.OnKey = func(key fyne.KeyName) bool {
		step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
		if step != 0 {
			picker.SetSelectedIndex((picker.SelectedIndex() + step + len(picker.Options)) % len(picker.Options))
		}
		return step != 0
	}
	why := widgets.NewParagraph(reason, widgets.Style{Tone: widgets.Warning})
	why.Hidden = reason == ""

	var dialog *shell.OpenDialog
	forgotten := widgets.NewQuietButton(p.word("accounts.forgotten"), nil, func() {
		if chosen().Role != director.Admin {
			pin.field.SetMessage(p.word("accounts.ask_an_admin"), widgets.Warning)
			return
		}
		dialog.Close()
		p.recoverPIN(chosen())
	})
	dialog = f.show(shell.Dialog{
		Title: p.word("accounts.sign_in"), Confirm: p.word("accounts.sign_in"), Extra: []fyne.CanvasObject{forgotten},
		Content: widgets.Column(why, widgets.NewField(p.word("accounts.who"), picker), pin.field),
		OnConfirm: func() error {
			account, err := p.desk.Club().SignIn(chosen().Name, pin.Text)
			if err == nil {
				dialog.Close()
				p.seat(account)
				resume()
			}
			return err
		},
	})
}

func (p *Part) seat(account club.Account) {
	s := p.desk.Shell()
	lastName.Remember(s.Settings, account.Name)
	p.desk.SetActor(account.ID)
	s.Toast(s.Text.With("accounts.signed_in", text.Args{"Name": account.Name}))
}

// changePIN asks for the present PIN too, because a desk is often left signed in.
func (p *Part) changePIN() {
	account, _ := p.signedIn()
	f := p.newForm()
	present := f.addSecret("accounts.present_pin", problemIn(club.WrongPIN, club.TooManyGuesses))
	fields, newPIN := f.addNewPIN("accounts.new_pin")
	f.show(shell.Dialog{
		Title: host.Title(p.desk, "accounts.change_pin"), Confirm: p.word("common.save"), Content: widgets.Column(present.field, fields),
		OnConfirm: func() error {
			pin, err := newPIN()
			if err == nil {
				_, err = p.desk.Club().SignIn(account.Name, present.Text)
			}
			if err == nil {
				err = p.desk.Club().ChangePIN(account.ID, pin)
			}
			if err == nil {
				p.desk.Shell().Toast(p.word("accounts.pin_changed"))
			}
			return err
		},
	})
}

func (p *Part) recoverPIN(admin club.Account) {
	f := p.newForm()
	code := f.add("accounts.recovery_code", problemIn(club.WrongCode, club.TooManyGuesses))
	code.PlaceHolder = "XXXX-XXXX-XXXX-XXXX"
	fields, newPIN := f.addNewPIN("accounts.new_pin")
	explanation := note(p.desk.Shell().Text.With("accounts.recover_text", text.Args{"Name": admin.Name}))
	f.show(shell.Dialog{
		Title: p.word("accounts.forgotten"), Confirm: p.word("accounts.set_pin"), Content: widgets.Column(explanation, code.field, fields),
		OnConfirm: func() error {
			pin, err := newPIN()
			if err != nil {
				return err
			}
			next, err := p.desk.Club().Recover(code.Text, admin.ID, pin)
			if err == nil {
				p.seat(admin)
				p.showCode(next, "accounts.code_replaced")
			}
			return err
		},
	})
}

func (p *Part) showCode(code string, explanation text.Key) {
	s := p.desk.Shell()
	figure := widgets.NewText(code, widgets.Style{Size: widgets.FigureSize, Bold: true, Tone: widgets.Accent})
	s.Show(shell.Dialog{
		Title: p.word("accounts.recovery_code"), Size: fyne.NewSize(dialogWidth, 0),
		// Given a label of its own the button ignores Enter, so the key that saved the PIN cannot also dismiss the code.
		Dismiss: p.word("accounts.code_kept"),
		Content: widgets.Column(widgets.NewParagraph(p.word(explanation), widgets.Style{}), container.NewCenter(widgets.Pad(widgets.Gap, figure))),
		Extra:   []fyne.CanvasObject{widgets.NewQuietButton(p.word("accounts.copy"), theme.ContentCopyIcon(), func() { s.Copy(code) })},
	})
}
