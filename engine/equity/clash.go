package equity

import (
	"math/bits"
	"slices"

	"trebol/engine/cards"
)

// clashAmong narrows seats that cannot be dealt together down to those to blame.
func clashAmong(seats []seat) ClashError {
	for _, suspect := range slices.Backward(slices.Clone(seats)) {
		rest := slices.DeleteFunc(slices.Clone(seats), func(s seat) bool { return s.player == suspect.player })
		if !canDeal(rest) {
			seats = rest
		}
	}
	var clash ClashError
	for _, s := range seats {
		clash.Players = append(clash.Players, s.player+1)
	}
	slices.Sort(clash.Players)
	return clash
}

// canDeal reports whether every seat can be given a hand with no card shared.
func canDeal(seats []seat) bool {
	var used cards.Set
	for _, s := range seats {
		free := slices.IndexFunc(s.holdings, func(h holding) bool { return h.set&used == 0 })
		if free < 0 {
			return mixedPfaffian(seats) != 0
		}
		used |= s.holdings[free].set
	}
	return true
}

// residue is a number modulo prime.
type residue uint64

const prime = 1<<31 - 1

// skewMatrix has a row and a column for each hole card of a deal.
type skewMatrix [2 * MaxPlayers][2 * MaxPlayers]residue

// mixedPfaffian is 0 when the seats cannot be dealt together, and otherwise is 0 less than once in
// 70 million spots. A search would take hours to show that five players cannot each hold an ace.
//
// Give each card a random vector, and each range the sum of random multiples of a∧b over its hands ab.
// In the wedge product of all the ranges, a deal that repeats a card vanishes, since a∧a = 0, and
// every other deal leaves a term. Inclusion and exclusion over Pfaffians gives that product.
func mixedPfaffian(seats []seat) residue {
	forms, size := rangeForms(seats), 2*len(seats)
	var total residue
	for subset := range uint(1) << len(seats) {
		var sum skewMatrix
		for rest := subset; rest != 0; rest &= rest - 1 {
			form := &forms[bits.TrailingZeros(rest)]
			for i := range size {
				for j := range size {
					sum[i][j] = (sum[i][j] + form[i][j]) % prime
				}
			}
		}
		term := sum.pfaffian(size)
		if bits.OnesCount(subset)%2 == 1 {
			term = prime - term
		}
		total = (total + term) % prime
	}
	return total
}

func rangeForms(seats []seat) []skewMatrix {
	var rng random
	var vectors [cards.NumCards][2 * MaxPlayers]residue
	for card := range vectors {
		for i := range vectors[card] {
			vectors[card][i] = residue(rng.below(prime))
		}
	}
	forms := make([]skewMatrix, len(seats))
	for index, s := range seats {
		var partners [cards.NumCards][2 * MaxPlayers]residue // a∧b + a∧c is a∧(b+c)
		for _, h := range s.holdings {
			a, b := h.combo.Cards()
			multiple := residue(rng.below(prime))
			for i, entry := range vectors[b] {
				partners[a][i] = (partners[a][i] + multiple*entry) % prime
			}
		}
		for card := range vectors {
			a, b := &vectors[card], &partners[card]
			for i := range 2 * len(seats) {
				for j := range 2 * len(seats) {
					forms[index][i][j] = (forms[index][i][j] + a[i]*b[j] + (prime-a[j])*b[i]) % prime
				}
			}
		}
	}
	return forms
}

// pfaffian eliminates two rows and columns at a time, spoiling the matrix.
func (m *skewMatrix) pfaffian(size int) residue {
	product := residue(1)
	for k := 0; k < size; k += 2 {
		offset := slices.IndexFunc(m[k][k+1:size], func(entry residue) bool { return entry != 0 })
		if offset < 0 {
			return 0
		}
		if offset > 0 {
			m.exchange(k+1, k+1+offset)
			product = prime - product
		}
		product = product * m[k][k+1] % prime
		inverse := m[k][k+1].inverse()
		for i := k + 2; i < size; i++ {
			first, second := m[k+1][i]*inverse%prime, m[i][k]*inverse%prime
			for j := k + 2; j < size; j++ {
				m[i][j] = (m[i][j] + first*m[k][j] + second*m[k+1][j]) % prime
			}
		}
	}
	return product
}

func (m *skewMatrix) exchange(a, b int) {
	m[a], m[b] = m[b], m[a]
	for i := range m {
		m[i][a], m[i][b] = m[i][b], m[i][a]
	}
}

// inverse raises to the power prime−2, by Fermat's little theorem.
func (r residue) inverse() residue {
	result := residue(1)
	for exponent := prime - 2; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = result * r % prime
		}
		r = r * r % prime
	}
	return result
}
