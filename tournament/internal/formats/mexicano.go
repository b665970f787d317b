package formats

import (
	"cmp"
	"slices"

	"trebol/tournament"
	"trebol/tournament/standings"
)

// mexicano makes fours down the table. Whoever has played most rests, so a round missed counts as a rest.
func (s *Sheet) mexicano(c *tournament.Category, round int, present []tournament.EntrantID) {
	taken := turnsTaken(c)
	slices.SortStableFunc(present, func(a, b tournament.EntrantID) int {
		return cmp.Or(taken[a].matches-taken[b].matches, taken[a].lastRound-taken[b].lastRound)
	})
	players := present[:4*Courts(c.Rules, len(present))]
	if round > 1 {
		places := keyed(c, func(row standings.Row) int { return row.Place })
		slices.SortFunc(players, func(a, b tournament.EntrantID) int { return places[a] - places[b] })
	}
	var seats []tournament.EntrantID
	for four := range slices.Chunk(players, 4) {
		if c.Rules.OneAndThree {
			seats = append(seats, four[0], four[2], four[1], four[3])
		} else {
			seats = append(seats, four[0], four[3], four[1], four[2])
		}
	}
	s.onCourts(tournament.Mexicano, round, seats)
}
