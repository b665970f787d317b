package app

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/app/internal/shell"
	"trebol/data"
	"trebol/widgets"
)

const (
	firstBackupDelay = 20 * time.Second
	backupInterval   = 10 * time.Minute
)

// keepBackingUp makes the rolling backups. It is also how damage deep in the file comes to light.
func (w *window) keepBackingUp() {
	s := w.shell
	backUp := func() {
		shell.Start(s, &shell.Job{}, func(context.Context) (none struct{}, err error) {
			return none, data.BackUpIfChanged(w.db, s.Now())
		}, func(_ struct{}, err error) {
			switch {
			case data.IsDamaged(err):
				s.Confirm(s.Text.Text("backups.damaged"), s.Text.Error(err), s.Text.Text("backups.restore_item"), func() error {
					w.offerRestore()
					return nil
				})
			case err != nil:
				s.Notice(s.Text.Text("backups.failed") + " " + s.Text.Error(err))
			}
		})
	}
	s.After(firstBackupDelay, backUp)
	s.Every(backupInterval, backUp)
}

func (w *window) backUpNow() {
	s := w.shell
	shell.StartWaiting(s, s.Text.Text("backups.now"), func(context.Context, func(float64)) (none struct{}, err error) {
		return none, data.BackUp(w.db, s.Now())
	}, func(struct{}) { s.Toast(s.Text.Text("backups.made")) })
}

func (w *window) offerRestore() {
	// A database too damaged to say who may restore it must still be restored.
	if err := w.mayRestore(); err != nil && !data.IsDamaged(err) {
		w.shell.Fail(err)
		return
	}
	chooseBackup(w.shell, func(backup data.Backup) {
		w.confirmLeaving(tabOrder, func() { w.restore(backup) })
	})
}

// chooseBackup lists the backups, with the newest chosen.
func chooseBackup(s *shell.Shell, restore func(data.Backup)) {
	title, backups := s.Text.Text("backups.restore_title"), data.Backups(s.Settings.DataFolder())
	if len(backups) == 0 {
		s.Tell(title, s.Text.Text("backups.none"))
		return
	}
	rows := make([]widgets.ListRow, len(backups))
	for i, backup := range backups {
		rows[i] = widgets.ListRow{Title: s.Text.Date(backup.Time) + backup.Time.Format(", 15:04"), Figure: s.Text.Say(backup.Reason), Tone: widgets.Muted}
	}
	var list *widgets.RowList
	choose := func(index int) { list.Set(rows, index) }
	list = widgets.NewRowList(choose)
	choose(0)
	explanation := widgets.Pad(widgets.Gap/2, widgets.NewParagraph(s.Text.Text("backups.explanation"), widgets.Style{Tone: widgets.Muted}))
	var dialog *shell.OpenDialog
	dialog = s.Show(shell.Dialog{
		Title: title, Size: fyne.NewSize(520, 440), Content: container.NewBorder(explanation, nil, nil, nil, list), OnKey: list.TapOnArrows,
		Confirm: s.Text.Text("backups.restore"), OnConfirm: func() error {
			dialog.Close() // before its shell is replaced
			restore(backups[list.Selected()])
			return nil
		},
	})
}
