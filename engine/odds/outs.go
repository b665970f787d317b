package odds

// HitChance returns the chance that at least one of the outs is among the cards to come.
// Nine outs among 46 unseen cards, with one to come, give 9/46.
func HitChance(outs, unseen, toCome int) float64 {
	miss := 1.0
	for drawn := range min(toCome, unseen) {
		miss *= float64(max(unseen-outs-drawn, 0)) / float64(unseen-drawn)
	}
	return 1 - miss
}
