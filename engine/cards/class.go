package cards

import "slices"

// NumClasses is the number of starting hands that differ by more than the names of their suits.
const NumClasses = NumRanks * NumRanks

// Class is a starting hand such as AA, AKs or AKo. Classes are numbered in grid order: row by row
// from AA at the top left, with suited hands above the diagonal of pairs.
type Class uint8

var classCombos = func() (table [NumClasses][]Combo) {
	for combo := range Combo(NumCombos) {
		table[combo.Class()] = append(table[combo.Class()], combo)
	}
	return table
}()

// ClassOf returns the class of two ranks given in either order. A pair ignores suited.
func ClassOf(a, b Rank, suited bool) Class {
	high, low := int(Ace-max(a, b)), int(Ace-min(a, b))
	if suited {
		return ClassAt(high, low)
	}
	return ClassAt(low, high)
}

// ClassAt returns the class in a cell of the 13×13 grid, counting from 0.
func ClassAt(row, column int) Class { return Class(row*NumRanks + column) }

// Cell returns the class's place in the grid.
func (c Class) Cell() (row, column int) { return int(c) / NumRanks, int(c) % NumRanks }

// Ranks returns the two ranks, the higher first.
func (c Class) Ranks() (high, low Rank) {
	row, column := c.Cell()
	return Ace - Rank(min(row, column)), Ace - Rank(max(row, column))
}

// IsPair reports whether both cards have the same rank.
func (c Class) IsPair() bool {
	row, column := c.Cell()
	return row == column
}

// IsSuited reports whether both cards have the same suit.
func (c Class) IsSuited() bool {
	row, column := c.Cell()
	return row < column
}

// Size returns the number of combos in the class: 6, 4 or 12.
func (c Class) Size() int { return len(classCombos[c]) }

// Combos lists the combos in the class.
func (c Class) Combos() []Combo { return slices.Clone(classCombos[c]) }

// String returns the class as players write it: "AA", "AKs" or "AKo".
func (c Class) String() string {
	high, low := c.Ranks()
	name := high.String() + low.String()
	switch {
	case c.IsPair():
		return name
	case c.IsSuited():
		return name + "s"
	default:
		return name + "o"
	}
}

// MarshalText stores a class by name, so that it reads well as a JSON key.
func (c Class) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Class) UnmarshalText(text []byte) (err error) {
	*c, err = ParseClass(string(text))
	return err
}
