package widgets

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
)

const pairSeparator = " / "

// fitting is a line of text and the room that it has.
type fitting struct {
	text        string
	width, size float32
	bold        bool
	// person marks text that is a name even if it is not a pair's.
	person bool
}

// fit shortens the text. Of a pair it keeps both players in sight, and their surnames for longest.
func (f fitting) fit() string {
	style := fyne.TextStyle{Bold: f.bold}
	widthOf := func(text string) float32 { return fyne.MeasureText(text, f.size, style).Width }
	players := strings.Split(f.text, pairSeparator)
	if widthOf(f.text) <= f.width {
		return f.text
	}
	if forms := shortForms(f.text); f.person && len(players) == 1 {
		if at := slices.IndexFunc(forms[:], func(form string) bool { return widthOf(form) <= f.width }); at >= 0 {
			return forms[at]
		}
	}
	if sentence := strings.Contains(f.text, ": "); len(players) != 2 || sentence {
		return Ellipsize(f.text, f.width, f.size, style)
	}
	first, second := shortForms(players[0]), shortForms(players[1])
	for i := range first {
		if pair := first[i] + pairSeparator + second[i]; widthOf(pair) <= f.width {
			return pair
		}
	}
	rest := pairSeparator + second[len(second)-1]
	lead := Ellipsize(first[len(first)-1], max(f.width-widthOf(rest), 0.45*f.width), f.size, style)
	return Ellipsize(lead+rest, f.width, f.size, style)
}

// shortForms gives ever shorter ways to write a name: "J. A. Ruiz Soto", "J. A. Ruiz S." and "Ruiz".
// Of three words or more, the last two are taken for surnames.
func shortForms(name string) [3]string {
	parts := nameParts(name)
	if len(parts) < 2 {
		return [3]string{name, name, name}
	}
	given := max(len(parts)-2, 1)
	surname := parts[given]
	for i, part := range parts[:given] {
		parts[i] = initial(part)
	}
	initials := strings.Join(parts[:given], " ") + " "
	if len(parts) == 2 {
		return [3]string{initials + surname, initials + surname, surname}
	}
	last := parts[given+1]
	return [3]string{initials + surname + " " + last, initials + surname + " " + initial(last), surname}
}

// nameParts splits a name into words. A particle stays with the word after it ("de la Fuente"),
// and a letter or number that tells namesakes apart with the word before ("Ana G.").
func nameParts(name string) []string {
	particles := []string{"de", "del", "la", "las", "los", "y", "i", "da", "do", "dos", "di", "van", "von", "der", "San"}
	var parts []string
	joined := false
	for word := range strings.FieldsSeq(name) {
		particle := slices.Contains(particles, word)
		if tag := !particle && len(strings.TrimSuffix(word, ".")) <= 2; len(parts) > 0 && (joined || tag) {
			parts[len(parts)-1] += " " + word
		} else {
			parts = append(parts, word)
		}
		joined = particle
	}
	return parts
}

// initial is the first capital of a part of a name, or failing that its first letter.
func initial(part string) string {
	letters := []rune(part)
	return string(letters[max(slices.IndexFunc(letters, unicode.IsUpper), 0)]) + "."
}
