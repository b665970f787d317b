package rangefile

import (
	"slices"
	"strings"
)

type role int

const (
	// note is prose, which the situation holds as its notes.
	note role = iota
	// frame is a heading over sections or a rule between them. It stays where it is.
	frame
	notesTitle
	sectionTitle
	sectionBlock
	// spent is a heading or block that is read but never written, such as a list of folds.
	spent
)

// part is one stretch of a body. The parts let a rewritten file keep its author's arrangement.
type part struct {
	role    role
	text    string
	section int // for a sectionTitle or a sectionBlock
	level   int // for a sectionTitle
}

// layOut divides the body into parts and gathers the notes.
func (r *bodyReader) layOut(body span) {
	roles := r.roles()
	var notes []string
	inNotes := false
	addProse := func(between span) {
		prose := trimLines(between.of(r.found.text))
		switch {
		case prose == "":
		case inNotes || saysSomething(prose):
			r.layout, notes = append(r.layout, part{role: note, text: prose}), append(notes, prose)
		default:
			r.layout = append(r.layout, part{role: frame, text: prose})
		}
	}
	done := body.start
	for i, next := range r.pieces {
		if roles[i] == note {
			continue
		}
		addProse(span{done, next.start})
		claimed := part{role: roles[i], text: trimLines(next.of(r.found.text)), level: next.level}
		if r.owners[i] != nil {
			claimed.section = r.owners[i].section
		}
		r.layout, done, inNotes = append(r.layout, claimed), next.end, roles[i] == notesTitle
	}
	addProse(span{done, body.end})
	r.situation.Notes = strings.Join(notes, "\n\n")
}

// roles says what each piece is. Pieces that belong to the prose around them are notes.
func (r *bodyReader) roles() []role {
	roles := make([]role, len(r.pieces))
	written := map[*group]bool{}
	for i, owner := range r.owners {
		switch {
		case i == r.notesHeading:
			roles[i] = notesTitle
		case owner == nil:
		case owner.section == noSection || written[owner]:
			roles[i] = spent
		case r.pieces[i].kind == headingPiece:
			roles[i] = sectionTitle
		default:
			roles[i], written[owner] = sectionBlock, true
		}
	}
	for i, this := range slices.Backward(r.pieces[:max(len(r.pieces)-1, 0)]) {
		next := r.pieces[i+1]
		overAnother := this.kind == headingPiece && next.kind == headingPiece && roles[i+1] != note
		if roles[i] == note && overAnother && !saysSomething(r.found.text[this.end:next.start]) {
			roles[i] = frame
		}
	}
	return roles
}

// trimLines drops the blank lines around prose, but not the indentation of its first line.
func trimLines(text string) string {
	text = strings.TrimRightFunc(text, isBlank)
	margin := len(text) - len(strings.TrimLeftFunc(text, isBlank))
	return text[strings.LastIndexByte(text[:margin], '\n')+1:]
}
