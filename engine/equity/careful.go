package equity

import (
	"context"
	"math"

	"trebol/engine/cards"
)

// carefulDealer serves spots in which some seat hardly ever finds a free hand by chance. It draws each hand from those still free, and
// makes up for the bias by weighting each deal with its true weight over its chance of being drawn.
type carefulDealer [][]candidate

type candidate struct {
	holding
	// appeal is the square root of the weight: in a crowded deal someone may have to hold a rare hand,
	// and each of those who might must be seen to.
	appeal float64
}

func newCarefulDealer(seats []seat) carefulDealer {
	d := make(carefulDealer, len(seats))
	for i, s := range seats {
		d[i] = make([]candidate, len(s.holdings))
		for j, h := range s.holdings {
			d[i][j] = candidate{holding: h, appeal: math.Sqrt(h.weight)}
		}
	}
	return d
}

func (carefulDealer) restart(*random) {}

// deal repeats each deal drawn in proportion to its weight, rounding at random.
func (d carefulDealer) deal(into *dealt, attempts int, rng *random) {
	const dearer = 8 // these deals cost more, so a round draws fewer
	drawn, weights := make([]deal, attempts/dearer), make([]float64, attempts/dearer)
	into.deals, into.weight = into.deals[:0], 0
	for i := range drawn {
		weight, rarity := d.draw(&drawn[i], rng)
		weights[i] = weight * rarity
		into.weight += weights[i] / float64(2*len(drawn))
	}
	owed := rng.fraction() * into.weight
	for i := range drawn {
		for owed += weights[i]; owed > into.weight; owed -= into.weight {
			into.deals = append(into.deals, drawn[i])
		}
	}
}

// draw returns the deal's weight, and one over the chance of drawing it. At a dead end both are 0.
func (d carefulDealer) draw(into *deal, rng *random) (weight, rarity float64) {
	var free [cards.NumCombos]uint16
	var used cards.Set
	weight, rarity = 1, 1
	for seat, candidates := range d {
		count := 0
		for i := range candidates {
			free[count] = uint16(i)
			count += int((used&candidates[i].set - 1) >> 63)
		}
		if count == 0 {
			return 0, 0
		}
		var total float64
		for _, i := range free[:count] {
			total += candidates[i].appeal
		}
		var chosen *candidate
		for left, i := rng.fraction()*total, 0; left >= 0 && i < count; i++ {
			chosen = &candidates[free[i]]
			left -= chosen.appeal
		}
		into[seat] = chosen.combo
		used |= chosen.set
		weight *= chosen.weight
		rarity *= total / chosen.appeal
	}
	return weight, rarity
}

// countDeals estimates the number of deals as Knuth does the size of a tree: by the mean rarity of a
// few random ones. The draws are fixed, so a spot is always planned in the same way.
func (p *problem) countDeals(ctx context.Context) (float64, error) {
	if p.deals > 0 {
		return p.deals, nil
	}
	var rng random
	var total, draws float64
	for dealer, successes := newCarefulDealer(p.seats), 0; successes < 8*(len(p.seats)-1); draws++ {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if _, rarity := dealer.draw(new(deal), &rng); rarity > 0 {
			total += rarity
			successes++
		}
	}
	p.deals = total / draws
	return p.deals, nil
}
