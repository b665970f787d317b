// Package display is the window for the club's television: courts, draws and tables in large type, in turn and live.
package display

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/widgets"
)

// Part opens the window from the header and the menu.
type Part struct {
	desk host.Desk
	// link gives the address at which an event can be followed, or "".
	link   func(club.Snapshot) string
	screen *screen // nil while the window is closed
}

// New returns the part.
func New(desk host.Desk, link func(club.Snapshot) string) *Part {
	return &Part{desk: desk, link: link}
}

// Commands implements host.Part.
func (p *Part) Commands() []shell.Command {
	return []shell.Command{
		{Menu: shell.FileMenu, Label: "display.open", Shortcut: shell.Ctrl(fyne.KeyD), Run: host.WithEvent(p.desk, p.open)},
		{Menu: shell.FileMenu, Label: "display.close", Shortcut: shell.CtrlShift(fyne.KeyD), Run: p.close},
	}
}

// Build implements host.Part.
func (p *Part) Build() host.Controls {
	if p.screen != nil {
		p.screen.build()
	}
	button := widgets.NewQuietButton(p.desk.Shell().Text.Text("display.button"), theme.DesktopIcon(), host.WithEvent(p.desk, p.open))
	return host.Controls{Header: []fyne.CanvasObject{button}}
}

// Show implements host.Part.
func (p *Part) Show() {
	if p.screen != nil && p.desk.Event().ID == p.screen.event.ID {
		p.screen.take(p.desk.Event())
	}
}

// Reload implements host.Reloader. The television stays on its event while the desk looks at another.
func (p *Part) Reload() {
	if p.screen == nil {
		return
	}
	if event, err := p.desk.Club().Load(p.screen.event.ID); err == nil {
		p.screen.take(event)
	} else {
		p.screen.take(club.Snapshot{ID: p.screen.event.ID}) // deleted, perhaps to be brought back
	}
}

// open shows the event on view, in the window that is already there if there is one.
func (p *Part) open() {
	s, event := p.desk.Shell(), p.desk.Event()
	if p.screen == nil {
		p.screen = newScreen(s, event, p.link, func() { p.screen = nil })
		return
	}
	p.screen.take(event)
	s.Toast(s.Text.With("display.showing", text.Args{"Name": event.Event.Name}))
	if !p.screen.window.FullScreen() {
		p.screen.window.RequestFocus()
	}
}

func (p *Part) close() {
	if p.screen != nil {
		p.screen.window.Close()
	}
}

// ConfirmQuit implements shell.QuitGuard. By the time that tabs are closed the driver may have ended, and no window can be.
func (p *Part) ConfirmQuit(proceed func()) {
	p.close()
	proceed()
}
