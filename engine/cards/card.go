// Package cards names playing cards, sets of them, two-card combos and the 169 starting-hand classes.
package cards

import "strings"

// Rank is a card's face value, from Two up to Ace.
type Rank uint8

// The ranks, lowest first.
const (
	Two Rank = iota
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

// Suit is one of the four suits. Their order says nothing about strength.
type Suit uint8

// The suits.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
)

// How many there are of each.
const (
	NumRanks = 13
	NumSuits = 4
	NumCards = NumRanks * NumSuits
)

const (
	rankLetters = "23456789TJQKA"
	suitLetters = "shdc"
)

// Card is one of the 52 cards, numbered rank × 4 + suit.
type Card uint8

// New returns the card of that rank and suit.
func New(rank Rank, suit Suit) Card { return Card(rank)*NumSuits + Card(suit) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c / NumSuits) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c % NumSuits) }

// String returns the card as players write it: "Ah".
func (c Card) String() string { return c.Rank().String() + c.Suit().String() }

// String returns the rank's capital letter or digit.
func (r Rank) String() string { return rankLetters[r : r+1] }

// String returns the suit's small letter.
func (s Suit) String() string { return suitLetters[s : s+1] }

// Format writes cards one after another, in the order given: "Ks9h4h".
func Format(list []Card) string {
	var text strings.Builder
	for _, card := range list {
		text.WriteString(card.String())
	}
	return text.String()
}
