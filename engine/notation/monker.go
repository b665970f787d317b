package notation

import "strings"

// A weight line cannot be mistaken for a hand, since no rank is written 0 or 1.
var monkerWeightLine = compile(`^(?:[01](?:[.,]\d+)?|\d[.,]\d+e-\d+)(?: *;.*)?$|^[\d.]+\.\d+ *;`)

// monkerLines returns the lines of a .rng file, and false for any other text. Pasted into a field of
// one line, the file has spaces for line ends.
func monkerLines(lines []token) ([]token, bool) {
	if len(lines) == 1 && strings.Contains(lines[0].text, ";") {
		line := lines[0]
		lines = nil
		for word := range strings.FieldsSeq(line.text) {
			lines = append(lines, token{text: word, line: line.line})
		}
	}
	return lines, len(lines) > 1 && !strings.ContainsAny(lines[0].text, ",:@") && monkerWeightLine.MatchString(lines[1].text)
}

// readMonkerFile reads a .rng file. The value after each weight is in chips of unknown size, so it is not kept.
func (p *parser) readMonkerFile(lines []token) {
	for len(lines) > 0 {
		hand := lines[0]
		if len(lines) == 1 || isHand(lines[1].text) {
			p.fail(hand, missingWeight, "")
			lines = lines[1:]
			continue
		}
		number, _, _ := strings.Cut(lines[1].text, ";")
		if weight, ok := parseFraction(strings.TrimSpace(number), monkerSlack); ok {
			p.put(hand, hand.text, weight)
		} else {
			p.fail(lines[1], badWeight, "")
		}
		lines = lines[2:]
	}
}

func isHand(text string) bool {
	_, fault := parseHand(text)
	return fault == ""
}
