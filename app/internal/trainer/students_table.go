package trainer

import (
	"strings"

	"fyne.io/fyne/v2"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/widgets"
)

// gradeCell is a figure in the coach's table, by its indexes into the gradebook. Either may be overall.
type gradeCell struct{ situation, student int }

// overall is the row or column of means, which comes before the others.
const overall = -1

// accuracy is the mean of the results that a cell covers, if there are any.
func (s *studentsScreen) accuracy(at gradeCell) (accuracy float64, trained bool) {
	rows := s.book.Rows
	if at.situation != overall {
		rows = rows[at.situation : at.situation+1]
	}
	var sum, count float64
	for _, row := range rows {
		if at.student == overall {
			sum, count = sum+row.Mean, count+1
		} else if result := row.Results[at.student]; result != nil {
			sum, count = sum+result.Accuracy, count+1
		}
	}
	return sum / count, count > 0
}

func (s *studentsScreen) rowTitle(situation int) string {
	if situation == overall {
		return s.tab.words().Text("trainer.all_situations")
	}
	return s.tab.labelOf(s.book.Rows[situation].ID, s.book.Rows[situation].Title)
}

func (s *studentsScreen) columnTitle(student int) string {
	if student == overall {
		return s.tab.words().Text("trainer.mean")
	}
	return s.book.Students[student].Player
}

// point moves the cursor to a cell, and says what lies behind it.
func (s *studentsScreen) point(at gradeCell) {
	const firstStudentColumn = 2
	s.cursor = at
	s.sheet.SetRows(s.sheetRows())
	s.sheet.RevealSelected()
	s.sheet.RevealColumn(firstStudentColumn + max(at.student, 0))
	s.readOut.SetText(s.describe(at))
}

const rowTitleWidth, gradeWidth = 300, 84

func (s *studentsScreen) sheetRows() []widgets.SheetRow {
	words, colours := s.tab.words(), widgets.Colours()
	rows := []widgets.SheetRow{s.sheetHeader()}
	for situation := overall; situation < len(s.book.Rows); situation++ {
		cells := []widgets.SheetCell{{Text: s.rowTitle(situation), Width: rowTitleWidth, Pinned: true, Style: widgets.Style{Bold: situation == overall}}}
		for student := overall; student < len(s.book.Students); student++ {
			at := gradeCell{situation, student}
			cell := widgets.SheetCell{
				Width: gradeWidth, Pinned: student == overall, Outlined: at == s.cursor, OnTapped: func() { s.point(at) },
				Style: widgets.Style{Bold: situation == overall || student == overall, Align: fyne.TextAlignCenter},
			}
			if accuracy, trained := s.accuracy(at); trained {
				cell.Text, cell.Fill = words.Percent(accuracy, 0), palette.Mix(colours.Panel, colours.Heat(2*accuracy-1), 0.45) // a half or less is the worst colour
			}
			cells = append(cells, cell)
		}
		rows = append(rows, widgets.SheetRow{Cells: cells, Selected: situation == s.cursor.situation, OnTapped: cells[1].OnTapped})
	}
	return rows
}

// sheetHeader writes a name on two lines, so that the columns can be narrow.
func (s *studentsScreen) sheetHeader() widgets.SheetRow {
	cells := []widgets.SheetCell{{Text: s.tab.words().Text("trainer.situation"), Width: rowTitleWidth, Pinned: true}}
	for student := overall; student < len(s.book.Students); student++ {
		name := strings.Fields(s.columnTitle(student))
		half := (len(name) + 1) / 2
		if len(name) == 3 { // a given name and two surnames
			half = 1
		}
		cells = append(cells, widgets.SheetCell{
			Text: strings.Join(name[:half], " "), Below: strings.Join(name[half:], " "),
			Width: gradeWidth, Pinned: student == overall, Style: widgets.Style{Align: fyne.TextAlignCenter},
		})
	}
	return widgets.SheetRow{Header: true, Cells: cells}
}

func (s *studentsScreen) describe(at gradeCell) string {
	words, subject := s.tab.words(), s.rowTitle(at.situation)
	if at.situation != overall {
		subject = text.Dotted(s.book.Rows[at.situation].Category, s.book.Rows[at.situation].Title)
	}
	if at.student == overall {
		return text.Dotted(s.columnTitle(overall), subject)
	}
	student := s.book.Students[at.student]
	work := text.Dotted(words.Count("trainer.days_trained", student.DaysTrained), counted(words, "trainer.streak", student.Streak))
	if at.situation != overall {
		work = words.Text("trainer.not_trained")
		if result := s.book.Rows[at.situation].Results[at.student]; result != nil {
			work = text.Dotted(counted(words, "trainer.paintings", result.Paintings), counted(words, "trainer.hands", result.Hands))
		}
	}
	return text.Dotted(student.Player, work, words.With("trainer.report_of", text.Args{"Date": words.Date(student.Made)}), subject)
}

// asText writes the table for pasting into a spreadsheet.
func (s *studentsScreen) asText() string {
	var table strings.Builder
	writeRow := func(title string, cell func(student int) string) {
		table.WriteString(plainForASheet(title))
		for student := overall; student < len(s.book.Students); student++ {
			table.WriteString("\t" + plainForASheet(cell(student)))
		}
		table.WriteString("\n")
	}
	writeRow(s.tab.words().Text("trainer.situation"), s.columnTitle)
	for situation := range s.book.Rows {
		writeRow(s.rowTitle(situation), func(student int) string {
			if accuracy, trained := s.accuracy(gradeCell{situation, student}); trained {
				return s.tab.words().Number(100*accuracy, 0) + "%"
			}
			return ""
		})
	}
	return table.String()
}

// plainForASheet keeps text in one cell, and from being taken for a formula.
func plainForASheet(content string) string {
	content = strings.Join(strings.Fields(content), " ")
	if strings.IndexAny(content, `=+-@"`) == 0 {
		return "'" + content
	}
	return content
}
