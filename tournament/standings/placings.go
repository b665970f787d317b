package standings

import (
	"cmp"
	"slices"

	"trebol/tournament"
)

// Placing is an entrant's final place. Shared places run 5, 5, 7, 7.
type Placing struct {
	Place   int
	Entrant tournament.EntrantID
}

// Placings gives the final places, best first, once the category is finished.
// Nobody is first when both finalists were absent.
func Placings(c *tournament.Category) []Placing {
	if c.Closed {
		frozen := make([]Placing, len(c.Awards))
		for i, award := range c.Awards {
			frozen[i] = Placing{award.Place, award.Entrant}
		}
		return frozen
	}
	if !c.Finished() {
		return nil
	}
	runs := tableRuns(Tables(c))
	followBrackets(c, runs)
	ids := slices.DeleteFunc(c.SeedOrder(), func(id tournament.EntrantID) bool { return runs[id] == run{} })
	slices.SortStableFunc(ids, func(a, b tournament.EntrantID) int { return runs[b].compare(runs[a]) })
	placings := make([]Placing, len(ids))
	for i, id := range ids {
		placings[i] = Placing{Place: i + 1, Entrant: id}
		if i > 0 && runs[id] == runs[ids[i-1]] {
			placings[i].Place = placings[i-1].Place
		} else if i == 0 && decidingMatch(c) != nil && len(decidingMatch(c).Winner()) == 0 {
			placings[i].Place = 2
		}
	}
	return placings
}

// Champion gives the winner. In a bracket that is known after the final, even if other matches remain.
func Champion(c *tournament.Category) (tournament.EntrantID, bool) {
	if final := decidingMatch(c); final != nil {
		if winner := final.Winner(); len(winner) > 0 {
			return winner[0], true
		}
	} else if placings := Placings(c); len(placings) > 0 {
		return placings[0].Entrant, true
	}
	return 0, false
}

// decidingMatch is the end of the main bracket, if there is one. When not needed, it passes the winner on.
func decidingMatch(c *tournament.Category) *tournament.Match {
	for _, match := range slices.Backward(c.Matches) {
		if match.Stage == tournament.KnockoutStage || match.Stage == tournament.FinalStage {
			return match
		}
	}
	return nil
}

// run is how far an entrant got. A higher one places better, and the zero run has no place.
type run struct{ stage, step int }

func (r run) compare(other run) int { return cmp.Or(r.stage-other.stage, r.step-other.step) }

func stageRank(stage tournament.Stage) int {
	return 2 + slices.Index([]tournament.Stage{
		tournament.SilverStage, tournament.FinalLeagueStage, tournament.KnockoutStage, tournament.UpperStage,
		tournament.LowerStage, tournament.LastChanceStage, tournament.PlayOffStage, tournament.FinalStage,
	}, stage)
}

func tableRuns(tables []Table) map[tournament.EntrantID]run {
	runs := map[tournament.EntrantID]run{}
	for _, table := range tables {
		for _, row := range table.Rows {
			runs[row.Entrant] = run{stageRank(table.Stage), -row.Place}
		}
	}
	return runs
}

// followBrackets sets each entrant's run by their last match. A round is four steps, which leaves room
// between the semi-finals and the final for third place, and above each final for its winner.
func followBrackets(c *tournament.Category, runs map[tournament.EntrantID]run) {
	const stepsInRound = 4
	for _, match := range c.Matches {
		if !match.Stage.Bracket() || match.Stage == tournament.ConsolationStage || match.Status == tournament.Void {
			continue
		}
		for _, id := range match.Entrants() {
			won := slices.Contains(match.Winner(), id)
			if match.Stage == tournament.ThirdPlaceStage {
				runs[id] = run{runs[id].stage, runs[id].step + 1 + oneIf(won)}
				continue
			}
			exit := exitOf(c, match, won)
			runs[id] = run{stageRank(exit.Stage), stepsInRound*exit.Round + oneIf(won)}
		}
	}
}

// exitOf places two absent sides, who do not drop to the next bracket, in the round they would have dropped to.
func exitOf(c *tournament.Category, match *tournament.Match, won bool) *tournament.Match {
	for !won && match.LoserTo != 0 && (match.Stage == tournament.UpperStage || match.Stage == tournament.LowerStage) {
		match = c.Match(match.LoserTo)
	}
	return match
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
