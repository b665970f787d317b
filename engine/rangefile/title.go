package rangefile

import (
	"regexp"
	"strings"
	"unicode"

	"trebol/engine/ranges"
)

// IDFor returns a title in snake_case.
func IDFor(title string) ranges.SituationID {
	words := strings.FieldsFunc(plain(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return ranges.SituationID(strings.Join(words, "_"))
}

const (
	seatExpression = `(UTG[12]?|EP|MP|LJ|HJ|CO|BTN|BU|SB|BB)\b`
	// fullStack is the bet that a collection's titles give for an all-in.
	fullStack ranges.BigBlinds = 100
)

var (
	heroPattern  = regexp.MustCompile(`(?i)(?:\by )?estamos en (?:el |la )?` + seatExpression)
	firstPattern = regexp.MustCompile(`(?i)\bdesde (?:el |la )?` + seatExpression)
	seatPattern  = regexp.MustCompile(`(?:^|[\sa-z])` + seatExpression)
)

// positionIn returns the hero's seat from a title such as "Desde CO hacen open raise y estamos en BB".
func positionIn(title string) string {
	for _, pattern := range []*regexp.Regexp{heroPattern, firstPattern} {
		if match := pattern.FindStringSubmatch(title); match != nil {
			return strings.ToUpper(match[1])
		}
	}
	return ""
}

// lineIn returns the moves in a title such as "Desde SB open raise a 2.6bb + 3bet de BB a 9bb". It
// returns none unless it can read them all.
func lineIn(title string) ranges.Line {
	if !firstPattern.MatchString(title) {
		return nil
	}
	var line ranges.Line
	for move := range strings.SplitSeq(heroPattern.ReplaceAllString(title, ""), "+") {
		seat, play := seatPattern.FindStringSubmatch(move), readHeading(move)
		if seat == nil || play.Action.Aggression() < 0 || play.Action == ranges.Marginal {
			return nil
		}
		if play.Action == ranges.Raise && play.Size >= fullStack {
			play.Action = ranges.AllIn
		}
		line = append(line, ranges.Step{Seat: seat[1], Action: play.Action, Size: play.Size})
	}
	if last := line[len(line)-1]; last.Seat == positionIn(title) {
		return nil // "Desde SB open raise" names the hero's own decision
	}
	return line
}
