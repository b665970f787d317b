package entries

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// "3.", "3)", "3-", "3️⃣", "Pareja 3:" or a bullet.
	listMarker = regexp.MustCompile(`^(?:(?i:pareja|pair|team|equipo) ?\d{1,4} ?[:.)-] |#?\d{1,4}(?: ?[.)º°ª\x{20e3}–-]+|: | |$)|🔟|[-–•·▪◦*] )`)
	phone      = regexp.MustCompile(`\(?\+?\d(?:[ .()-]{0,2}\d){7,}\)?`)
	remark     = regexp.MustCompile(`(?i)(?:[(\[]|[-–,] )(?:paid|pagad[oa]s?|confirmed|confirmad[oa]s?|ok|bizum)[)\]]?$`)

	// Symbols always part two people. The other separators, from the likeliest down, can also be part of a name.
	symbolSeparator = regexp.MustCompile(`[/\\|&+]`)
	spacedSymbol    = regexp.MustCompile(` [/\\|&+] `)
	looseSeparators = []*regexp.Regexp{
		regexp.MustCompile(` - ?|- |[–—;]`),
		regexp.MustCompile(`(?i) (?:y|and|con|with) | [ei] `),
		regexp.MustCompile(`,`),
	}
)

// withoutMarker strips a list's number or bullet, and says whether there was one.
func withoutMarker(text string) (rest string, marked bool) {
	bare := strings.TrimLeftFunc(text, func(r rune) bool { return r == ' ' || r != '🔟' && unicode.Is(unicode.So, r) })
	if marker := listMarker.FindString(bare); marker != "" {
		return strings.TrimSpace(bare[len(marker):]), true
	}
	return text, false
}

// withoutExtras strips what people add to names: emoji, a phone number, "(paid)".
func withoutExtras(text string) string {
	text = strings.Map(func(r rune) rune {
		if r > unicode.MaxLatin1 && r != unicode.ReplacementChar && unicode.In(r, unicode.So, unicode.Sk, unicode.Me) {
			return ' '
		}
		return r
	}, phone.ReplaceAllString(text, " "))
	return strings.Trim(remark.ReplaceAllString(strings.Join(strings.Fields(text), " "), ""), " *_,;:-–")
}

// personName returns "" for a place that nobody has taken.
func personName(text string) string {
	name := withoutExtras(text)
	if !hasLetter(name) || vacantWords.has(strings.ReplaceAll(fold(name), "/", "")) {
		return ""
	}
	return name
}

func personNames(parts []string) []string {
	var names []string
	for _, part := range parts {
		if name := personName(part); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// split is one reading of a line as people.
type split struct {
	names   []string
	guessed bool // the line could be cut elsewhere
}

// splitAtSymbols reads a line of a list of individuals, where "Ortega y Vega" is one surname.
func splitAtSymbols(text string) split {
	text = personName(text)
	// One symbol between spaces outranks any inside a name: "Ana (C/ Mayor) / Eva".
	if names := personNames(spacedSymbol.Split(text, -1)); len(names) == 2 {
		return split{names: names}
	}
	return split{names: personNames(symbolSeparator.Split(text, -1))}
}

// splitPair reads a line that should hold two people.
func splitPair(text string) split {
	text = personName(text)
	if symbolSeparator.MatchString(text) {
		return splitAtSymbols(text)
	}
	for _, separator := range looseSeparators {
		cuts := separator.FindAllStringIndex(text, -1)
		if len(cuts) == 0 {
			continue
		}
		// "Lucía Ortega y Vega y Marta Ibáñez": take the cut that leaves the fullest names.
		shorterSide := func(cut []int) int {
			return min(len(strings.Fields(text[:cut[0]])), len(strings.Fields(text[cut[1]:])), 2)
		}
		slices.Reverse(cuts)
		cut := slices.MaxFunc(cuts, func(a, b []int) int { return shorterSide(a) - shorterSide(b) })
		lopsided := shorterSide(cut) == 1 && len(strings.Fields(text)) > 3 && hasLetter(text[cut[0]:cut[1]])
		return split{names: personNames([]string{text[:cut[0]], text[cut[1]:]}), guessed: len(cuts) > 1 || lopsided}
	}
	return split{names: personNames([]string{text})}
}

// splitAtHyphen is the last resort in a list of pairs: "Ana Ruiz-Eva Soto".
func splitAtHyphen(name string) (split, bool) {
	parts := strings.Split(name, "-")
	balanced := len(parts) == 2 && strings.Contains(parts[0], " ") == strings.Contains(parts[1], " ")
	names := personNames(parts)
	return split{names: names, guessed: true}, balanced && len(names) == 2
}

// isTitle recognises the lines that stand above a list or below it.
func isTitle(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") ||
		titleWords.anyOf(wordsOf(text))
}

func isStruckOut(text string) bool {
	text = withoutExtras(text)
	return strings.HasPrefix(text, "~") && strings.HasSuffix(text, "~")
}
