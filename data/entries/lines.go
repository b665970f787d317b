package entries

import (
	"regexp"
	"slices"
	"strings"
)

// line is a row seen through its columns' roles.
type line struct {
	row
	names    []string // a cell for each Name column, with surnames joined
	marked   bool     // it began with a number or bullet
	phones   []string
	seed     string
	category string
	leftOut  Reason
}

var categoryLabel = regexp.MustCompile(`^(?i:category|categor[ií]a) ?: ?`)

// lines reads a sheet's rows, marking those that are headings and giving the rest their category.
func (s Sheet) lines() []line {
	nameColumns, surnameColumns := s.columnsWith(Name), s.columnsWith(Surname)
	if len(nameColumns) == 0 {
		nameColumns, surnameColumns = surnameColumns, nil
	}
	seeds, categories, phones := s.columnsWith(Seed), s.columnsWith(Category), s.columnsWith(Phone)
	// "Player 2" may stand left of "Player 1".
	for _, columns := range [][]int{nameColumns, phones} {
		if len(surnameColumns) == 0 && len(columns) == 2 && firstNumber.FindString(s.Columns[columns[0]].Header) == "2" {
			slices.Reverse(columns)
		}
	}
	lines := make([]line, len(s.rows))
	for i, r := range s.rows {
		l := line{row: r, names: fullNames(r, nameColumns, surnameColumns)}
		if len(l.names) > 0 {
			l.names[0], l.marked = withoutMarker(l.names[0])
		}
		for _, column := range phones {
			l.phones = append(l.phones, r.cell(column))
		}
		if len(seeds) > 0 {
			l.seed = r.cell(seeds[0])
		}
		if len(categories) > 0 {
			l.category = r.cell(categories[0])
		}
		lines[i] = l
	}
	markHeadings(lines)
	applySections(lines)
	return lines
}

// fullNames joins each surname to its name: in order if they are as many, else to the name on its left.
func fullNames(r row, nameColumns, surnameColumns []int) []string {
	names := make([]string, len(nameColumns))
	for i, column := range nameColumns {
		names[i] = r.cell(column)
	}
	for i, column := range surnameColumns {
		owner := i
		if len(surnameColumns) != len(nameColumns) {
			following, _ := slices.BinarySearch(nameColumns, column)
			owner = max(following-1, 0)
		}
		names[owner] = strings.TrimSpace(names[owner] + " " + r.cell(column))
	}
	return names
}

// markHeadings finds the lines that enter nobody. In a numbered list those are the ones without a number,
// unless they are plainly a pair added at the end.
func markHeadings(lines []line) {
	marked := 0
	for _, l := range lines {
		if l.marked {
			marked++
		}
	}
	numbered, started := marked >= 2 && 3*marked >= len(lines), false
	for i, l := range lines {
		text, alone := l.text(), len(l.filled()) == 1
		isPair := alone && len(splitAtSymbols(text).names) == 2
		switch {
		case l.marked:
		case !alone && !strings.HasPrefix(text, "# ") && fold(l.filled()[0]) != "total":
		case numbered && (!started || !isPair), isTitle(text) && (!isPair || text[0] == '#'), waitingWords.anyOf(wordsOf(text)):
			lines[i].leftOut = Heading
		}
		started = started || lines[i].leftOut == ""
	}
}

// applySections reads headings that divide a list: a waiting list, or one category after another.
func applySections(lines []line) {
	var titles []string
	sectionOf := make([]int, len(lines))
	title, waiting, fresh := "", false, true
	for i, l := range lines {
		if l.leftOut == Heading {
			title = withoutExtras(strings.TrimLeft(categoryLabel.ReplaceAllString(withoutExtras(l.text()), ""), "#/"))
			waiting, fresh = waitingWords.anyOf(wordsOf(title)) && len(titles) > 0, true
			continue
		}
		if waiting {
			lines[i].leftOut, sectionOf[i] = WaitingList, len(titles)-1
			continue
		}
		// A remark in the middle of a numbered list is no new section: the numbers go on.
		if fresh && (len(titles) == 0 || !l.marked || restartsNumbering(l.text())) {
			titles = append(titles, title)
		}
		fresh, sectionOf[i] = false, len(titles)-1
	}
	if len(titles) < 2 || titles[0] == "" {
		return
	}
	for i, l := range lines {
		if l.category == "" {
			lines[i].category = titles[sectionOf[i]]
		}
	}
}

var firstNumber = regexp.MustCompile(`\d+`)

func restartsNumbering(text string) bool { return parseSeed(firstNumber.FindString(text)) <= 1 }

// people reads a line's names, as a pair if the list is one of pairs.
func (l line) people(inPairs bool) split {
	filled := personNames(l.names)
	switch {
	case len(filled) != 1:
		return split{names: filled}
	case !inPairs || len(l.names) > 1:
		return splitAtSymbols(filled[0])
	}
	reading := splitPair(filled[0])
	if len(reading.names) == 1 {
		if hyphenated, ok := splitAtHyphen(reading.names[0]); ok {
			return hyphenated
		}
	}
	return reading
}

func (s Sheet) holdsPairs() bool { return mostlyPairs(s.lines()) }

func mostlyPairs(lines []line) bool {
	pairs, others := 0, 0
	for _, l := range lines {
		filled := personNames(l.names)
		switch {
		case l.leftOut != "" || len(filled) == 0:
		case len(filled) == 2 || looksLikePair(filled[0]):
			pairs++
		default:
			others++
		}
	}
	return pairs > 0 && pairs >= others
}
