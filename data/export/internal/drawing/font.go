package drawing

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// The Go fonts cover the Latin, Greek and Cyrillic alphabets. They are keyed by whether they are bold.
var (
	fontFiles = map[bool][]byte{false: goregular.TTF, true: gobold.TTF}
	fonts     = sync.OnceValue(func() map[bool]*sfnt.Font {
		parsed := map[bool]*sfnt.Font{}
		for bold, file := range fontFiles {
			parsed[bold], _ = sfnt.Parse(file) // compiled in, and known to be sound
		}
		return parsed
	})
)

// printable composes accents, drops emoji and invisible marks, and shows a letter that the font lacks as "?".
func printable(text string) string {
	var buffer sfnt.Buffer
	return strings.Map(func(r rune) rune {
		glyph, _ := fonts()[false].GlyphIndex(&buffer, r)
		switch {
		case r != '\u00a0' && unicode.IsSpace(r):
			return ' '
		case glyph != 0 && !unicode.IsControl(r):
			return r
		case unicode.IsLetter(r):
			return '?'
		default:
			return -1
		}
	}, norm.NFC.String(text))
}

// Width returns how wide a line of text is.
func Width(text string, style Style) float64 {
	const em = 1024
	var buffer sfnt.Buffer
	var total fixed.Int26_6
	face := fonts()[style.Bold]
	for _, r := range printable(text) {
		glyph, _ := face.GlyphIndex(&buffer, r)
		advance, _ := face.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		total += advance
	}
	return float64(total) / em * style.Size
}

// longestStart returns as much of the start of the text as is no wider than width.
func longestStart(text string, width float64, style Style) string {
	for i, r := range text {
		if width -= Width(string(r), style); width < -1e-6 {
			return text[:i]
		}
	}
	return text
}

func fit(text string, width float64, style Style) string {
	if longestStart(text, width, style) == text {
		return text
	}
	return strings.TrimRight(longestStart(text, width-Width("…", style), style), " ") + "…"
}

// Wrap breaks a paragraph into lines no wider than width, within a word if it has to.
func Wrap(paragraph string, width float64, style Style) []string {
	var lines []string
	for rest := strings.Trim(printable(paragraph), " "); rest != ""; {
		line := longestStart(rest, max(width, 2*style.Size), style)
		if space := strings.LastIndexByte(line, ' '); space > 0 && line != rest && rest[len(line)] != ' ' {
			line = line[:space]
		}
		lines, rest = append(lines, strings.TrimRight(line, " ")), strings.TrimLeft(rest[len(line):], " ")
	}
	return lines
}
