// Package accounts is who sits at the desk: signing in and out, PINs, the lock, and the club's accounts.
package accounts

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// Part shows who is signed in, at the foot of the sidebar.
type Part struct {
	desk host.Desk

	accounts []club.Account
	locked   bool

	button     *widgets.Button
	icon       *widget.Icon
	name, role *widgets.Text
}

// New returns the part.
func New(desk host.Desk) *Part { return &Part{desk: desk} }

func (p *Part) word(key text.Key) string { return p.desk.Shell().Text.Text(key) }

// Commands implements host.Part.
func (p *Part) Commands() []shell.Command {
	return []shell.Command{
		{Menu: shell.FileMenu, Label: "accounts.sign_in_or_out", Shortcut: shell.Ctrl(fyne.KeyL), Run: p.signInOrOut, Separated: true},
		{Menu: shell.FileMenu, Label: "accounts.change_pin", Run: p.changePIN},
		{Menu: shell.FileMenu, Label: "accounts.manage", Run: p.manage},
		{Menu: shell.FileMenu, Label: "accounts.hand_over", Run: p.handOver},
	}
}

// Build implements host.Part.
func (p *Part) Build() host.Controls {
	p.button, p.icon = widgets.NewButton("", p.tapped), widget.NewIcon(nil)
	p.name = widgets.NewText("", widgets.Style{Bold: true, Truncate: true})
	p.role = widgets.NewText("", widgets.Style{Size: widgets.CaptionSize, Tone: widgets.Muted, Truncate: true})
	face := container.NewBorder(nil, nil, p.icon, nil, container.NewGridWithRows(2, p.name, p.role))
	p.Reload()
	return host.Controls{Sidebar: []fyne.CanvasObject{container.NewStack(p.button, widgets.Pad(6, face))}}
}

// Reload implements host.Reloader.
func (p *Part) Reload() {
	accounts, listing := p.desk.Club().Accounts()
	locked, reading := p.desk.Club().Locked()
	// The tab itself says so when the database cannot be read.
	if cmp.Or(listing, reading) == nil {
		p.accounts, p.locked = accounts, locked
	}
}

// Show implements host.Part.
func (p *Part) Show() {
	icon, name, role := theme.HomeIcon(), p.word("accounts.open_desk"), p.word("accounts.anyone_edits")
	if account, signedIn := p.signedIn(); signedIn {
		icon, name, role = theme.AccountIcon(), account.Name, p.desk.Shell().Text.Say(account.Role)
	} else if p.locked {
		icon, name, role = theme.LoginIcon(), p.word("accounts.locked_desk"), p.word("accounts.click_to_sign_in")
	}
	if p.icon.Resource != icon {
		p.icon.SetResource(icon)
	}
	p.name.SetText(name)
	p.role.SetText(role)
}

func (p *Part) signedIn() (club.Account, bool) {
	if at := slices.IndexFunc(p.accounts, func(a club.Account) bool { return a.ID == p.desk.Actor() }); at >= 0 {
		return p.accounts[at], true
	}
	return club.Account{}, false
}

// catchUp reads the accounts again, and signs out one that has been removed.
func (p *Part) catchUp() {
	p.desk.Reload()
	if _, signedIn := p.signedIn(); !signedIn && p.desk.Actor() != tournament.Desk {
		p.desk.SetActor(tournament.Desk)
	}
}

// tapped goes straight to the one thing that can be done, or else offers the few that can.
func (p *Part) tapped() {
	account, signedIn := p.signedIn()
	item := func(label text.Key, run func()) *fyne.MenuItem { return fyne.NewMenuItem(p.word(label), run) }
	items := []*fyne.MenuItem{item("accounts.sign_in_item", p.signIn)}
	switch {
	case len(p.accounts) == 0:
		p.manage()
		return
	case signedIn:
		items = []*fyne.MenuItem{
			item("accounts.sign_out", p.signOut), item("accounts.switch", p.signIn), item("accounts.change_pin", p.changePIN),
		}
	case p.locked:
		p.signIn()
		return
	}
	if !signedIn || account.Role == director.Admin {
		items = append(items, fyne.NewMenuItemSeparator(), item("accounts.manage", p.manage), item("accounts.hand_over", p.handOver))
	}
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), p.desk.Shell().Window.Canvas(), fyne.NewPos(p.button.Size().Width, 0), p.button)
}

func (p *Part) signInOrOut() {
	switch _, signedIn := p.signedIn(); {
	case signedIn:
		p.signOut()
	case len(p.accounts) == 0:
		p.manage()
	default:
		p.signIn()
	}
}

func (p *Part) signOut() {
	if p.desk.SetActor(tournament.Desk); p.locked {
		p.desk.Shell().Toast(p.word("accounts.signed_out"))
	} else {
		p.desk.Shell().Notice(p.word("accounts.signed_out_unlocked"))
	}
}

// Forbid implements host.Doorkeeper. With nobody signed in, signing in is the remedy, so it is offered.
func (p *Part) Forbid(refusal director.ForbiddenError, retry func()) {
	p.catchUp()
	reason := p.desk.Shell().Text.Error(refusal)
	if _, signedIn := p.signedIn(); signedIn || len(p.accounts) == 0 {
		p.desk.Shell().Notice(reason)
	} else {
		p.signInFor(reason, retry)
	}
}
