package widgets

import (
	"slices"
	"strings"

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

// ShortenName fits a person's name to a width, by initials before it is cut.
func ShortenName(name string, width, size float32, bold bool) string {
	return fitting{text: name, width: width, size: size, bold: bold, person: true}.fit()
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
