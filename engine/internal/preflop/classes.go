package preflop

import (
	"sync"

	"trebol/engine/cards"
)

// Opponents is the number of hands that an opponent can hold against a known one: C(50, 2).
const Opponents = 1225

// Meeting is how one combo of a class fares against another class.
type Meeting struct {
	// Combos is the number of the other class's combos that can still be dealt.
	Combos float64
	// Equity is the mean share of the pot against them.
	Equity float64
}

// Meetings returns every class against every class, hero first. Callers must not change it.
var Meetings = sync.OnceValue(func() *[cards.NumClasses][cards.NumClasses]Meeting {
	var meetings [cards.NumClasses][cards.NumClasses]Meeting
	for class := range cards.Class(cards.NumClasses) {
		hero, row := class.Combos()[0], &meetings[class]
		for villain := range cards.Combo(cards.NumCombos) {
			if hero.Set()&villain.Set() == 0 {
				wins, ties := Matchup(hero, villain)
				meeting := &row[villain.Class()]
				meeting.Combos++
				meeting.Equity += float64(wins) + float64(ties)/2
			}
		}
		for i := range row {
			row[i].Equity /= row[i].Combos * Boards
		}
	}
	return &meetings
})

var againstRandom = sync.OnceValue(func() *[cards.NumClasses]float64 {
	var equities [cards.NumClasses]float64
	for class := range equities {
		for _, meeting := range &Meetings()[class] {
			equities[class] += meeting.Equity * meeting.Combos / Opponents
		}
	}
	return &equities
})

// AgainstRandom returns a class's equity against one random hand.
func AgainstRandom(class cards.Class) float64 { return againstRandom()[class] }
