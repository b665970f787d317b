package cards

// NumCombos is the number of ways to hold two cards.
const NumCombos = NumCards * (NumCards - 1) / 2

// Combo is a pair of hole cards, numbered from 0 to NumCombos−1.
type Combo uint16

var comboCards = func() (table [NumCombos][2]Card) {
	for a := range Card(NumCards) {
		for b := range a {
			shown := [2]Card{a, b}
			if a.Rank() == b.Rank() {
				shown = [2]Card{b, a} // a pair reads AsAh, in the order of the suits
			}
			table[ComboOf(a, b)] = shown
		}
	}
	return table
}()

// ComboOf returns the combo of two different cards, given in either order.
func ComboOf(a, b Card) Combo {
	high, low := Combo(max(a, b)), Combo(min(a, b))
	return high*(high-1)/2 + low
}

// Cards returns the two cards, the higher rank first.
func (c Combo) Cards() (first, second Card) { return comboCards[c][0], comboCards[c][1] }

// Set returns the two cards as a set.
func (c Combo) Set() Set { return 1<<comboCards[c][0] | 1<<comboCards[c][1] }

// Class returns the starting hand that the combo belongs to.
func (c Combo) Class() Class {
	a, b := c.Cards()
	return ClassOf(a.Rank(), b.Rank(), a.Suit() == b.Suit())
}

// String returns the combo as players write it: "AhKh".
func (c Combo) String() string { return Format(comboCards[c][:]) }
