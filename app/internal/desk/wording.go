package desk

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

func entrantCount(words text.Translator, count int, pairs bool) string {
	if pairs {
		return words.Count("desk.pair_count", count)
	}
	return words.Count("desk.entrant_count", count)
}

func matchCount(words text.Translator, plan director.Plan) string {
	if plan.MostMatches > plan.Matches {
		return words.With("desk.match_range", text.Args{"Fewest": strconv.Itoa(plan.Matches), "Most": strconv.Itoa(plan.MostMatches)})
	}
	return words.Count("desk.match_count", plan.Matches)
}

func lengthOf(words text.Translator, length time.Duration) string {
	hours, minutes := int(length.Hours()), int(length.Minutes())%60
	args := text.Args{"Hours": strconv.Itoa(hours), "Minutes": strconv.Itoa(minutes)}
	switch {
	case hours == 0:
		return words.With("desk.minutes", args)
	case minutes == 0:
		return words.With("desk.hours", args)
	}
	return words.With("desk.hours_minutes", args)
}

// absenceOf says why an entrant is not to be paired next, if they are not.
func absenceOf(words text.Translator, c *tournament.Category, entrant tournament.Entrant) string {
	if entrant.Withdrawn() {
		return words.Text("desk.withdrawn")
	}
	for _, absence := range entrant.Absences {
		switch {
		case absence.To == 0:
			return words.Count("desk.left_from", absence.From)
		case absence.To >= c.CurrentRound() && !c.Finished():
			return words.Count("desk.back_in", absence.To+1)
		}
	}
	return ""
}

func numberCell[Number ~int](number Number) widgets.SheetCell {
	return widgets.SheetCell{Text: strconv.Itoa(int(number)), Width: 38, Style: widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter}}
}

func nameCell(name string) widgets.SheetCell {
	return widgets.SheetCell{Text: name, Width: 60, Grows: true}
}

// stackedNameCell gives each player of a pair a line, for where one line would cut their names short.
func stackedNameCell(entrant tournament.Entrant) widgets.SheetCell {
	cell := nameCell(entrant.Name())
	if entrant.Team == "" && len(entrant.People) == 2 {
		cell.Text, cell.Below = entrant.People[0].Name, entrant.People[1].Name
	}
	return cell
}

func noteCell(note string, width float32, tone widgets.Tone) widgets.SheetCell {
	return widgets.SheetCell{Text: note, Width: width, Style: widgets.Style{Size: 12, Tone: tone}}
}

func headerRow(cells ...widgets.SheetCell) widgets.SheetRow {
	return widgets.SheetRow{Header: true, Cells: cells}
}
