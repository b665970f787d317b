package desk

import (
	"cmp"
	"slices"

	"trebol/data/entries"
	"trebol/tournament"
	"trebol/tournament/director"
)

// intake is an entry list on its way in, as its preview shows it.
type intake struct {
	document *entries.Document
	kind     entries.Kind
	// into is the category that is being added to, or nil for a new one.
	into *tournament.Category
	// only limits a list of several categories to one of them.
	only string
}

// newIntake expects entrants like those that the category has, or that its format needs.
func newIntake(into *tournament.Category) *intake {
	return &intake{document: &entries.Document{}, kind: kindOf(into), into: into}
}

// kindOf says whether a category, which may be nil, is for pairs or individuals, if that is settled.
func kindOf(c *tournament.Category) entries.Kind {
	switch {
	case c == nil:
	case c.Rules.Format.Individual(), len(c.Entrants) > 0 && !hasPairs(c):
		return entries.Individuals
	case len(c.Entrants) > 0:
		return entries.Pairs
	}
	return entries.Detect
}

func hasPairs(c *tournament.Category) bool {
	return slices.ContainsFunc(c.Entrants, func(e tournament.Entrant) bool { return len(e.People) == 2 })
}

// take replaces the document. Of a list of several categories, it keeps to the one named like that being added to.
func (in *intake) take(document *entries.Document) {
	in.document, in.only = document, ""
	if in.into == nil {
		return
	}
	for _, name := range document.List(entries.Options{Kind: in.kind}).Categories {
		if tournament.NameKey(name) == tournament.NameKey(in.into.Name) {
			in.only = name
		}
	}
}

// reading is what an intake would enter.
type reading struct {
	entries.List
	// entered counts those left out because the category has them already, as when a chat's list is pasted again.
	entered int
}

func (in *intake) read() reading {
	r := reading{List: in.document.List(entries.Options{Kind: in.kind})}
	if slices.Contains(r.Categories, in.only) {
		r = r.without(func(e entries.Entry) bool { return e.Category != in.only })
	}
	if in.into == nil {
		return r
	}
	present := map[string]bool{}
	for _, entrant := range in.into.Entrants {
		if !entrant.Withdrawn() {
			present[tournament.Entry{People: entrant.People}.Key()] = true
		}
	}
	listed := len(r.Entries)
	r = r.without(func(e entries.Entry) bool { return present[tournament.NewEntry(e.Players...).Key()] })
	r.entered = listed - len(r.Entries)
	return r
}

func (r reading) without(unwanted func(entries.Entry) bool) reading {
	r.Entries, r.Waiting = slices.DeleteFunc(r.Entries, unwanted), slices.DeleteFunc(r.Waiting, unwanted)
	return r
}

func (r reading) pairs() bool { return len(r.Entries) > 0 && len(r.Entries[0].Players) == 2 }

// kindRead gives what the list was read as, or for an empty one what the desk has chosen, if anything.
func (in *intake) kindRead(r reading) entries.Kind {
	switch {
	case len(r.Entries) == 0:
		return in.kind
	case r.pairs():
		return entries.Pairs
	}
	return entries.Individuals
}

func (r reading) entrants() []tournament.Entry {
	entrants := make([]tournament.Entry, len(r.Entries))
	for i, entry := range r.Entries {
		entrants[i] = tournament.NewEntry(entry.Players...)
	}
	return entrants
}

// asCategories makes a category of each that the list has, without rules. The name is for entries that have none.
func (r reading) asCategories(name string) []director.AddCategory {
	var categories []director.AddCategory
	for _, listed := range append(slices.Clip(r.Categories), "") {
		part := reading{}
		part.Entries = slices.DeleteFunc(slices.Clone(r.Entries), func(e entries.Entry) bool { return e.Category != listed })
		if len(part.Entries) > 0 || listed == "" && len(categories) == 0 {
			categories = append(categories, director.AddCategory{Name: cmp.Or(listed, name), Entries: part.entrants()})
		}
	}
	return categories
}
