package rangefile

import (
	"regexp"

	"trebol/engine/cards"
	"trebol/engine/notation"
)

var shorthandPattern = regexp.MustCompile(`(?i)^` + handExpression + `(?:-` + handExpression + `)?$`)

// expandShorthand reads the short forms whose meaning every tool agrees on: "AK", "22+", "KTo+", "77-TT"
// and "76s-54s". For one on which they disagree, "76s+", it returns no classes but what was probably meant.
func expandShorthand(text string) (classes []cards.Class, likely string) {
	if !shorthandPattern.MatchString(text) {
		return nil, ""
	}
	reading, err := notation.Parse(text)
	if err != nil {
		return nil, ""
	}
	if len(reading.Warnings) > 0 {
		return nil, reading.Warnings[0].Suggestion
	}
	for class, frequency := range reading.Range.Grid() {
		if frequency > 0 {
			classes = append(classes, cards.Class(class))
		}
	}
	return classes, ""
}
