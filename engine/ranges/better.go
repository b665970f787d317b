package ranges

import "trebol/engine/cards"

// AndBetter lists a class and those that "+" adds to it, weakest first: the higher pairs, or the
// same high card with each higher kicker.
func AndBetter(class cards.Class) []cards.Class {
	var classes []cards.Class
	high, low := class.Ranks()
	for rank := low; rank <= cards.Ace; rank++ {
		switch {
		case class.IsPair():
			classes = append(classes, cards.ClassOf(rank, rank, false))
		case rank < high:
			classes = append(classes, cards.ClassOf(high, rank, class.IsSuited()))
		}
	}
	return classes
}
