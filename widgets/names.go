package widgets

import (
	"slices"
	"strings"
	"unicode"

	"trebol/tournament"
)

// shortForms gives ever shorter ways to write a name: "J. A. Ruiz Soto", "J. A. Ruiz S." and "Ruiz".
// The last two words are taken for surnames, unless the first of them is a given name, as in "Mary Jane Smith".
func shortForms(name string) [3]string {
	parts := nameParts(name)
	if len(parts) < 2 {
		return [3]string{name, name, name}
	}
	given := max(len(parts)-2, 1)
	if given+1 < len(parts) && isMiddleName(parts[given]) {
		given++
	}
	surname := parts[given]
	for i, part := range parts[:given] {
		parts[i] = initial(part)
	}
	initials := strings.Join(parts[:given], " ") + " "
	if given+1 == len(parts) {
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

// middleNames are given names that often come second, as tournament.NameKey writes them.
// Those that are common Spanish surnames too, such as Martín, Alonso and Vicente, are left out.
var middleNames = strings.Fields(`
	adrian agustin alba alberto alejandra alejandro alfonso alicia alvaro amparo ana angel angeles antonia antonio
	beatriz belen camila carlos carmen carolina cristina daniel daniela david diego dolores eduardo elena emilio enrique
	esther eugenia eva felipe fernanda fernando francisca francisco gabriel gabriela ignacio ines isabel jaime javier
	jesus joaquin jorge jose josefa juan julia laura lourdes lucia luis luisa luz manuel mar margarita maria mario marta
	mercedes miguel nicolas nieves pablo patricia paula pedro pilar rafael ramon raquel raul ricardo roberto rocio rosa
	rosario sebastian sergio sofia soledad teresa valentina victor victoria
	alan alexander alice andrew ann anna anne anthony beth catherine charles charlotte christopher claire edward
	eleanor elizabeth ellen emily emma frances francis frederick george grace harry helen henry jack james jane jean
	john joseph joy kate katherine kay lee louis louise lynn mae margaret marie mark mary matthew may michael nicole
	oliver patrick paul peter philip rachel richard robert rose ruth sarah sophie stephen steven sue thomas william
	antoni carles francesc joan jordi josep lluis miquel pere
	baptiste claude francois henrique joao luc luca michel paolo paulo philippe pierre
`)

// isMiddleName looks past a particle, as in "del Carmen".
func isMiddleName(part string) bool {
	return slices.Contains(middleNames, tournament.NameKey(part[strings.LastIndex(part, " ")+1:]))
}
