package entries

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Kind says whether a list enters pairs or individuals.
type Kind int

// Detect goes by most of the lines. Individuals enters each person alone, even from a list of pairs.
const (
	Detect Kind = iota
	Pairs
	Individuals
)

// Options steer [Document.List].
type Options struct {
	Kind Kind
}

// Entry is one entrant.
type Entry struct {
	Players  []string // one name or two
	Phones   []string // from phone columns, in the players' order; there may be fewer
	Seed     int      // 0 when the list gives none
	Category string   // from a column, a heading or a sheet's name; empty when the list has no categories
}

// List is what a document enters.
type List struct {
	// Entries are in seed order; those without a seed follow in the order written.
	Entries []Entry
	// Categories are the entries' categories, in the order in which they first appear.
	Categories []string
	// Waiting holds those under a heading such as "Reserves", in the order written. Each of their lines is a doubt too.
	Waiting []Entry
	Doubts  []Doubt
}

// List reads the entrants by the columns' present roles.
func (d *Document) List(options Options) List {
	sheets := slices.DeleteFunc(slices.Clone(d.Sheets), func(s Sheet) bool {
		return len(s.rows) == 0 || len(s.columnsWith(Name))+len(s.columnsWith(Surname)) == 0
	})
	entered := newCollector(options.Kind)
	waiting := newCollector(options.Kind)
	waiting.categories = entered.categories
	for _, sheet := range sheets {
		lines := sheet.lines()
		entered.begin(sheet.Name, lines)
		waiting.begin(sheet.Name, lines)
		if first := slices.IndexFunc(lines, func(l line) bool { return l.leftOut == "" }); first >= 0 && sheet.mayHoldSurnames() {
			entered.doubt(lines[first], MaybeSurnames, false)
		}
		for _, l := range lines {
			if l.category == "" && len(sheets) > 1 {
				l.category = sheet.Name
			}
			if entered.add(l); l.leftOut == WaitingList {
				l.leftOut = ""
				waiting.add(l)
			}
		}
	}
	list := entered.list
	list.Waiting = waiting.list.Entries
	slices.SortStableFunc(list.Entries, func(a, b Entry) int {
		return cmp.Compare(cmp.Or(a.Seed, math.MaxInt), cmp.Or(b.Seed, math.MaxInt))
	})
	return list
}

// sighting is something that should occur once in a category: an entrant, a person or a seed.
type sighting struct {
	category, entrant, person string
	seed                      int
}

type collector struct {
	kind       Kind
	list       List
	categories map[string]string // the first spelling of each
	seen       map[sighting]bool

	sheet   string
	inPairs bool // the sheet is written in pairs
	asPairs bool // and is entered so
}

func newCollector(kind Kind) *collector {
	return &collector{kind: kind, categories: map[string]string{}, seen: map[sighting]bool{}}
}

func (c *collector) begin(sheet string, lines []line) {
	c.sheet, c.inPairs = sheet, c.kind == Pairs || mostlyPairs(lines)
	c.asPairs = c.inPairs && c.kind != Individuals
}

func (c *collector) add(l line) {
	people := l.people(c.inPairs)
	switch count := len(people.names); {
	case count == 0 && (l.marked || parseSeed(l.text()) > 0):
		// A numbered place that nobody has taken yet.
	case l.leftOut != "":
		c.doubt(l, l.leftOut, true)
	case count == 0:
		c.doubt(l, NoName, true)
	case isStruckOut(l.names[0]):
		c.doubt(l, StruckOut, true)
	case c.asPairs && count == 1:
		c.doubt(l, NoPartner, true)
	case c.asPairs && count > 2:
		c.doubt(l, TooMany, true)
	case c.asPairs:
		c.enter(l, people.names, l.phones)
		if people.guessed {
			c.doubt(l, GuessedSplit, false)
		}
	case count > 1 && c.kind == Detect && len(personNames(l.names)) == 1:
		// Among single names, "Smash & Go" is likelier a team than two entrants.
		c.enter(l, personNames(l.names), l.phones)
		c.doubt(l, KeptWhole, false)
	default:
		for i, name := range people.names {
			c.enter(l, []string{name}, l.phones[min(i, len(l.phones)):])
		}
		if people.guessed || count > 1 && !c.inPairs {
			c.doubt(l, SplitUp, false)
		}
	}
}

func (c *collector) enter(l line, players, phones []string) {
	category := c.category(l.category)
	folded := make([]string, len(players))
	for i, player := range players {
		folded[i] = fold(player)
	}
	slices.Sort(folded)
	if c.again(sighting{category: category, entrant: strings.Join(folded, "\n")}) {
		c.doubt(l, Repeated, true)
		return
	}
	for _, person := range folded {
		if c.again(sighting{category: category, person: person}) {
			c.doubt(l, SamePerson, false)
		}
	}
	seed := parseSeed(l.seed)
	if seed == 0 && (personName(l.seed) != "" || strings.ContainsAny(l.seed, "123456789")) {
		c.doubt(l, BadSeed, false)
	} else if seed > 0 && c.asPairs == c.inPairs && c.again(sighting{category: category, seed: seed}) {
		c.doubt(l, SameSeed, false)
	}
	if category != "" && !c.again(sighting{category: category}) {
		c.list.Categories = append(c.list.Categories, category)
	}
	c.list.Entries = append(c.list.Entries, Entry{Players: players, Phones: phones[:min(len(phones), len(players))], Seed: seed, Category: category})
}

// category makes "Femenina A" and "femenina a" one category.
func (c *collector) category(written string) string {
	key := fold(written)
	if _, known := c.categories[key]; !known {
		c.categories[key] = written
	}
	return c.categories[key]
}

func (c *collector) again(s sighting) bool {
	seen := c.seen[s]
	c.seen[s] = true
	return seen
}

func (c *collector) doubt(l line, reason Reason, leftOut bool) {
	c.list.Doubts = append(c.list.Doubts, Doubt{Sheet: c.sheet, Line: l.line, Text: l.text(), Reason: reason, LeftOut: leftOut})
}
