package transfer

import (
	"time"

	"trebol/app/internal/desk/internal/form"
	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/widgets"
)

const (
	dayLayout = "2/1/2006"
	// fourWeeks is next month on the same day of the week.
	fourWeeks = 28
)

func (p *Part) offerCopy() {
	s, event := p.desk.Shell(), p.desk.Event()
	f := form.New(s)
	name := f.AddName(s.Text.With("transfer.copy_of", text.Args{"Name": event.Event.Name}))
	content := widgets.Column(form.Note(s.Text.Text("transfer.copy_text")), name.Field)

	var firstDay time.Time
	var badDay error
	if opening, hasHours := club.FirstOpening(event.Event.Venue); hasHours {
		day := f.Add("transfer.first_day", func(error) bool { return badDay != nil })
		day.OnChanged = func(typed string) {
			if firstDay, badDay = p.readDay(typed, s.Now()); badDay == nil {
				day.Field.SetMessage(s.Text.With("transfer.hours_move", text.Args{"Day": s.Text.Day(firstDay)}), widgets.Muted)
			} else {
				day.Field.SetError(s.Text.Error(badDay))
			}
		}
		day.SetText(opening.Local().AddDate(0, 0, fourWeeks).Format(dayLayout))
		content.Add(day.Field)
	}
	entrants := widgets.NewCheck(s.Text.Text("transfer.same_entrants"), false, nil)
	content.Add(entrants)

	f.Show(shell.Dialog{
		Title: host.Title(p.desk, "transfer.copy"), Confirm: s.Text.Text("transfer.create"), Content: content,
		OnConfirm: func() error {
			if badDay != nil {
				return badDay
			}
			copied, err := p.desk.Club().Copy(event.ID, p.desk.Actor(), club.Template{Name: name.Text, FirstDay: firstDay, Entrants: entrants.Checked})
			if err == nil {
				p.desk.OpenEvent(copied.ID)
				s.Toast(s.Text.With("transfer.copied", text.Args{"Name": copied.Event.Name}))
			}
			return err
		},
	})
}
