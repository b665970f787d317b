package trainer

import (
	"context"
	"errors"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"trebol/app/internal/shell"
	"trebol/assets/palette"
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

	view    *fyne.Container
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

// read makes the table from the remembered reports and some more. Only the new ones are worth a complaint.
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
			} else if slices.Contains(added, path) {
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
	s.book, s.tab.choices.Reports = study.NewGradebook(reports), paths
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
		widgets.Replace(s.view, widgets.EmptyState(theme.AccountIcon(), words.Text("trainer.no_students"), words.Text("trainer.no_students_help"),
			widgets.NewPrimaryButton(words.Text("trainer.add_reports"), nil, t.chooseReports)))
		return
	}
	buttons := widgets.Row(
		widgets.NewQuietButton(words.Text("trainer.clear"), nil, s.clear),
		widgets.NewIconButton(words.Text("trainer.copy_table"), theme.ContentCopyIcon(), func() { t.shell.Copy(s.asText()) }),
		widgets.NewPrimaryButton(words.Text("trainer.add_reports"), nil, t.chooseReports),
	)
	title := widgets.NewTitle(text.Dotted(words.Count("trainer.students", len(s.book.Students)), words.Count("trainer.situations", len(s.book.Rows))))
	s.readOut = muted(words.Text("trainer.table_help"))
	widgets.Replace(s.view, frame(frame(nil, nil, nil, buttons, title), s.readOut, nil, nil, s.table()))
}

// The columns before the students', and the row of names above the situations.
const (
	titleColumn = iota
	meanColumn
	firstStudentColumn

	firstSituationRow = 1
)

// cell returns a cell's text, and its accuracy if it holds one.
func (s *studentsScreen) cell(at widget.TableCellID) (content string, accuracy *float64) {
	words := s.tab.words()
	if at.Row < firstSituationRow {
		if at.Col >= firstStudentColumn {
			return s.book.Students[at.Col-firstStudentColumn].Player, nil
		}
		return words.Text([]text.Key{titleColumn: "trainer.situation", meanColumn: "trainer.mean"}[at.Col]), nil
	}
	switch row := s.book.Rows[at.Row-firstSituationRow]; {
	case at.Col == titleColumn:
		return s.tab.labelOf(row.ID, row.Title), nil
	case at.Col == meanColumn:
		accuracy = &row.Mean
	case row.Results[at.Col-firstStudentColumn] == nil:
		return "", nil
	default:
		accuracy = &row.Results[at.Col-firstStudentColumn].Accuracy
	}
	return words.Number(100**accuracy, 0) + "%", accuracy
}

func (s *studentsScreen) size() (rows, columns int) {
	return firstSituationRow + len(s.book.Rows), firstStudentColumn + len(s.book.Students)
}

func (s *studentsScreen) table() fyne.CanvasObject {
	const titleWidth, narrowest, widest = 280, 62, 130
	colours := widgets.Colours()
	table := widget.NewTable(s.size, func() fyne.CanvasObject {
		return container.NewStack(&canvas.Rectangle{CornerRadius: 4}, widgets.Pad(4, widgets.NewText("", widgets.Style{Truncate: true})))
	}, func(at widget.TableCellID, view fyne.CanvasObject) {
		parts := view.(*fyne.Container).Objects
		surface, label := parts[0].(*canvas.Rectangle), parts[1].(*fyne.Container).Objects[0].(*widgets.Text)
		content, accuracy := s.cell(at)
		label.Text, label.Style.Bold, label.Style.Align, surface.FillColor = content, at.Row == 0 || at.Col == meanColumn, fyne.TextAlignCenter, color.Transparent
		if at.Col == titleColumn {
			label.Style.Align = fyne.TextAlignLeading
		}
		if accuracy != nil {
			surface.FillColor = palette.Mix(colours.Panel, colours.Heat(2**accuracy-1), 0.45) // a half or less is the worst colour
		}
		view.Refresh()
	})
	table.StickyRowCount, table.StickyColumnCount, table.HideSeparators = firstSituationRow, firstStudentColumn, true
	table.SetColumnWidth(titleColumn, titleWidth)
	table.SetColumnWidth(meanColumn, narrowest)
	for i, student := range s.book.Students {
		needed := fyne.MeasureText(student.Player, widgets.BodySize, fyne.TextStyle{Bold: true}).Width + 2*widgets.Gap
		table.SetColumnWidth(firstStudentColumn+i, min(max(needed, narrowest), widest))
	}
	table.OnSelected = func(at widget.TableCellID) { s.readOut.SetText(s.describe(at)) }
	return table
}

// describe says what lies behind a cell.
func (s *studentsScreen) describe(at widget.TableCellID) string {
	words := s.tab.words()
	var parts []string
	if at.Col >= firstStudentColumn {
		student := s.book.Students[at.Col-firstStudentColumn]
		parts = append(parts, student.Player, words.With("trainer.report_of", text.Args{"Date": words.Date(student.Made)}),
			words.Count("trainer.days_trained", student.DaysTrained), words.Count("trainer.streak", student.Streak))
	}
	if at.Row >= firstSituationRow {
		row := s.book.Rows[at.Row-firstSituationRow]
		if at.Col >= firstStudentColumn {
			if result := row.Results[at.Col-firstStudentColumn]; result != nil {
				parts = append(parts, counted(words, "trainer.paintings", result.Paintings), counted(words, "trainer.hands", result.Hands))
			}
		}
		parts = append(parts, row.Category, row.Title)
	}
	return text.Dotted(parts...)
}

// asText writes the table for pasting into a spreadsheet.
func (s *studentsScreen) asText() string {
	var table strings.Builder
	rows, columns := s.size()
	for row := range rows {
		cells := make([]string, columns)
		for column := range cells {
			content, _ := s.cell(widget.TableCellID{Row: row, Col: column})
			cells[column] = strings.Join(strings.Fields(content), " ")
			if strings.IndexAny(cells[column], `=+-@"`) == 0 { // a name must not be taken for a formula
				cells[column] = "'" + cells[column]
			}
		}
		table.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return table.String()
}

func (s *studentsScreen) typedKey(fyne.KeyName) {}
func (s *studentsScreen) typedRune(rune)        {}
