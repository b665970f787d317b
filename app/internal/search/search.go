// Package search matches what is typed in a search box, in the same way in every list.
package search

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Query is some words to look for, whatever their case, accents and punctuation. The empty one matches all.
type Query []string

// Parse reads what was typed.
func Parse(typed string) Query { return wordsOf(typed) }

// Matches reports whether each word of the query starts a word of the texts: "bb" finds the big blind, not "9bb".
func (q Query) Matches(texts ...string) bool {
	words := wordsOf(strings.Join(texts, " "))
	for _, wanted := range q {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, wanted) }) {
			return false
		}
	}
	return true
}

// Starts reports whether a name begins with the query, which makes it the likeliest of the matches.
func (q Query) Starts(name string) bool {
	return strings.HasPrefix(strings.Join(wordsOf(name), " "), strings.Join(q, " "))
}

// wordsOf keeps the point of "2.5bb", so that "5bb" does not find it.
func wordsOf(content string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r != '.' && (unicode.IsPunct(r) || unicode.Is(unicode.Sm, r)):
			return ' '
		default:
			return unicode.ToLower(r)
		}
	}, norm.NFD.String(content)))
}
