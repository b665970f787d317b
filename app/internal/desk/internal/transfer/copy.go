package transfer

import (
	"errors"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament/director"
	"trebol/widgets"
)

const (
	dialogWidth = 480
	dayLayout   = "2/1/2006"
	// fourWeeks is next month on the same day of the week.
	fourWeeks = 28
)

func (p *Part) offerCopy() {
	s, event := p.desk.Shell(), p.desk.Event()
	name, day := widgets.NewEntry(""), widgets.NewEntry("")
	nameField, dayField := widgets.NewField(s.Text.Text("desk.name"), name), widgets.NewField(s.Text.Text("transfer.first_day"), day)
	name.SetText(s.Text.With("transfer.copy_of", text.Args{"Name": event.Event.Name}))
	day.OnChanged = func(typed string) {
		if read, err := p.readDay(typed, s.Now()); err == nil {
			dayField.SetMessage(s.Text.With("transfer.hours_move", text.Args{"Day": s.Text.Day(read)}), widgets.Muted)
		} else {
			dayField.SetError(s.Text.Error(err))
		}
	}
	opening, hasHours := club.FirstOpening(event.Event.Venue)
	if dayField.Hidden = !hasHours; hasHours {
		day.SetText(opening.Local().AddDate(0, 0, fourWeeks).Format(dayLayout))
	}
	entrants := widgets.NewCheck(s.Text.Text("transfer.same_entrants"), false, nil)

	dialog := s.Show(shell.Dialog{
		Title: host.Title(p.desk, "transfer.copy"), Size: fyne.NewSize(dialogWidth, 0), Focus: name, Confirm: s.Text.Text("transfer.create"),
		Content: widgets.Column(widgets.NewParagraph(s.Text.Text("transfer.copy_text"), widgets.Style{Tone: widgets.Muted}), nameField, dayField, entrants),
		OnConfirm: func() error {
			firstDay, err := p.readDay(day.Text, s.Now())
			if hasHours && err != nil {
				return shell.ErrStayOpen
			}
			copied, err := p.desk.Club().Copy(event.ID, p.desk.Actor(), club.Template{Name: name.Text, FirstDay: firstDay, Entrants: entrants.Checked})
			if _, refused := errors.AsType[director.Refusal](err); refused {
				nameField.SetError(s.Text.Error(err))
				return shell.ErrStayOpen
			}
			if err == nil {
				p.desk.OpenEvent(copied.ID)
				s.Toast(s.Text.With("transfer.copied", text.Args{"Name": copied.Event.Name}))
			}
			return err
		},
	})
	name.OnSubmitted = func(string) { dialog.Submit() }
	day.OnSubmitted = name.OnSubmitted
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}
