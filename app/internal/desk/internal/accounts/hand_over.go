package accounts

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/form"
	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

func (p *Part) handOver() {
	host.WithEvent(p.desk, host.Permitted(p.desk, director.Administer, p.chooseOwner))()
}

func (p *Part) chooseOwner() {
	s, event, title := p.desk.Shell(), p.desk.Event(), host.Title(p.desk, "accounts.hand_over")
	clubAdmins := slices.DeleteFunc(slices.Clone(p.accounts), func(a club.Account) bool { return a.Role != director.ClubAdmin })
	if len(clubAdmins) == 0 {
		s.Tell(title, p.word("accounts.no_club_admin"))
		return
	}
	owners := append([]club.Account{{ID: tournament.Desk, Name: p.word("accounts.admins_only")}}, clubAdmins...)
	picker, chosen := newPicker(owners, func(a club.Account) bool { return a.ID == event.Owner })
	s.Show(shell.Dialog{
		Title: title, Size: fyne.NewSize(form.Width, 0), Confirm: p.word("common.save"), Focus: picker,
		Content: widgets.Column(form.Note(s.Text.With("accounts.hand_over_text", text.Args{"Name": event.Event.Name})), picker),
		OnConfirm: func() error {
			err := p.desk.Club().HandOver(event.ID, p.desk.Actor(), chosen().ID)
			switch {
			case err != nil:
			case chosen().ID == tournament.Desk:
				s.Toast(p.word("accounts.taken_back"))
			default:
				s.Toast(s.Text.With("accounts.handed_over", text.Args{"Name": chosen().Name}))
			}
			return err
		},
	})
}
