package entries

import (
	"slices"
	"strings"
)

// topic is what a header cell speaks of.
type topic int

const (
	unknownTopic topic = iota
	personTopic
	surnameTopic
	pairTopic
	teamTopic
	seedTopic
	categoryTopic
	phoneTopic
	otherTopic
)

// topicOf reads a header cell. The order matters: "Phone of player 1" is no name, and "Nombre y apellidos" is one.
func topicOf(words []string) topic {
	switch {
	case seedWords.anyOf(words):
		return seedTopic
	case categoryWords.anyOf(words):
		return categoryTopic
	case phoneWords.anyOf(words):
		return phoneTopic
	case otherWords.anyOf(words):
		return otherTopic
	case surnameWords.anyOf(words) && !(vocabulary{"nombre", "nombres", "first", "and"}).anyOf(words):
		return surnameTopic
	case (vocabulary{"player", "jugador", "jugadora", "integrante"}).anyOf(words):
		return personTopic
	case teamWords.anyOf(words):
		return teamTopic
	case pairWords.anyOf(words):
		return pairTopic
	case personWords.anyOf(words):
		return personTopic
	}
	return unknownTopic
}

// headerScore counts the cells that read as headers. One alone must hold nothing else: "Team Rocket" is an entrant.
func headerScore(r row) int {
	score, pure := 0, false
	for _, cell := range r.cells {
		words := wordsOf(cell)
		if topicOf(words) == unknownTopic || strings.Contains(cell, "@") {
			continue
		}
		score++
		pure = pure || !slices.ContainsFunc(words, func(word string) bool {
			return !fillerWords.has(word) && topicOf([]string{word}) == unknownTopic
		})
	}
	if score == 1 && !pure {
		return 0
	}
	return score
}

// findHeader returns the index of the header row, or -1.
func findHeader(rows []row) int {
	const searched = 25
	rows = rows[:min(len(rows), searched)]
	header, best := -1, 0
	for i, r := range rows {
		if score := headerScore(r); score > best {
			header, best = i, score
		}
	}
	if header < 0 {
		return -1
	}
	if next := header + 1; next < len(rows) && inSeries(rows[header].text(), rows[next].text()) {
		return -1
	}
	// Far down a list, one telling word is a remark ("paid") or a section's title.
	if best == 1 && header > 0 && (len(rows[header].filled()) <= len(rows[header-1].filled()) && !isTitle(rows[0].text())) {
		return -1
	}
	return header
}

// inSeries recognises entrants that differ only in a number or a letter, as "Team 1" and "Team 2" or "Team A" and "Team B" do.
// A header has no such neighbour.
func inSeries(first, second string) bool {
	isLabel := func(word string) bool { return len(word) == 1 || fillerWords.has(word) }
	words := wordsOf(first)
	return (firstNumber.MatchString(first) || slices.ContainsFunc(words, isLabel)) &&
		slices.EqualFunc(words, wordsOf(second), func(a, b string) bool { return a == b || isLabel(a) && isLabel(b) })
}
