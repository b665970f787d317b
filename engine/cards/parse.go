package cards

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// UnknownCardError reports text that names no card.
type UnknownCardError struct{ Text string }

func (e UnknownCardError) Error() string { return fmt.Sprintf("%q is not a card", e.Text) }

// MessageID names the catalogue's wording.
func (UnknownCardError) MessageID() string { return "cards.unknown_card" }

// RepeatedCardError reports a card that is used twice.
type RepeatedCardError struct{ Card Card }

func (e RepeatedCardError) Error() string { return fmt.Sprintf("%v is used twice", e.Card) }

// MessageID names the catalogue's wording.
func (RepeatedCardError) MessageID() string { return "cards.repeated_card" }

// UnknownClassError reports text that names no starting hand.
type UnknownClassError struct{ Text string }

func (e UnknownClassError) Error() string { return fmt.Sprintf("%q is not a hand", e.Text) }

// MessageID names the catalogue's wording.
func (UnknownClassError) MessageID() string { return "cards.unknown_class" }

// ParseRank reads a rank's letter or digit, in either case.
func ParseRank(letter rune) (Rank, bool) {
	index := strings.IndexRune(rankLetters, unicode.ToUpper(letter))
	return Rank(max(index, 0)), index >= 0
}

// parseSuit reads a suit's letter, in either case, or its symbol.
func parseSuit(letter rune) (Suit, bool) {
	index := slices.Index([]rune(suitLetters+"♠♥♦♣♤♡♢♧"), unicode.ToLower(letter))
	return Suit(max(index, 0) % NumSuits), index >= 0
}

// ParseList reads different cards, together or apart: "Ks9h4h", "Ks, 10h" or "K♠ 9♥".
func ParseList(text string) ([]Card, error) {
	var list []Card
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(text, "10", "T"), separatesCards) {
		for letters := range slices.Chunk([]rune(word), 2) {
			rank, isRank := ParseRank(letters[0])
			suit, isSuit := parseSuit(letters[len(letters)-1])
			if !isRank || !isSuit {
				return nil, UnknownCardError{Text: string(letters)}
			}
			card := New(rank, suit)
			if slices.Contains(list, card) {
				return nil, RepeatedCardError{Card: card}
			}
			list = append(list, card)
		}
	}
	return list, nil
}

// separatesCards also accepts the variation selector that chat programs put after a suit's symbol.
func separatesCards(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;[]\ufe0f", r)
}

// ParseClass reads "AA", "AKs" or "AKo", in either case and with the ranks in either order.
func ParseClass(text string) (Class, error) {
	if len(text) == 2 || len(text) == 3 {
		a, firstIsRank := ParseRank(rune(text[0]))
		b, secondIsRank := ParseRank(rune(text[1]))
		suffix := strings.ToLower(text[2:])
		fits := a == b && suffix == "" || a != b && (suffix == "s" || suffix == "o")
		if firstIsRank && secondIsRank && fits {
			return ClassOf(a, b, suffix == "s"), nil
		}
	}
	return 0, UnknownClassError{Text: text}
}
