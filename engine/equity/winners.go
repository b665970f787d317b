package equity

import "math/bits"

// dealsAtOnce is the most deals whose winners are found and counted together.
const dealsAtOnce = 128

// addWinners adds the showdowns of some deals on a block.
func (t *tally) addWinners(deals []deal, winners []bestLanes, seats int, weight float64) {
	var boards [dealsAtOnce]int
	var shared [dealsAtOnce]uint64
	all := 0
	for i := range winners {
		var once, twice, thrice uint64 // the boards with at least so many winners
		for _, lanes := range winners[i][:seats] {
			thrice |= twice & lanes
			twice |= once & lanes
			once |= lanes
		}
		boards[i], shared[i] = bits.OnesCount64(once), twice
		all += boards[i]
		if thrice != 0 {
			t.splitFurther(&deals[i], winners[i][:seats], thrice, weight)
		}
	}
	for seat := range seats {
		var best, tied int
		for i := range winners {
			lanes := winners[i][seat]
			best += bits.OnesCount64(lanes)
			tied += bits.OnesCount64(lanes & shared[i])
		}
		t.seats[seat].add(headsUp(float64(all), float64(best-tied), float64(tied)), weight)
	}
	for seat := range t.combos {
		for i := range winners {
			won, tied := bits.OnesCount64(winners[i][seat]&^shared[i]), bits.OnesCount64(winners[i][seat]&shared[i])
			t.combos[seat][deals[i][seat]].add(headsUp(float64(boards[i]), float64(won), float64(tied)), weight)
		}
	}
}

// splitFurther corrects the boards with three or more winners, each of whom is first given half the pot.
func (t *tally) splitFurther(d *deal, best []uint64, crowded uint64, weight float64) {
	for crowded != 0 {
		// Take the first such board together with the others that have the same winners.
		first, alike, sharing := bits.TrailingZeros64(crowded), crowded, uint(0)
		for seat, lanes := range best {
			wins := lanes >> first & 1
			alike &= lanes ^ (wins - 1)
			sharing |= uint(wins) << seat
		}
		lessThanHalf := sums{split: float64(bits.OnesCount64(alike)) * (1/float64(bits.OnesCount(sharing)) - 0.5)}
		for ; sharing != 0; sharing &= sharing - 1 {
			seat := bits.TrailingZeros(sharing)
			t.add(seat, d[seat], lessThanHalf, weight)
		}
		crowded &^= alike
	}
}
