package rangefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"trebol/engine/ranges"
)

// notInRange stands beside the real actions while a heading is read.
const notInRange ranges.Action = "NOT_IN_RANGE"

const longestPhrase = 3

var phrases = func() map[string]ranges.Action {
	table := map[string]ranges.Action{}
	for action, list := range map[ranges.Action]string{
		ranges.Raise: "open raise,open,opens,rfi,3bet,3 bet,resubir,reraise,4bet,4 bet,5bet,5 bet,6bet,6 bet," +
			"cold4bet,squeeze,raise,raises,subir,rol,iso,limp raise,check raise",
		ranges.Call:     "call,calls,flat,pagar,overcall,coldcall,check,limp,open limp",
		ranges.AllIn:    "all in,allin,shove,push,jam",
		ranges.Fold:     "fold,folds,retirarse",
		ranges.Marginal: "marginal,marginales",
		notInRange:      "not in range,fuera de rango",
	} {
		for phrase := range strings.SplitSeq(list, ",") {
			table[phrase] = action
		}
	}
	return table
}()

var (
	sizePattern = regexp.MustCompile(`(?i)(\d{1,9}(?:[.,]\d+)?)[\s\x{a0}]*bbs?\b`)
	wordPattern = regexp.MustCompile(sizePattern.String() + `|[\p{L}\p{N}]+`)
)

// plain lowers the case and drops the accents.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// sizeIn returns the first number followed by "bb", or 0.
func sizeIn(text string) ranges.BigBlinds {
	match := sizePattern.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	size, _ := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64) // the pattern admits only numbers
	return ranges.BigBlinds(size)
}

// ownWords returns a heading's words up to where it turns to the opponent, as in "Call vs 3bet".
func ownWords(heading string) []string {
	words := wordPattern.FindAllString(plain(heading), -1)
	for i, word := range words {
		next := ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		if word == "vs" || word == "versus" || word == "contra" || word == "against" ||
			word == "frente" && (next == "a" || next == "al") || word == "to" && !startsWithSize(words[i+1:]) {
			return words[:i]
		}
	}
	return words
}

var multiple = regexp.MustCompile(`^\d+x?$`)

// startsWithSize recognises "9bb", "9" and "3x", but not the "3" of "3-bet".
func startsWithSize(words []string) bool {
	return len(words) > 0 && (sizeIn(words[0]) > 0 || multiple.MatchString(words[0]) && (len(words) == 1 || words[1] != "bet"))
}

// namedActions lists the actions that the words name, in order. The longest phrase wins.
func namedActions(words []string) []ranges.Action {
	var named []ranges.Action
	for len(words) > 0 {
		length := min(longestPhrase, len(words))
		for length > 1 && phrases[strings.Join(words[:length], " ")] == "" {
			length--
		}
		if action := phrases[strings.Join(words[:length], " ")]; action != "" {
			named = append(named, action)
		}
		words = words[length:]
	}
	return named
}

// PlayNamed returns the play that some words name, as a heading would, and whether they name one.
func PlayNamed(words string) (ranges.Play, bool) {
	play := readHeading(words)
	return play, play.Action.Aggression() >= 0
}

// readHeading returns the play that a heading names. Its action is empty when it names none.
func readHeading(heading string) ranges.Play { return playIn(ownWords(heading)) }

func playIn(words []string) ranges.Play {
	named := namedActions(words)
	if slices.Contains(named, notInRange) {
		return ranges.Play{Action: notInRange}
	}
	marginal := slices.Contains(named, ranges.Marginal)
	named = slices.DeleteFunc(named, func(action ranges.Action) bool { return action == ranges.Marginal })

	play := ranges.Play{Size: sizeIn(strings.Join(words, "; "))}
	if len(named) > 0 {
		play.Action = named[0]
	}
	if play.Action == ranges.Raise && slices.Contains(named, ranges.AllIn) {
		play.Action = ranges.AllIn
	}
	if marginal {
		if play.Action != ranges.Fold {
			play.StandsFor = play.Action
		}
		play.Action = ranges.Marginal
	}
	return play
}

// introducesNotes recognises "Notes on the 3bet" and "Strategy notes", but not "Call (see notes)".
func introducesNotes(words []string) bool {
	index := slices.IndexFunc(words, func(word string) bool {
		return word == "notes" || word == "note" || word == "notas" || word == "nota"
	})
	return index >= 0 && len(namedActions(words[:index])) == 0
}
