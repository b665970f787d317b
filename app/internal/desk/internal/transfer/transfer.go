// Package transfer carries a whole event elsewhere: into a file, out of one, or into next month.
package transfer

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"trebol/app/internal/desk/internal/form"
	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/tournament/director"
	"trebol/widgets"
)

// Part adds its commands to the File menu, and takes dropped event files.
type Part struct {
	desk    host.Desk
	readDay DayReader
}

// DayReader reads a date as the rest of the desk does.
type DayReader func(typed string, now time.Time) (time.Time, error)

// New returns the part.
func New(desk host.Desk, readDay DayReader) *Part { return &Part{desk: desk, readDay: readDay} }

// Commands implements host.Part.
func (p *Part) Commands() []shell.Command {
	return []shell.Command{
		{Menu: shell.FileMenu, Label: "transfer.copy", Run: host.WithEvent(p.desk, host.Permitted(p.desk, director.Organise, p.offerCopy)), Separated: true},
		{Menu: shell.FileMenu, Label: "transfer.export", Run: host.WithEvent(p.desk, host.Permitted(p.desk, director.Manage, p.export))},
		{Menu: shell.FileMenu, Label: "transfer.import", Run: host.Permitted(p.desk, director.Organise, p.chooseFile)},
	}
}

// Build implements host.Part.
func (p *Part) Build() host.Controls { return host.Controls{} }

// Show implements host.Part.
func (p *Part) Show() {}

// Accepts implements shell.FileOpener.
func (p *Part) Accepts(path string) bool { return shell.HasExtension(path, club.FileExtension) }

// OpenFiles implements shell.FileOpener.
func (p *Part) OpenFiles(paths []string) {
	host.Permitted(p.desk, director.Organise, func() {
		for _, path := range paths {
			p.open(path, club.ImportOptions{})
		}
	})()
}

func (p *Part) export() {
	s, event, actor, title := p.desk.Shell(), p.desk.Event(), p.desk.Actor(), host.Title(p.desk, "transfer.export")
	s.ChooseTarget(title, event.Event.Name+club.FileExtension, func(path string) {
		shell.StartWaiting(s, title, func(context.Context, func(float64)) (none struct{}, err error) {
			return none, p.desk.Club().Export(event.ID, actor, path)
		}, func(struct{}) { s.Toast(s.Text.With("transfer.exported", text.Args{"Name": filepath.Base(path)})) })
	})
}

func (p *Part) chooseFile() {
	p.desk.Shell().ChooseFile(host.Title(p.desk, "transfer.import"), []string{club.FileExtension}, func(path string) { p.open(path, club.ImportOptions{}) })
}

func (p *Part) open(path string, options club.ImportOptions) {
	s, actor := p.desk.Shell(), p.desk.Actor()
	shell.Start(s, &shell.Job{}, func(context.Context) (club.Imported, error) {
		return p.desk.Club().Import(actor, path, options)
	}, func(imported club.Imported, err error) {
		switch refusal, _ := errors.AsType[club.Error](err); {
		case err == nil:
			p.show(imported, options)
		case refusal.Problem == club.Diverged:
			p.offerAsCopy(path, refusal)
		default:
			p.desk.Report(err)
		}
	})
}

func (p *Part) show(imported club.Imported, options club.ImportOptions) {
	s := p.desk.Shell()
	p.desk.OpenEvent(imported.ID)
	switch {
	case options.AsCopy:
		// The mark goes in front, as the list of events cuts a long name short.
		name := s.Text.With("transfer.from_file", text.Args{"Name": imported.Event.Name})
		_, err := p.desk.Club().Execute(imported.ID, p.desk.Actor(), director.RenameEvent{Name: name})
		p.desk.Reload()
		s.Toast(s.Text.Text("transfer.opened_copy"))
		p.desk.Report(err)
	case imported.Outcome == club.Added || imported.Outcome == club.Updated:
		s.Toast(s.Text.Say(imported))
	default:
		s.Notice(s.Text.Say(imported))
	}
}

func (p *Part) offerAsCopy(path string, why club.Error) {
	s := p.desk.Shell()
	s.Show(shell.Dialog{
		Title: host.Title(p.desk, "transfer.import"), Size: fyne.NewSize(form.Width, 0), Confirm: s.Text.Text("transfer.open_copy"),
		Content: widgets.Column(widgets.NewParagraph(s.Text.Error(why), widgets.Style{}), form.Note(s.Text.Text("transfer.keep_one"))),
		OnConfirm: func() error {
			p.open(path, club.ImportOptions{AsCopy: true})
			return nil
		},
	})
}
