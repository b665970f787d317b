package formats

import (
	"math/rand/v2"
	"slices"

	"trebol/tournament"
	"trebol/tournament/standings"
)

// Present lists, in seed order, those who can be paired in a round.
func Present(c *tournament.Category, round int) []tournament.EntrantID {
	return slices.DeleteFunc(c.SeedOrder(), func(id tournament.EntrantID) bool { return !c.Entrant(id).Present(round) })
}

// CanPair reports that enough are present in a round for one match.
func CanPair(c *tournament.Category, round int) bool {
	return len(Present(c, round)) >= PerMatch(c.Rules.Format)
}

// PairNext pairs the round after the last one paired; in an Americano, all the rounds that are left.
// It stops at a round that has too few present.
func (s *Sheet) PairNext(c *tournament.Category, random *rand.Rand) {
	round := c.PairedRounds() + 1
	if round > c.Setup.Rounds || !CanPair(c, round) {
		return
	}
	present := Present(c, round)
	if round == 1 && c.Rules.RandomStart {
		present = Shuffled(present, random)
	}
	switch c.Rules.Format {
	case tournament.Swiss:
		s.swiss(c, round, present)
	case tournament.Americano:
		s.americano(c, round, random)
	case tournament.Mexicano:
		s.mexicano(c, round, present)
	default:
		s.king(c, round, present)
	}
}

// onCourts adds a round of a social format, whose players come a side at a time, top court first.
func (s *Sheet) onCourts(format tournament.Format, round int, players []tournament.EntrantID) {
	perMatch := PerMatch(format)
	for court := range len(players) / perMatch {
		own := slices.Clone(players[court*perMatch : (court+1)*perMatch])
		s.add(tournament.Fixture{
			Stage: format.MainStage(), Round: round, Court: court + 1,
			Sources: [2]tournament.Source{Named(slices.Clip(own[:perMatch/2])...), Named(own[perMatch/2:]...)},
		})
	}
}

// keyed gives one figure of each entrant's row in the table.
func keyed(c *tournament.Category, key func(standings.Row) int) map[tournament.EntrantID]int {
	keys := map[tournament.EntrantID]int{}
	for _, row := range standings.Tables(c)[0].Rows {
		keys[row.Entrant] = key(row)
	}
	return keys
}

// turns is how much each entrant has played.
type turns map[tournament.EntrantID]struct{ matches, lastRound int }

func turnsTaken(c *tournament.Category) turns {
	taken := turns{}
	for _, match := range c.Matches {
		for _, id := range match.Entrants() {
			own := taken[id]
			own.matches, own.lastRound = own.matches+1, match.Round
			taken[id] = own
		}
	}
	return taken
}
