package host

import (
	"strings"

	"trebol/assets/text"
	"trebol/tournament/director"
)

// Title is a command's label without the ellipsis that promised a dialog.
func Title(desk Desk, label text.Key) string {
	return strings.TrimSuffix(desk.Shell().Text.Text(label), "…")
}

// WithEvent guards a command that needs an event, as menu items cannot be disabled.
func WithEvent(desk Desk, action func()) func() {
	return func() {
		if desk.Event().Event == nil {
			desk.Shell().Notice(desk.Shell().Text.Text("desk.no_category_yet"))
			return
		}
		action()
	}
}

// Permitted guards a dialog that would end in a refusal, so that nobody fills it in for nothing.
func Permitted(desk Desk, permission director.Permission, action func()) func() {
	return func() {
		desk.Try(func() error {
			account, err := desk.Club().Account(desk.Actor())
			if err == nil {
				err = account.Over(desk.Event()).Require(permission)
			}
			if err == nil {
				action()
			}
			return err
		})
	}
}
