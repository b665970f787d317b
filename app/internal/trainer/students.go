package trainer

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/study"
	"trebol/widgets"
)

// studentsScreen is the coach's table of students by situations, made from their reports.
type studentsScreen struct {
	tab     *Tab
	book    study.Gradebook
	reading shell.Job
	// started says that the remembered reports have been asked for.
	started bool
	// cursor is the cell that the read-out describes.
	cursor gradeCell

	view    *fyne.Container
	sheet   *widgets.Sheet
	readOut *widgets.Text
}

// Accepts implements shell.FileOpener.
func (t *Tab) Accepts(path string) bool { return shell.HasExtension(path, study.ReportExtension) }

// OpenFiles implements shell.FileOpener. It adds reports to the coach's table.
func (t *Tab) OpenFiles(paths []string) {
	students := t.homes[studentsPage].(*studentsScreen)
	students.started = true
	t.showPage(studentsPage)
	students.read(paths)
}

func (t *Tab) chooseReports() {
	t.shell.ChooseFolder(t.words().Text("trainer.reports_folder"), func(folder string) {
		entries, err := os.ReadDir(folder)
		var paths []string
		for _, entry := range entries {
			if t.Accepts(entry.Name()) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
		switch {
		case err != nil:
			t.shell.Fail(err)
		case len(paths) == 0:
			t.shell.Notice(t.words().Text("trainer.no_reports_here"))
		default:
			t.OpenFiles(paths)
		}
	})
}

// read makes the table from the remembered reports and some more. Those that cannot be read are named, and forgotten.
func (s *studentsScreen) read(added []string) {
	type outcome struct {
		reports []study.Report
		paths   []string
	}
	t := s.tab
	paths := slices.Compact(slices.Sorted(slices.Values(slices.Concat(t.choices.Reports, added))))
	shell.Start(t.shell, &s.reading, func(context.Context) (read outcome, problems error) {
		for _, path := range paths {
			if report, err := study.ReadReport(path); err == nil {
				read.reports, read.paths = append(read.reports, report), append(read.paths, path)
			} else {
				problems = errors.Join(problems, err)
			}
		}
		return read, problems
	}, func(read outcome, problems error) {
		s.set(read.reports, read.paths)
		if problems != nil {
			const most = 6
			lines := strings.Split(t.words().Error(problems), "\n")
			t.shell.Tell(t.words().Count("trainer.reports_left_out", len(lines)), strings.Join(lines[:min(len(lines), most)], "\n"))
		}
	})
}

func (s *studentsScreen) set(reports []study.Report, paths []string) {
	s.book, s.cursor, s.tab.choices.Reports = study.NewGradebook(reports), gradeCell{overall, overall}, paths
	s.tab.remember()
	s.show()
}

func (s *studentsScreen) clear() {
	words, before := s.tab.words(), s.tab.choices.Reports
	s.set(nil, nil)
	s.tab.shell.ToastWithAction(words.Text("trainer.cleared"), words.Text("common.undo"), func() { s.read(before) })
}

func (s *studentsScreen) build() fyne.CanvasObject {
	s.view = container.NewStack()
	s.show()
	if !s.started {
		s.started = true
		s.read(nil)
	}
	return widgets.Panel(s.view)
}

func (s *studentsScreen) show() {
	t, words := s.tab, s.tab.words()
	if len(s.book.Students) == 0 {
		t.replace(s.view, widgets.EmptyState(theme.AccountIcon(), words.Text("trainer.no_students"), words.Text("trainer.no_students_help"),
			t.enterButton(words.Text("trainer.add_reports"), t.chooseReports)))
		return
	}
	buttons := widgets.Row(
		widgets.NewQuietButton(words.Text("trainer.clear"), nil, s.clear),
		widgets.NewIconButton(words.Text("trainer.copy_table"), theme.ContentCopyIcon(), func() { t.shell.Copy(s.asText()) }),
		widgets.NewPrimaryButton(words.Text("trainer.add_reports"), nil, t.chooseReports),
	)
	title := widgets.NewTitle(text.Dotted(words.Count("trainer.students", len(s.book.Students)), words.Count("trainer.situations", len(s.book.Rows))))
	s.sheet, s.readOut = widgets.NewSheet(), widgets.NewText("", widgets.Style{Truncate: true})
	s.point(s.cursor)
	top := frame(nil, nil, nil, middle(buttons), widgets.Lines(0, title, muted(words.Text("trainer.table_help"))))
	t.replace(s.view, frame(top, s.readOut, nil, nil, s.sheet))
}

func (s *studentsScreen) typedKey(key fyne.KeyName) {
	const page = 15
	steps := map[fyne.KeyName]gradeCell{
		fyne.KeyUp: {situation: -1}, fyne.KeyDown: {situation: 1}, fyne.KeyLeft: {student: -1}, fyne.KeyRight: {student: 1},
		fyne.KeyPageUp: {situation: -page}, fyne.KeyPageDown: {situation: page},
	}
	switch step, moves := steps[key]; {
	case len(s.book.Students) == 0 && key == fyne.KeyReturn:
		s.tab.chooseReports()
	case len(s.book.Students) > 0 && moves:
		s.point(gradeCell{
			situation: min(max(s.cursor.situation+step.situation, overall), len(s.book.Rows)-1),
			student:   min(max(s.cursor.student+step.student, overall), len(s.book.Students)-1),
		})
	}
}

func (s *studentsScreen) typedRune(rune) {}
