package desk

import (
	"iter"

	"trebol/app/internal/desk/internal/accounts"
	"trebol/app/internal/desk/internal/closing"
	"trebol/app/internal/desk/internal/display"
	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/desk/internal/link"
	"trebol/app/internal/desk/internal/people"
	"trebol/app/internal/desk/internal/printing"
	"trebol/app/internal/desk/internal/transfer"
	"trebol/app/internal/shell"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

// newParts lists the parts of the tab that live in packages of their own.
func newParts(desk host.Desk) []host.Part {
	clubLink := link.New(desk)
	printer := printing.New(desk, clubLink.For)
	return []host.Part{
		people.New(desk),
		transfer.New(desk, parseDay),
		printer,
		closing.New(desk, printer.OfferReport),
		display.New(desk, clubLink.For),
		clubLink,
		accounts.New(desk),
	}
}

func (t *Tab) buildParts() (all host.Controls) {
	for _, part := range t.parts {
		controls := part.Build()
		all.Header = append(all.Header, controls.Header...)
		all.Banner = append(all.Banner, controls.Banner...)
		all.Sidebar = append(all.Sidebar, controls.Sidebar...)
	}
	return all
}

// partsThat lists the parts that implement an interface.
func partsThat[Able any](t *Tab) iter.Seq[Able] {
	return func(yield func(Able) bool) {
		for _, part := range t.parts {
			if able, ok := part.(Able); ok && !yield(able) {
				return
			}
		}
	}
}

// ConfirmQuit implements shell.QuitGuard, letting each part have its say.
func (t *Tab) ConfirmQuit(proceed func()) {
	for guard := range partsThat[shell.QuitGuard](t) {
		then := proceed
		proceed = func() { guard.ConfirmQuit(then) }
	}
	proceed()
}

// MayRestore gives a director.ForbiddenError unless the person at the desk may restore a backup.
func (t *Tab) MayRestore() error { return t.state.club.Require(t.state.actor, director.Administer) }

// openerOf gives the part that takes a file, or nil.
func (t *Tab) openerOf(path string) shell.FileOpener {
	for opener := range partsThat[shell.FileOpener](t) {
		if opener.Accepts(path) {
			return opener
		}
	}
	return nil
}

// hosted implements host.Desk.
type hosted struct{ *Tab }

func (h hosted) Shell() *shell.Shell            { return h.shell }
func (h hosted) Club() *club.Club               { return h.state.club }
func (h hosted) Event() club.Snapshot           { return h.state.event }
func (h hosted) Category() *tournament.Category { return h.state.category() }
func (h hosted) Actor() tournament.Actor        { return h.state.actor }
func (h hosted) OpenEvent(id club.EventID)      { h.change(func() { h.state.openEvent(id) }) }
func (h hosted) Reload()                        { h.catchUp() }
func (h hosted) Report(err error)               { h.report(err) }
func (h hosted) Try(action func() error)        { h.try(action) }

func (h hosted) May(permission director.Permission) bool { return h.state.authority.May(permission) }

func (h hosted) SetActor(actor tournament.Actor) {
	h.state.actor = actor
	h.catchUp()
}

func (h hosted) Give(command func(confirm bool) director.Command, done func()) error {
	return h.give(command, done)
}
