package rangefile

import (
	"strings"

	"trebol/engine/cards"
	"trebol/engine/ranges"
)

// expandShorthand reads the short forms whose meaning every tool agrees on: "AK", "22+", "KTo+", "77-TT"
// and "A5s-A2s". It returns nothing for any other text.
func expandShorthand(text string) []cards.Class {
	first, last, isSpan := strings.Cut(text, "-")
	andBetter := false
	if !isSpan {
		first, andBetter = strings.CutSuffix(text, "+")
		last = first
	}
	var classes []cards.Class
	for _, suffix := range []string{"", "s", "o"} {
		from, fromErr := cards.ParseClass(first + suffix)
		to, toErr := cards.ParseClass(last + suffix)
		if fromErr != nil || toErr != nil {
			continue
		}
		if andBetter {
			better := ranges.AndBetter(from)
			if high, _ := from.Ranks(); len(better) == 1 && high != cards.Ace {
				return nil // tools disagree on "76s+"
			}
			to = better[len(better)-1]
		}
		classes = append(classes, between(min(from, to), max(from, to))...)
	}
	return classes
}

// between lists the classes from one up to a better one of the same family, or none if they are not related.
func between(better, worse cards.Class) []cards.Class {
	family := ranges.AndBetter(worse)
	for i, class := range family {
		if class == better {
			return family[:i+1]
		}
	}
	return nil
}
