package rangefile

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"trebol/engine/cards"
	"trebol/engine/ranges"
)

// item is one "hand:frequency" of a block, as written.
type item struct {
	hand, value span // value is empty where no frequency is given
	hasColon    bool
}

func (i item) whole() span { return span{i.hand.start, max(i.hand.end, i.value.end)} }

// handList gathers the hands under one heading.
type handList struct {
	grid   ranges.Grid
	listed [cards.NumClasses]bool
	// at is where each hand's frequency, or failing that the hand, is written.
	at [cards.NumClasses]span
	// rounded marks the frequencies that were given to more than four decimals.
	rounded [cards.NumClasses]bool
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || isBlank(r) }

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' }

// splitItems cuts a block at commas, semicolons and spaces, but not at the spaces around a colon or before "%".
func splitItems(text string, block span) []item {
	text = text[:block.end]
	skip := func(at int, over func(rune) bool) int { return len(text) - len(strings.TrimLeftFunc(text[at:], over)) }
	items := make([]item, 0, min(strings.Count(block.of(text), ",")+1, cards.NumClasses))
	for at := skip(block.start, isSeparator); at < len(text); at = skip(at, isSeparator) {
		next := item{hand: span{at, skip(at, func(r rune) bool { return r != ':' && !isSeparator(r) })}}
		at = next.hand.end
		if colon := skip(at, isBlank); strings.HasPrefix(text[colon:], ":") {
			start := skip(colon+1, isBlank)
			at = skip(start, func(r rune) bool { return !isSeparator(r) })
			if sign := skip(at, isBlank); strings.HasPrefix(text[sign:], "%") {
				at = sign + 1
			}
			next.hasColon, next.value = true, span{start, at}
		}
		items = append(items, next)
	}
	return items
}

// readBlock adds a block's hands to the list.
func (l *handList) readBlock(found *report, block span) {
	checkPunctuation(found, block)
	items := splitItems(found.text, block)
	for i := 0; i < len(items); i++ {
		current := items[i]
		if i+1 < len(items) && isDecimalComma(found.text, current, items[i+1]) {
			i++
			comma := span{current.value.end, items[i].hand.start}
			right := current.whole().of(found.text) + "." + items[i].hand.of(found.text)
			wrong := found.text[current.hand.start:items[i].hand.end]
			found.add(current.value.start, Problem{Kind: decimalComma, Text: wrong, Detail: right}, edit{comma, "."})
			continue
		}
		classes := readHand(found, current.hand)
		if len(classes) == 0 && !current.hasColon {
			continue
		}
		if fraction, ok := readFrequency(found, current); ok {
			l.add(found, current, classes, fraction)
		}
	}
}

func (l *handList) add(found *report, source item, classes []cards.Class, fraction float64) {
	frequency := ranges.FrequencyOf(fraction)
	for _, class := range classes {
		switch {
		case !l.listed[class]:
			l.listed[class], l.grid[class], l.at[class] = true, frequency, source.hand
			l.rounded[class] = frequency.Fraction() != fraction
			if source.hasColon && len(classes) == 1 {
				l.at[class] = source.value
			}
		case l.grid[class] == frequency:
			found.add(source.hand.start, Problem{Kind: repeatedHand, Text: class.String()})
		default:
			both := l.grid[class].String() + ", " + frequency.String()
			found.add(source.hand.start, Problem{Kind: conflictingHand, Text: class.String(), Detail: both})
		}
	}
}

func checkPunctuation(found *report, block span) {
	content := block.of(found.text)
	if space := strings.IndexFunc(content, func(r rune) bool { return r != ',' && isSeparator(r) }); space >= 0 {
		found.add(block.start+space, Problem{Kind: spacing})
	}
	if stray := strings.Index(","+strings.TrimRightFunc(content, isBlank)+",", ",,"); stray >= 0 && strings.Contains(content, ",") {
		found.add(block.start+max(stray-1, 0), Problem{Kind: strayComma})
	}
}

var decimals = regexp.MustCompile(`^\d+%?$`)

// isDecimalComma recognises "AA:0,55". In "AA:1,55" the 55 can only be the pair.
func isDecimalComma(text string, first, second item) bool {
	if second.hasColon || !first.hasColon {
		return false
	}
	whole, fraction := first.value.of(text), second.hand.of(text)
	if strings.Trim(whole, "0123456789") != "" || !decimals.MatchString(fraction) {
		return false
	}
	_, notAPair := cards.ParseClass(fraction)
	return whole == "0" || notAPair != nil
}

// readHand returns the classes that a hand stands for: none if it is unknown, several for "AK" or "22+".
func readHand(found *report, at span) []cards.Class {
	written := at.of(found.text)
	spelled := strings.ReplaceAll(written, "10", "T")
	if class, err := cards.ParseClass(spelled); err == nil {
		capitals := strings.ToUpper(spelled[:2]) == spelled[:2] && strings.ToLower(spelled[2:]) == spelled[2:]
		if spelled != written || !capitals {
			found.add(at.start, Problem{Kind: handSpelling, Text: written, Detail: class.String()}, edit{at, class.String()})
		}
		return []cards.Class{class}
	}
	classes, likely := expandShorthand(spelled)
	if len(classes) > 0 {
		found.add(at.start, Problem{Kind: shorthand, Text: written, Detail: joinClasses(classes)})
		return classes
	}
	if likely != "" {
		found.add(at.start, Problem{Kind: ambiguousPlus, Text: written, Detail: likely})
		return nil
	}
	var mend []edit
	if len(spelled) == 3 && strings.ContainsAny(spelled[2:], "soSO") {
		if pair, err := cards.ParseClass(spelled[:2]); err == nil {
			mend = []edit{{at, pair.String()}}
		}
	}
	found.add(at.start, Problem{Kind: unknownHand, Text: written}, mend...)
	return nil
}

func joinClasses(classes []cards.Class) string {
	names := make([]string, len(classes))
	for i, class := range classes {
		names[i] = class.String()
	}
	return strings.Join(names, ", ")
}

// readFrequency returns an item's frequency as a fraction of 1.
func readFrequency(found *report, source item) (float64, bool) {
	written := source.whole().of(found.text)
	if !source.hasColon {
		found.add(source.hand.start, Problem{Kind: noFrequency, Text: written}, edit{source.hand, written + ":1"})
		return 1, true
	}
	number, isPercentage := strings.CutSuffix(source.value.of(found.text), "%")
	number = strings.TrimFunc(number, isBlank)
	value, err := strconv.ParseFloat(number, 64)
	isNumber := err == nil && strings.Trim(number, "0123456789.eE+-") == "" && value >= 0
	if isNumber && !isPercentage && value <= 1 {
		return value, true
	}
	if !isNumber || value > 100 {
		found.add(source.value.start, Problem{Kind: badFrequency, Text: written})
		return 0, false
	}
	asFraction := edit{source.value, ranges.FrequencyOf(value / 100).String()}
	if isPercentage {
		found.add(source.value.start, Problem{Kind: percentage, Text: written, Detail: asFraction.text}, asFraction)
		return value / 100, true
	}
	if value < 2 { // 1.05 is a slip of another kind than a percentage without its sign
		asFraction.text = "1"
	}
	found.add(source.value.start, Problem{Kind: badFrequency, Text: written}, asFraction)
	return 0, false
}

// formatBlock writes a block in the strict form: grid order, no spaces, no zeros.
func formatBlock(grid *ranges.Grid) string {
	var items []string
	for class, frequency := range grid {
		if frequency != 0 {
			items = append(items, cards.Class(class).String()+":"+frequency.String())
		}
	}
	return blockOpener + strings.Join(items, ",") + blockCloser
}
