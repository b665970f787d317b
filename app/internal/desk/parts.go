package desk

import (
	"trebol/app/internal/desk/internal/host"
	"trebol/app/internal/desk/internal/people"
	"trebol/app/internal/shell"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

// newParts lists the parts of the tab that live in packages of their own.
func newParts(desk host.Desk) []host.Part {
	return []host.Part{
		people.New(desk),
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

func (h hosted) SetActor(actor tournament.Actor) {
	h.state.actor = actor
	h.catchUp()
}

func (h hosted) Give(command func(confirm bool) director.Command, done func()) error {
	return h.give(command, done)
}
