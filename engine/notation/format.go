package notation

import (
	"cmp"
	"slices"
	"strings"

	"trebol/engine/cards"
	"trebol/engine/ranges"
)

// Format writes a range in one of the Writable dialects; any other is written as Pio. Equilab's has
// no weights, so it keeps the combos held at least half the time, and rounded reports that this changed the range.
func Format(weights *ranges.Range, dialect Dialect) (text string, rounded bool) {
	switch dialect {
	case GTOWizard:
		return formatGTOWizard(weights), false
	case GTOPlus:
		return formatGTOPlus(weights), false
	case Equilab:
		var whole ranges.Range
		for combo, weight := range weights {
			if weight >= 0.5 {
				whole[combo] = 1
			}
		}
		return joinWeighted(itemsOf(&whole, run.withPlus), ", "), whole != *weights
	default:
		return joinWeighted(itemsOf(weights, nil), ","), false
	}
}

// Compact writes a range as briefly as people type one, weights and single combos included: "77+,AKs:0.5,AhQh".
func Compact(weights *ranges.Range) string { return joinWeighted(itemsOf(weights, run.withPlus), ",") }

type item struct {
	hands  string
	weight float64
}

func joinWeighted(items []item, separator string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = item.hands
		if item.weight != 1 {
			parts[i] += ":" + formatNumber(item.weight)
		}
	}
	return strings.Join(parts, separator)
}

func formatGTOWizard(weights *ranges.Range) string {
	var parts []string
	for class := range cards.Class(cards.NumClasses) {
		for _, item := range combosOf(weights, class) {
			parts = append(parts, item.hands+": "+formatNumber(item.weight))
		}
	}
	return strings.Join(parts, ",")
}

func formatGTOPlus(weights *ranges.Range) string {
	items := itemsOf(weights, run.withDash)
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(b.weight, a.weight) })
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = item.hands
		if item.weight == 1 {
			continue
		}
		percent := formatNumber(item.weight * 100)
		if i == 0 || items[i-1].weight != item.weight {
			parts[i] = "[" + percent + "]" + parts[i]
		}
		if i == len(items)-1 || items[i+1].weight != item.weight {
			parts[i] += "[/" + percent + "]"
		}
	}
	return strings.Join(parts, ",")
}

// run is neighbouring classes of one weight in a ladder, the best first.
type run struct {
	classes []cards.Class
	// fromTop is set when the run starts at the top of its ladder.
	fromTop bool
}

func (r run) withDash() string {
	if len(r.classes) == 1 {
		return r.classes[0].String()
	}
	return r.classes[0].String() + "-" + r.classes[len(r.classes)-1].String()
}

// withPlus never writes a plus after a connector, on which tools disagree: that would be a run of one.
func (r run) withPlus() string {
	if r.fromTop && len(r.classes) > 1 {
		return r.classes[len(r.classes)-1].String() + "+"
	}
	return r.withDash()
}

// ladders lists the pairs, then each high card's suited hands, then each one's offsuit hands.
var ladders = func() [][]cards.Class {
	all := make([][]cards.Class, 1+2*cards.NumRanks)
	for row := range cards.NumRanks {
		all[0] = append(all[0], cards.ClassAt(row, row))
		for column := row + 1; column < cards.NumRanks; column++ {
			suited, offsuit := 1+row, 1+cards.NumRanks+row
			all[suited] = append(all[suited], cards.ClassAt(row, column))
			all[offsuit] = append(all[offsuit], cards.ClassAt(column, row))
		}
	}
	return all
}()

// itemsOf lists a range as runs, or class by class when there is no way to name a run.
// A class whose combos differ is listed combo by combo.
func itemsOf(weights *ranges.Range, name func(run) string) []item {
	var items []item
	for _, ladder := range ladders {
		for start := 0; start < len(ladder); {
			end := start + 1
			weight := evenWeight(weights, ladder[start])
			switch {
			case weight == 0:
				items = append(items, combosOf(weights, ladder[start])...)
			case name == nil:
				items = append(items, item{ladder[start].String(), weight})
			default:
				for end < len(ladder) && evenWeight(weights, ladder[end]) == weight {
					end++
				}
				items = append(items, item{name(run{ladder[start:end], start == 0}), weight})
			}
			start = end
		}
	}
	return items
}

// evenWeight returns the weight that all of a class's combos share, or 0 if they differ.
func evenWeight(weights *ranges.Range, class cards.Class) float64 {
	combos := class.Combos()
	for _, combo := range combos {
		if weights[combo] != weights[combos[0]] {
			return 0
		}
	}
	return weights[combos[0]]
}

func combosOf(weights *ranges.Range, class cards.Class) []item {
	var items []item
	for _, combo := range class.Combos() {
		if weights[combo] > 0 {
			items = append(items, item{combo.String(), weights[combo]})
		}
	}
	return items
}
