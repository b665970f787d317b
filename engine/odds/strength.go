package odds

import (
	"math"

	"trebol/engine/cards"
	"trebol/engine/internal/preflop"
)

// Chen returns a starting hand's score by Bill Chen's formula, from −1 for 72o to 20 for AA.
func Chen(class cards.Class) int {
	high, low := class.Ranks()
	score := [cards.NumRanks]float64{1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 10}[high]
	if class.IsPair() {
		return int(max(2*score, 5))
	}
	if class.IsSuited() {
		score += 2
	}
	gap := high - low - 1
	score -= [...]float64{0, 1, 2, 4, 5}[min(gap, 4)]
	if gap <= 1 && high < cards.Queen {
		score++
	}
	return int(math.Ceil(score))
}

// AgainstRandom returns a starting hand's exact equity against one random hand.
func AgainstRandom(class cards.Class) float64 { return preflop.AgainstRandom(class) }

// Strength returns the share of all combos whose equity against a random hand is lower than this hand's.
func Strength(class cards.Class) float64 {
	weaker := 0
	for other := range cards.Class(cards.NumClasses) {
		if AgainstRandom(other) < AgainstRandom(class) {
			weaker += other.Size()
		}
	}
	return float64(weaker) / cards.NumCombos
}
