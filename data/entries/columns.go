package entries

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func newSheet(name string, rows []row) Sheet {
	sheet := Sheet{Name: name, rows: rows}
	var header row
	if at := findHeader(rows); at >= 0 {
		header, sheet.hasHeader = rows[at], true
		// Long lists repeat their header on every page.
		sheet.rows = slices.DeleteFunc(rows[at+1:], func(r row) bool { return slices.Equal(r.cells, header.cells) })
	}
	width := len(header.cells)
	for _, r := range sheet.rows {
		width = max(width, len(r.cells))
	}
	sheet.Columns = make([]Column, width)
	for i := range sheet.Columns {
		sheet.Columns[i] = Column{Header: header.cell(i), Role: Ignored}
		if values := sheet.values(i); len(values) > 0 {
			sheet.Columns[i].Sample = values[0]
		}
	}
	sheet.assignByHeader()
	if len(sheet.columnsWith(Name)) == 0 {
		sheet.assignByContent()
	}
	return sheet
}

func (s Sheet) assignByHeader() {
	found := map[topic][]int{}
	for i, column := range s.Columns {
		about := topicOf(wordsOf(column.Header))
		if about == seedTopic || about == categoryTopic || about == phoneTopic || s.mostly(i, looksLikeName) {
			found[about] = append(found[about], i)
		}
	}
	names := found[personTopic]
	switch pairs := found[pairTopic]; {
	case len(names) == 0 && len(pairs) > 0:
		names = pairs
	case len(names) == 0:
		names = found[teamTopic]
	case len(names) == 1 && len(pairs) > 0 && s.mostly(pairs[0], looksLikePair):
		names = pairs
	case len(names) == 1 && !s.mostly(names[0], looksLikePair):
		names = append(names, pairs...) // "Nombre; Pareja": the second is the partner
	}
	s.assign(Name, names, 2)
	s.assign(Surname, found[surnameTopic], len(s.Columns))
	s.assign(Seed, found[seedTopic], 1)
	s.assign(Phone, found[phoneTopic], 2)
	s.assign(Category, found[categoryTopic], 1)
}

func (s Sheet) assignByContent() {
	var names, repeating, seeds []int
	for i, column := range s.Columns {
		values := s.values(i)
		different := len(slices.Compact(slices.Sorted(slices.Values(values))))
		switch {
		case column.Role != Ignored || topicOf(wordsOf(column.Header)) == otherTopic:
		case len(s.Columns) == 1:
			names = append(names, i)
		case 2*len(values) < len(s.rows):
		case s.mostly(i, looksLikeName) && 2*different <= len(values) && len(values) > 3:
			repeating = append(repeating, i)
		case s.mostly(i, looksLikeName):
			names = append(names, i)
		case i == 0 && different == len(values) && s.mostly(i, func(v string) bool { return parseSeed(v) > 0 }):
			seeds = append(seeds, i)
		}
	}
	if len(names) == 0 {
		names, repeating = repeating, nil
	}
	if at := slices.IndexFunc(names, func(i int) bool { return s.mostly(i, looksLikePair) }); at >= 0 {
		names = names[at : at+1]
	}
	s.assign(Name, names, 2)
	if !s.hasHeader {
		s.assign(Seed, seeds, 1)
		s.assign(Category, repeating, 1)
	}
}

// mayHoldSurnames reports whether the two people of a row could as well be one, as in "Gil Paz, Rosa".
func (s Sheet) mayHoldSurnames() bool {
	names := s.columnsWith(Name)
	oneWord := func(column int) bool {
		return s.mostly(column, func(value string) bool { return !strings.Contains(value, " ") })
	}
	return !s.hasHeader && len(names) == 2 && len(s.columnsWith(Surname)) == 0 && slices.ContainsFunc(names, oneWord)
}

func (s Sheet) assign(role Role, columns []int, most int) {
	for _, i := range columns[:min(len(columns), most)] {
		s.Columns[i].Role = role
	}
}

func (s Sheet) columnsWith(role Role) []int {
	var columns []int
	for i, column := range s.Columns {
		if column.Role == role {
			columns = append(columns, i)
		}
	}
	return columns
}

// values gives the filled cells of a column.
func (s Sheet) values(column int) []string {
	var values []string
	for _, r := range s.rows {
		if value := r.cell(column); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// mostly judges a column by its first values.
func (s Sheet) mostly(column int, fits func(string) bool) bool {
	const judged = 100
	values := s.values(column)
	values = values[:min(len(values), judged)]
	return 2*len(slices.DeleteFunc(slices.Clone(values), fits)) < len(values)
}

func looksLikeName(value string) bool {
	return hasLetter(value) && !strings.Contains(value, "@") && !answerWords.has(fold(value))
}

func looksLikePair(value string) bool { return len(splitPair(value).names) == 2 }

// seedPattern takes "3", "#3", "3º", "[3]" and a spreadsheet's "3.0".
var seedPattern = regexp.MustCompile(`^['#(\[+]?0*(\d{1,4})(?:[.,]0{0,2})?(?:[oa°)\]]|st|nd|rd|th)?$`)

// parseSeed returns 0 for text that is no seed.
func parseSeed(text string) int {
	match := seedPattern.FindStringSubmatch(fold(text))
	if match == nil {
		return 0
	}
	seed, _ := strconv.Atoi(match[1]) // at most four digits
	return seed
}
