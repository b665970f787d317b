package rangefile

import (
	"regexp"
	"strings"
)

var twoItems = regexp.MustCompile(`(?i)\b` + handExpression + `: ?[\d.]+%?, ?` + handExpression + `: ?[\d.]`)

// checkProse reports hands that were taken for prose although they look meant for a section.
func (r *bodyReader) checkProse(body span) {
	text := r.found.text
	// gapBefore returns the prose before a piece, or after the last.
	gapBefore := func(index int) span {
		gap := body
		if index > 0 {
			gap.start = r.pieces[index-1].end
		}
		if index < len(r.pieces) {
			gap.end = r.pieces[index].start
		}
		return gap
	}
	for i, block := range r.pieces {
		if block.kind != boldBlock || r.owners[i] == nil {
			continue
		}
		before, after := gapBefore(i), gapBefore(i+1)
		before.start += strings.LastIndexByte(before.of(text), '\n') + 1
		for _, beside := range []span{before, lineAt(text[:after.end], after.start)} {
			if hands := strings.TrimFunc(beside.of(text), isSeparator); hands != "" && bareHands.MatchString(hands) {
				r.found.add(beside.start, Problem{Kind: outsideBlock, Text: hands})
			}
		}
	}
	for _, heading := range r.actionHeadings {
		if under := gapBefore(heading + 1); r.owners[heading] == nil {
			if match := twoItems.FindStringIndex(under.of(text)); match != nil {
				r.found.add(under.start+match[0], Problem{Kind: unreadHands, Text: r.title(heading)})
			}
		}
	}
}
