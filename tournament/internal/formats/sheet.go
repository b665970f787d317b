// Package formats draws and pairs each format. It trusts its caller to have checked the rules and the field.
package formats

import (
	"math/rand/v2"
	"slices"

	"trebol/tournament"
)

// Sheet collects new fixtures and numbers them.
type Sheet struct {
	Last     tournament.MatchNumber // the highest number in use
	Fixtures []tournament.Fixture
}

func (s *Sheet) add(fixture tournament.Fixture) tournament.MatchNumber {
	s.Last++
	fixture.Number = s.Last
	s.Fixtures = append(s.Fixtures, fixture)
	return s.Last
}

var bye = tournament.Source{Kind: tournament.FromNobody}

// Named is the source that is these entrants.
func Named(ids ...tournament.EntrantID) tournament.Source {
	return tournament.Source{Kind: tournament.FromEntrants, Entrants: ids}
}

func eachNamed(ids []tournament.EntrantID) []tournament.Source {
	sources := make([]tournament.Source, len(ids))
	for i, id := range ids {
		sources[i] = Named(id)
	}
	return sources
}

func winnerOf(match tournament.MatchNumber) tournament.Source {
	return tournament.Source{Kind: tournament.FromWinner, Match: match}
}

// LoserOf is the source that is a match's loser.
func LoserOf(match tournament.MatchNumber) tournament.Source {
	return tournament.Source{Kind: tournament.FromLoser, Match: match}
}

// Shuffled gives a copy in random order.
func Shuffled[Item any](items []Item, random *rand.Rand) []Item {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// Draw makes the groups and matches of a format that is drawn whole at the start, from entrants in seed order.
func (s *Sheet) Draw(rules tournament.Rules, setup tournament.Setup, ids []tournament.EntrantID) []tournament.Group {
	switch rules.Format {
	case tournament.Single:
		s.single(rules, seeded(eachNamed(ids)))
	case tournament.Double, tournament.Triple:
		s.withLives(rules, seeded(eachNamed(ids)))
	case tournament.League:
		groups := []tournament.Group{{Entrants: ids}}
		s.roundRobins(tournament.LeagueStage, groups, rules.Legs)
		return groups
	default:
		groups := Deal(ids, setup.Groups)
		s.roundRobins(tournament.GroupStage, groups, rules.Legs)
		s.SecondStage(rules, setup, groups)
		return groups
	}
	return nil
}
