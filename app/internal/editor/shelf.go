package editor

import (
	"slices"
	"strings"

	"trebol/app/internal/search"
	"trebol/data/library"
)

// shelf is how the library is being looked at: the search, the open categories and the ticked situations.
type shelf struct {
	entries  []library.Entry
	query    string
	expanded map[string]bool
	// heading names the category that the keyboard is on. Without one it is on the current document.
	heading *string
	// ticked holds paths.
	ticked map[string]bool
	// found is the outcome of the latest query, foundFor, which every redraw asks for again.
	found    []library.Entry
	foundFor string
}

func newShelf() *shelf { return &shelf{expanded: map[string]bool{}, ticked: map[string]bool{}} }

func (s *shelf) setEntries(entries []library.Entry) {
	stillTicked := map[string]bool{}
	for _, entry := range entries {
		if s.ticked[entry.Path] {
			stillTicked[entry.Path] = true
		}
	}
	s.entries, s.ticked, s.found, s.foundFor = entries, stillTicked, entries, ""
}

// matching returns the entries that a query finds.
func (s *shelf) matching(query string) []library.Entry {
	if query == s.foundFor {
		return s.found
	}
	wanted := search.Parse(query)
	s.foundFor, s.found = query, s.where(func(entry library.Entry) bool { return isFound(wanted, entry.Label, entry.Situation) })
	return s.found
}

// row is a line of the tree: a category, a file, or a document that is not in the library.
type row struct {
	// members is set for a category.
	members  []library.Entry
	entry    library.Entry
	document *document
}

func (r row) isCategory() bool { return r.members != nil }

func (r row) category() string { return r.members[0].Situation.Category }

// paths lists the library's files that the row stands for.
func (r row) paths() []string {
	if r.entry.Path != "" {
		return []string{r.entry.Path}
	}
	return pathsOf(r.members)
}

func pathsOf(entries []library.Entry) []string {
	paths := make([]string, len(entries))
	for i, entry := range entries {
		paths[i] = entry.Path
	}
	return paths
}

// rows lays the tree out, with the loose documents first. A search opens every category.
func (s *shelf) rows(loose []*document) []row {
	var rows []row
	for _, open := range loose {
		rows = append(rows, row{document: open})
	}
	for entries := s.matching(s.query); len(entries) > 0; {
		category := entries[0].Situation.Category
		count := slices.IndexFunc(entries, func(entry library.Entry) bool { return entry.Situation.Category != category })
		if count < 0 {
			count = len(entries)
		}
		rows = append(rows, row{members: entries[:count]})
		if s.isExpanded(category) {
			for _, entry := range entries[:count] {
				rows = append(rows, row{entry: entry})
			}
		}
		entries = entries[count:]
	}
	return rows
}

func (s *shelf) isExpanded(category string) bool {
	return s.expanded[category] || strings.TrimSpace(s.query) != ""
}

func (s *shelf) allTicked(paths []string) bool {
	return len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool { return !s.ticked[path] })
}

// toggle ticks files, or unticks them if they all are.
func (s *shelf) toggle(paths []string) {
	untick := s.allTicked(paths)
	for _, path := range paths {
		if s.ticked[path] = true; untick {
			delete(s.ticked, path)
		}
	}
}

// tickBetween ticks two files and those listed between them.
func (s *shelf) tickBetween(one, other string) {
	paths := pathsOf(s.matching(s.query))
	to := slices.Index(paths, other)
	from := slices.Index(paths, one)
	if from < 0 {
		from = to
	}
	for _, path := range paths[min(from, to) : max(from, to)+1] {
		s.ticked[path] = true
	}
}

func (s *shelf) where(wanted func(library.Entry) bool) []library.Entry {
	return slices.DeleteFunc(slices.Clone(s.entries), func(entry library.Entry) bool { return !wanted(entry) })
}

func (s *shelf) tickedEntries() []library.Entry {
	return s.where(func(entry library.Entry) bool { return s.ticked[entry.Path] })
}

// survivor returns the listed file nearest to one, among those that are not going: the next, or else the one before.
func (s *shelf) survivor(path string, going []string) string {
	paths := pathsOf(s.matching(s.query))
	at := max(slices.Index(paths, path), 0)
	slices.Reverse(paths[:at])
	for _, other := range slices.Concat(paths[at:], paths[:at]) {
		if !slices.Contains(going, other) {
			return other
		}
	}
	return ""
}

// categoriesOf lists the categories of entries that are in the library's order.
func categoriesOf(entries []library.Entry) []string {
	var names []string
	for _, entry := range entries {
		if entry.Situation.Category != "" {
			names = append(names, entry.Situation.Category)
		}
	}
	return slices.Compact(names)
}
