package equity

import (
	"context"
	"math"
	"math/bits"

	"trebol/engine/cards"
)

// deal is a hand for every seat.
type deal struct {
	hands [MaxPlayers]cards.Combo
	used  cards.Set
}

// dealer fills a batch with random deals, and gives each the weight that makes the batch a fair sample.
type dealer interface {
	fill(deals []deal, weights []float64, rng *random)
}

var comboSets = func() (sets [2048]cards.Set) { // a power of two spares a bounds check
	for combo := range cards.Combo(cards.NumCombos) {
		sets[combo] = combo.Set()
	}
	return sets
}()

// rejectingDealer draws every seat's hand from its whole range and throws away the deals that clash.
// Redrawing only the hand that clashed would favour the earlier seats' blockers.
type rejectingDealer [][]aliasSlot

// aliasSlot is one of the equally likely slots of Walker's alias method, shared between two hands.
type aliasSlot struct {
	firstUpTo uint32
	hands     [2]cards.Combo
}

func newRejectingDealer(seats []seat) rejectingDealer {
	var d rejectingDealer
	for _, s := range seats {
		d = append(d, aliasSlots(s))
	}
	return d
}

func aliasSlots(s seat) []aliasSlot {
	slots, sizes := make([]aliasSlot, len(s.holdings)), make([]float64, len(s.holdings))
	mean := s.totalWeight() / float64(len(slots))
	var small, large []int
	for i, h := range s.holdings {
		slots[i].hands = [2]cards.Combo{h.combo, h.combo}
		if sizes[i] = h.weight / mean; sizes[i] < 1 {
			small = append(small, i)
		} else {
			large = append(large, i)
		}
	}
	for ; len(small) > 0 && len(large) > 0; small = small[1:] {
		taker, giver := small[0], large[0]
		slots[taker].firstUpTo, slots[taker].hands[1] = uint32(sizes[taker]*math.MaxUint32), slots[giver].hands[0]
		if sizes[giver] -= 1 - sizes[taker]; sizes[giver] < 1 {
			small, large = append(small, giver), large[1:]
		}
	}
	return slots
}

func (s seat) totalWeight() (total float64) {
	for _, h := range s.holdings {
		total += h.weight
	}
	return total
}

func (d rejectingDealer) fill(deals []deal, weights []float64, rng *random) {
	for filled := 0; filled < len(deals); {
		var attempts [256]deal
		alive := attempts[:]
		for seat, slots := range d {
			alive = dealSeat(alive, seat, slots, rng)
		}
		filled += copy(deals[filled:], alive)
	}
	for i := range weights {
		weights[i] = 1
	}
}

// dealSeat adds a hand to each deal and keeps those that do not clash. It has no branch to mispredict.
func dealSeat(deals []deal, seat int, slots []aliasSlot, source *random) []deal {
	rng, kept := *source, 0
	for i := range deals {
		index, rest := bits.Mul64(rng.next(), uint64(len(slots)))
		slot := &slots[index]
		hand := slot.hands[(uint64(slot.firstUpTo)-rest>>32)>>63]
		set, used := comboSets[hand%2048], deals[i].used
		next := &deals[kept]
		next.hands = deals[i].hands
		next.hands[seat], next.used = hand, used|set
		kept += int((used&set - 1) >> 63)
	}
	*source = rng
	return deals[:kept]
}

// carefulDealer serves ranges that nearly always clash. It draws each hand from those still free, and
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

func (d carefulDealer) fill(deals []deal, weights []float64, rng *random) {
	for i := range deals {
		weight, rarity := d.draw(&deals[i], rng)
		weights[i] = weight * rarity
	}
}

// draw returns the deal's weight, and one over the chance of drawing it. At a dead end both are 0.
func (d carefulDealer) draw(into *deal, rng *random) (weight, rarity float64) {
	var free [cards.NumCombos]uint16
	into.used, weight, rarity = 0, 1, 1
	for seat, candidates := range d {
		count := 0
		for i := range candidates {
			free[count] = uint16(i)
			count += int((into.used&candidates[i].set - 1) >> 63)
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
		into.hands[seat] = chosen.combo
		into.used |= chosen.set
		weight *= chosen.weight
		rarity *= total / chosen.appeal
	}
	return weight, rarity
}

// survey is a rough view of the deals that a problem allows.
type survey struct {
	deals float64
	// acceptance is how often hands drawn independently do not clash.
	acceptance float64
}

// survey draws a few deals. As in Knuth's estimate of the size of a tree, their mean rarity is the
// number of deals. The draws are fixed, so a spot is always planned in the same way.
func (p *problem) survey(ctx context.Context) (survey, error) {
	if p.surveyed != nil {
		return *p.surveyed, nil
	}
	var rng random
	var found survey
	var draws, successes int
	for dealer := newCarefulDealer(p.seats); successes < 8*(len(p.seats)-1); draws++ {
		if err := ctx.Err(); err != nil {
			return survey{}, err
		}
		if weight, rarity := dealer.draw(new(deal), &rng); rarity > 0 {
			found.deals += rarity
			found.acceptance += weight * rarity
			successes++
		}
	}
	found.deals /= float64(draws)
	found.acceptance /= float64(draws)
	for _, s := range p.seats {
		found.acceptance /= s.totalWeight()
	}
	p.surveyed = &found
	return found, nil
}
