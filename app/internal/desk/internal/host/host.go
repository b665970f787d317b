// Package host is the seam between the Tournaments tab and the parts of it that live in packages of their own.
package host

import (
	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
)

// Desk is the tab as its parts see it. Its methods are for the UI thread.
type Desk interface {
	Shell() *shell.Shell
	Club() *club.Club
	// Event is the one on view. Its Event is nil when there is none.
	Event() club.Snapshot
	// Category is the one on view, or nil.
	Category() *tournament.Category
	// Actor is who gives the commands.
	Actor() tournament.Actor
	// May says quickly whether the actor has a permission, so that a control can be hidden.
	May(director.Permission) bool
	SetActor(tournament.Actor)
	OpenEvent(club.EventID)
	// Reload shows what has changed outside any event, such as the lock or the accounts.
	Reload()
	// Give executes a command on the event, calls done (which may be nil) and shows a toast. If the command would
	// discard something it asks first, and returns shell.ErrStayOpen meanwhile. Other errors are the caller's to show.
	Give(command func(confirm bool) director.Command, done func()) error
	// Report shows an error that belongs beside no field. It ignores nil and shell.ErrStayOpen.
	Report(error)
	// Try does an action and reports its error. If that is for want of signing in, it is tried again once someone has.
	Try(action func() error)
}

// Part adds commands and controls to the tab. It may also implement Reloader, Doorkeeper,
// shell.Closer, shell.QuitGuard or shell.FileOpener.
type Part interface {
	Commands() []shell.Command
	// Build makes the part's controls, and is called again when the language or the theme changes.
	Build() Controls
	// Show brings the controls up to date. It follows Build and every change, even a key typed, so it must be quick.
	Show()
}

// Reloader is a part that reads the database for itself. Reload comes before Show when something there may have changed.
type Reloader interface{ Reload() }

// Doorkeeper is the part that answers when the person at the desk may not do what they asked.
type Doorkeeper interface {
	// Forbid calls retry if the refusal leads to someone signing in.
	Forbid(refusal director.ForbiddenError, retry func())
}

// Controls are a part's additions to the view. Hide one while it has nothing to do.
type Controls struct {
	// Header controls stand beside Undo, where there is room for little more than icons.
	Header []fyne.CanvasObject
	// Banner controls concern the category on view.
	Banner []fyne.CanvasObject
	// Sidebar controls stand under the list of events, and are offered before there is any event too.
	Sidebar []fyne.CanvasObject
}
