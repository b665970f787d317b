package entries

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"trebol/tournament"
)

// vocabulary is a set of words, in lower case and without accents.
type vocabulary []string

var (
	personWords = vocabulary(strings.Fields(`name names firstname fullname player players partner participant participants
		entrant entrants person nombre nombres jugador jugadora jugadores jugadoras integrante integrantes participante
		participantes companero companera drive reves`))
	surnameWords  = vocabulary(strings.Fields(`surname surnames lastname last family apellido apellidos`))
	pairWords     = vocabulary(strings.Fields(`pair pairs couple pareja parejas dupla duplas`))
	teamWords     = vocabulary(strings.Fields(`team teams equipo equipos`))
	seedWords     = vocabulary(strings.Fields(`seed seeds seeding cabeza cs siembra sembrado`))
	categoryWords = vocabulary(strings.Fields(`category cat division draw categoria cuadro`))
	phoneWords    = vocabulary(strings.Fields(`phone telephone mobile tel whatsapp telefono telf tlf tfno movil celular`))
	otherWords    = vocabulary(strings.Fields(`email mail paid payment fee notes note comments
		timestamp date time level club size shirt age gender id licence license ranking rating points status username
		availability correo pagado pago cuota notas observaciones comentarios marca fecha
		hora nivel talla camiseta edad sexo dni licencia puntos estado usuario disponibilidad`))
	fillerWords = vocabulary(strings.Fields(`a b s as of the your and first second full given one two no number
		de del la el tu su y o n primer primero primera segundo segunda completo uno dos serie temporal`))

	titleWords = vocabulary(strings.Fields(`tournament championship league open list entries entrants signup report
		exported generated updated total torneo campeonato liga lista listado inscritos inscritas inscripciones apuntaos
		apuntados americano mexicano informe exportado generado actualizado category categoria`))
	waitingWords = vocabulary(strings.Fields(`waiting waitlist reserves reserve subs substitutes espera reservas reserva suplentes suplente`))
	answerWords  = vocabulary(strings.Fields(`yes no y n si x ok true false verdadero falso paid unpaid pending pagado pendiente`))
	// vacantWords stand where a partner is still missing.
	vacantWords = vocabulary(strings.Fields(`tbd tba tbc na null none bye libre pendiente vacante`))
)

func (v vocabulary) has(word string) bool { return slices.Contains(v, word) }

func (v vocabulary) anyOf(words []string) bool { return slices.ContainsFunc(words, v.has) }

// fold removes what differs between two spellings of one name: case, accents, and forms such as "º" or full-width letters.
func fold(text string) string { return tournament.NameKey(norm.NFKC.String(text)) }

// wordsOf gives the folded runs of letters in a text, parting "playerName" as well.
func wordsOf(text string) []string {
	var parted strings.Builder
	previous := ' '
	for _, r := range text {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			parted.WriteByte(' ')
		}
		parted.WriteRune(r)
		previous = r
	}
	return strings.FieldsFunc(fold(parted.String()), func(r rune) bool { return !unicode.IsLetter(r) })
}

// tidy composes accents, drops the invisible marks that chats add, and leaves single spaces.
// It also cuts a cell far longer than any entry, which bounds all later work.
func tidy(text string) string {
	const longestCell = 400
	if len(text) > longestCell {
		text = strings.Join(strings.Fields(text), " ")
		text = strings.ToValidUTF8(text[:min(len(text), longestCell)], "")
	}
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r), unicode.Is(unicode.Variation_Selector, r):
			return -1
		case unicode.IsControl(r):
			return ' '
		case r == '’':
			return '\''
		}
		return r
	}, text)
	return strings.Join(strings.Fields(norm.NFC.String(visible)), " ")
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
