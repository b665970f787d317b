// Package preflop looks up how any two hands fare against each other when all five cards are to come.
package preflop

import (
	_ "embed" // for the table

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
	"trebol/engine/internal/suits"
)

//go:generate go run generate.go matchups.bin

// table has a row for each class, played by its first combo, against every combo whose top rank is no
// higher. An entry is the boards won and the boards tied, three bytes each, low byte first.
//
//go:embed matchups.bin
var table string

const entrySize = 6

// Boards is the number of boards that two hands can meet on: C(48, 5).
const Boards = 1712304

// place says where a combo's row starts, and how to rename suits so that it becomes the row's combo.
type place struct {
	row      int32
	renaming suits.Renaming
}

var places = func() (all [cards.NumCombos]place) {
	row, renamings := int32(0), suits.All()
	for class := range cards.Class(cards.NumClasses) {
		first := class.Combos()[0]
		for _, renaming := range renamings {
			var back suits.Renaming
			for suit, renamed := range renaming {
				back[renamed] = cards.Suit(suit)
			}
			all[renaming.Combo(first)] = place{row: row, renaming: back}
		}
		row += int32(rowLength(class))
	}
	return all
}()

// rowLength relies on combos being numbered by their top card.
func rowLength(class cards.Class) cards.Combo {
	high, _ := class.Ranks()
	upToHigh := cards.Combo(high+1) * cards.NumSuits
	return upToHigh * (upToHigh - 1) / 2
}

// Matchup returns the number of boards that hero wins and ties. The hands must share no card.
func Matchup(hero, villain cards.Combo) (wins, ties int) {
	at := &places[max(hero, villain)]
	entry := table[(int(at.row)+int(at.renaming.Combo(min(hero, villain))))*entrySize:][:entrySize]
	wins = int(entry[0]) | int(entry[1])<<8 | int(entry[2])<<16
	ties = int(entry[3]) | int(entry[4])<<8 | int(entry[5])<<16
	if hero < villain {
		wins = Boards - wins - ties
	}
	return wins, ties
}

// Tabulate works out the table that this package embeds.
func Tabulate() []byte {
	var bytes []byte
	showdowns := eval.NewShowdowns(eval.RunoutsOf(0))
	for class := range cards.Class(cards.NumClasses) {
		hero := class.Combos()[0]
		for villain := range rowLength(class) {
			var wins, ties int
			if hero.Set()&villain.Set() == 0 {
				wins, ties = enumerate(showdowns, hero, villain)
			}
			bytes = append(bytes, byte(wins), byte(wins>>8), byte(wins>>16), byte(ties), byte(ties>>8), byte(ties>>16))
		}
	}
	return bytes
}

func enumerate(showdowns *eval.Showdowns, hero, villain cards.Combo) (wins, ties int) {
	for _, outcome := range showdowns.Count([]cards.Combo{hero, villain}, cards.Deck&^hero.Set()&^villain.Set()) {
		switch outcome.Winners {
		case 0b01:
			wins = int(outcome.Boards)
		case 0b11:
			ties = int(outcome.Boards)
		}
	}
	return wins, ties
}
