package equity

// findWinners plays each deal on every board of the block.
func findWinners(b *block, deals []deal, seats int, winners []bestLanes) {
	findWinnersPortably(b, deals, seats, winners)
}
