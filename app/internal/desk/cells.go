package desk

import (
	"strconv"

	"fyne.io/fyne/v2"

	"trebol/assets/palette"
	"trebol/tournament"
	"trebol/widgets"
)

func numberCell[Number ~int](number Number) widgets.SheetCell {
	return widgets.SheetCell{Text: strconv.Itoa(int(number)), Width: 38, Style: widgets.Style{Tone: widgets.Muted, Align: fyne.TextAlignCenter}}
}

func nameCell(name string) widgets.SheetCell {
	return widgets.SheetCell{Text: name, Width: 60, Grows: true}
}

func entrantCell(entrant tournament.Entrant) widgets.SheetCell {
	cell := nameCell(entrant.Name())
	cell.Person = entrant.Team == ""
	return cell
}

// stackedNameCell gives each player of a pair a line, for where one line would cut their names short.
func stackedNameCell(entrant tournament.Entrant) widgets.SheetCell {
	cell := entrantCell(entrant)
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

// buttonCell is a cell that looks like something to press.
func buttonCell(label string, width float32, pressed func()) widgets.SheetCell {
	colours := widgets.Colours()
	return widgets.SheetCell{
		Text: label, Width: width, Fill: palette.Mix(colours.Panel, colours.Accent, 0.33), OnTapped: pressed,
		Style: widgets.Style{Size: 12, Bold: true, Align: fyne.TextAlignCenter},
	}
}
