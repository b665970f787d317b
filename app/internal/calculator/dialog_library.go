package calculator

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// selection is some of a situation's plays, as lines of its legend.
type selection struct {
	situation *ranges.Situation
	plays     []ranges.Total
}

func selectPlayed(situation *ranges.Situation) selection {
	return selection{situation, slices.DeleteFunc(situation.Totals(), func(total ranges.Total) bool { return total.Action == ranges.Fold })}
}

func (s selection) includes(band ranges.Band) bool {
	return slices.ContainsFunc(s.plays, func(play ranges.Total) bool { return play.Play == band.Play && play.Shade == band.Shade })
}

func (s selection) weights() *ranges.Range {
	var grid ranges.Grid
	for class := range cards.Class(cards.NumClasses) {
		for _, band := range s.situation.Bands(class) {
			if s.includes(band) {
				grid[class] += band.Frequency
			}
		}
	}
	return new(grid.Range())
}

func (s selection) name(words text.Translator) string {
	names := make([]string, len(s.plays))
	for i, play := range s.plays {
		names[i] = words.Say(play.Play)
	}
	return s.situation.Label() + ": " + strings.Join(names, " + ")
}

// newSituationList returns the library's situations to choose from, or says that it has none.
func (t *Tab) newSituationList() (*searchList[*ranges.Situation], bool) {
	situations := t.library.Situations()
	if len(situations) == 0 {
		t.shell.Notice(t.shell.Text.Text("calculator.library_empty"))
		return nil, false
	}
	return newSearchList(t, situations, func(s *ranges.Situation) (string, string) {
		details := slices.Concat([]string{s.Category, s.Title}, s.Tags)
		return s.Label(), text.Dotted(slices.DeleteFunc(details, func(detail string) bool { return detail == s.Label() })...)
	}), true
}

// libraryView takes some sections of a library file as a player's range.
type libraryView struct {
	selection

	tab    *Tab
	player int

	list     *searchList[*ranges.Situation]
	title    *widgets.Paragraph
	chips    *fyne.Container
	multiply *widgets.Check
	grid     *widgets.RangeGrid
	size     *widgets.Text
	dialog   *shell.OpenDialog
}

func (t *Tab) showLibrary(player int) {
	words := t.shell.Text
	list, ok := t.newSituationList()
	if !ok {
		return
	}
	v := &libraryView{
		tab: t, player: player, list: list, chips: widgets.Flow(), grid: widgets.NewRangeGrid(),
		title: widgets.NewParagraph("", widgets.Style{Bold: true}),
		size:  widgets.NewText("", widgets.Style{Tone: widgets.Muted}),
	}
	v.multiply = widgets.NewCheck(words.Text("calculator.multiply"), false, func(bool) { v.preview() })
	widgets.SetEnabled(v.multiply, t.setup.Players[player].Range != "" && t.question.faults[field(player)] == nil)
	const twoLines = 36 // so that the grid keeps still as the list is walked
	top := widgets.Lines(2, widgets.AtLeast(0, twoLines, v.title), widgets.NewField(words.Text("calculator.sections"), v.chips))
	right := widgets.Border(top, v.multiply, nil, nil, widgets.PadAbove(v.grid))
	v.dialog = list.openIn(t, shell.Dialog{
		Title:   words.With("calculator.library_title", text.Args{"Player": t.playerName(player)}),
		Content: widgets.Border(nil, nil, widgets.AtLeast(380, 0, list.root), nil, beside(right)),
		Size:    fyne.NewSize(940, 680), Extra: []fyne.CanvasObject{v.size},
		Confirm: words.Text("calculator.use_range"), OnConfirm: v.use,
	})
	list.onChanged = v.showSituation
	v.showSituation()
}

func (v *libraryView) showSituation() {
	situation, chosen := v.list.chosen()
	if !chosen {
		situation = &ranges.Situation{}
	}
	v.title.Set(situation.Title, widgets.Plain)
	v.selection, v.chips.Objects = selectPlayed(situation), nil
	for _, total := range situation.Totals() {
		chip := widgets.NewChip(v.tab.shell.Text.Say(total.Play), nil)
		chip.Swatch, chip.Selected, chip.Hidden = widgets.ActionColour(total.Action, total.Shade), v.includes(total.Band), !chosen
		chip.OnTapped = func() {
			v.plays = slices.DeleteFunc(situation.Totals(), func(other ranges.Total) bool { return v.includes(other.Band) == (other == total) })
			chip.SetSelected(v.includes(total.Band))
			v.preview()
		}
		v.chips.Add(chip)
	}
	v.chips.Refresh()
	v.preview()
}

// result is the range that the dialog would give.
func (v *libraryView) result() *ranges.Range {
	weights := v.weights()
	if v.multiply.Checked {
		for combo, earlier := range v.tab.question.spot.Players[v.player] {
			weights[combo] *= earlier
		}
	}
	return weights
}

func (v *libraryView) preview() {
	words, result, colour := v.tab.shell.Text, v.result(), widgets.Colours().Series[v.player]
	held := result.Grid()
	v.grid.SetCells(func(class cards.Class) widgets.Cell {
		if held[class] == 0 {
			return widgets.Cell{}
		}
		return widgets.Cell{Stripes: []widgets.Stripe{{Colour: colour, Share: held[class].Fraction()}}}
	})
	combos := result.Combos()
	if combos > 0 {
		v.size.SetText(v.tab.sizeText(combos))
	} else {
		v.size.SetText(words.Text("calculator.no_hands_selected"))
	}
	v.dialog.SetConfirm(words.Text("calculator.use_range"), combos > 0)
}

func (v *libraryView) use() error {
	t, origin := v.tab, v.name(v.tab.shell.Text)
	if earlier := t.setup.Players[v.player]; v.multiply.Checked {
		origin += " × " + cmp.Or(earlier.Origin, abridged(earlier.Range))
	}
	t.setRange(v.player, v.result(), origin)
	return nil
}
