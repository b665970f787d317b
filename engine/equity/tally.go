package equity

import (
	"math"

	"trebol/engine/cards"
	"trebol/engine/internal/suits"
)

// sums adds up showdowns, each counted by the weight of its deal.
type sums struct {
	all, won, tied float64
	split          float64 // the part of the pot taken in those tied
}

func (s *sums) add(more sums, weight float64) {
	s.all += more.all * weight
	s.won += more.won * weight
	s.tied += more.tied * weight
	s.split += more.split * weight
}

func (s sums) pots() float64 { return s.won + s.split }

func (s sums) share() Share {
	fraction := func(part float64) float64 { return min(max(part/s.all, 0), 1) } // rounding can stray outside
	return Share{Equity: fraction(s.pots()), Win: fraction(s.won), Tie: fraction(s.tied)}
}

// headsUp returns the sums of a player whose ties are all with one opponent.
func headsUp(all, won, tied float64) sums {
	return sums{all: all, won: won, tied: tied, split: tied / 2}
}

// opponent returns the other side of heads-up sums.
func (s sums) opponent() sums { return headsUp(s.all, s.all-s.won-s.tied, s.tied) }

// tally holds the sums of each seat, and of each of its hands if those were asked for.
type tally struct {
	seats  [MaxPlayers]sums
	combos [][cards.NumCombos]sums
}

func (p *problem) newTally() *tally {
	if p.byCombo {
		return &tally{combos: make([][cards.NumCombos]sums, len(p.seats))}
	}
	return new(tally)
}

func (t *tally) add(seat int, combo cards.Combo, more sums, weight float64) {
	t.seats[seat].add(more, weight)
	if t.combos != nil {
		t.combos[seat][combo].add(more, weight)
	}
}

// drain moves everything in another tally into this one.
func (t *tally) drain(other *tally, seats []seat) {
	for i, s := range seats {
		t.seats[i].add(other.seats[i], 1)
		other.seats[i] = sums{}
		if t.combos == nil {
			continue
		}
		for _, h := range s.holdings {
			t.combos[i][h.combo].add(other.combos[i][h.combo], 1)
			other.combos[i][h.combo] = sums{}
		}
	}
}

// comboShares lists a seat's hands. Work that one hand did for its renamings is shared out among them.
func (t *tally) comboShares(seat int, holdings []holding, renamings suits.Group) []ComboShare {
	var shares []ComboShare
	for _, h := range holdings {
		var mean sums
		for _, renaming := range renamings {
			mean.add(t.combos[seat][renaming.Combo(h.combo)], 1/float64(len(renamings)))
		}
		if mean.all > 0 {
			shares = append(shares, ComboShare{Combo: h.combo, Share: mean.share(), Chance: mean.all / t.seats[seat].all})
		}
	}
	return shares
}

// spread measures how batches of samples differ. Showdowns within a batch share boards and deals, but
// batches are independent, so only their spread gives an honest error.
type spread struct {
	batches                   int
	allSquared                float64
	potsSquared, potsTimesAll [MaxPlayers]float64
}

func (s *spread) add(batch *tally) {
	all := batch.seats[0].all
	if all == 0 {
		return
	}
	s.batches++
	s.allSquared += all * all
	for seat, sums := range batch.seats {
		s.potsSquared[seat] += sums.pots() * sums.pots()
		s.potsTimesAll[seat] += sums.pots() * all
	}
}

// standardError is that of a ratio of sums: it adds up (pots − equity × all)² over the batches.
func (s *spread) standardError(seat int, total sums) float64 {
	equity, batches := total.pots()/total.all, float64(s.batches)
	residual := s.potsSquared[seat] - 2*equity*s.potsTimesAll[seat] + equity*equity*s.allSquared
	return math.Sqrt(max(residual, 0)*batches/(batches-1)) / total.all
}
