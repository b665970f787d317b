package formats

import (
	"trebol/tournament"
	"trebol/tournament/standings"
)

// Deal deals entrants in seed order into groups in a snake. An incomplete last row fills from group A.
func Deal(ids []tournament.EntrantID, count int) []tournament.Group {
	groups := make([]tournament.Group, count)
	for i, id := range ids {
		row, column := i/count, i%count
		if complete := (row+1)*count <= len(ids); complete && row%2 == 1 {
			column = count - 1 - column
		}
		groups[column].Name = groupName(column)
		groups[column].Entrants = append(groups[column].Entrants, id)
	}
	return groups
}

// groupName runs A to Z, then AA, AB and so on.
func groupName(index int) string {
	const letters = 26
	name := string(rune('A' + index%letters))
	if index >= letters {
		return groupName(index/letters-1) + name
	}
	return name
}

// SecondStage draws what follows the groups, with empty places.
func (s *Sheet) SecondStage(rules tournament.Rules, setup tournament.Setup, groups []tournament.Group) {
	var places []standings.Finisher
	for place := 1; len(places) == 0 || places[len(places)-1].Place == place-1; place++ {
		for _, group := range groups {
			if place <= len(group.Entrants) {
				places = append(places, standings.Finisher{Group: group.Name, Place: place})
			}
		}
	}
	cut := setup.Groups*setup.Top + setup.BestNext
	through, rest := places[:cut], places[cut:]
	if rules.Format == tournament.GroupsLeague {
		carried := func(a, b tournament.Source) bool { return rules.CarryOver && a.Group == b.Group }
		s.addByRound(allPlayAll(tournament.Fixture{Stage: tournament.FinalLeagueStage}, placeSources(through, true), 1, carried))
		return
	}
	s.single(rules, knockoutLines(through, setup))
	if rules.Silver && len(rest) >= 2 {
		s.bracket(tournament.SilverStage).finish(seeded(placeSources(rest, false)))
	}
}

func placeSources(places []standings.Finisher, withGroup bool) []tournament.Source {
	sources := make([]tournament.Source, len(places))
	for i, place := range places {
		sources[i] = tournament.Source{Kind: tournament.FromPlace, Place: place.Place}
		if withGroup {
			sources[i].Group = place.Group
		}
	}
	return sources
}

// knockoutLines leaves each line's group for merit to decide on classifying, except with
// one group, and with the top two of two or four groups, who cross over as is customary.
func knockoutLines(through []standings.Finisher, setup tournament.Setup) []tournament.Source {
	if crossOver := setup.Top == 2 && setup.BestNext == 0 && (setup.Groups == 2 || setup.Groups == 4); !crossOver {
		return seeded(placeSources(through, setup.Groups == 1))
	}
	// 1A-2B and 1C-2D in the top half, 1B-2A and 1D-2C in the bottom.
	var lines []standings.Finisher
	for half := range 2 {
		for group := half; group < setup.Groups; group += 2 {
			lines = append(lines, through[group], through[setup.Groups+(group^1)])
		}
	}
	return placeSources(lines, true)
}

// Classify fills the places of the second stage from the tables as they stand, and lists who goes through.
func Classify(c *tournament.Category) (changes []tournament.SourceChange, qualified []tournament.EntrantID) {
	through, rest := standings.Qualifiers(c)
	byPlace := map[standings.Finisher]tournament.Side{}
	for _, finisher := range through {
		byPlace[standings.Finisher{Group: finisher.Group, Place: finisher.Place}] = tournament.Side{finisher.Entrant}
		qualified = append(qualified, finisher.Entrant)
	}
	for _, stage := range c.Stages() {
		matches := c.Select(func(m *tournament.Match) bool { return m.Stage == stage && m.Sources[0].Kind == tournament.FromPlace })
		var byLine []tournament.Side
		if stage == tournament.SilverStage {
			byLine = byMerit(rest, 2*len(matches))
		} else if len(matches) > 0 && matches[0].Sources[0].Group == "" {
			byLine = byMerit(through, 2*len(matches))
		}
		for i, match := range matches {
			sources := match.Sources
			for side, source := range sources {
				if sources[side].Entrants = byPlace[standings.Finisher{Group: source.Group, Place: source.Place}]; byLine != nil {
					sources[side].Entrants = byLine[2*i+side]
				}
			}
			changes = append(changes, tournament.SourceChange{Match: match.Number, Sources: sources})
		}
	}
	return changes, qualified
}

// byMerit seats finishers on the lines of a bracket, which withdrawals may have left too large for them.
func byMerit(finishers []standings.Finisher, size int) []tournament.Side {
	seats := newSeating(finishers, size)
	seats.separate()
	sides := make([]tournament.Side, size)
	for seed, finisher := range seats.bySeed {
		sides[seats.lineOf[seed]] = tournament.Side{finisher.Entrant}
	}
	return sides
}
