package standings

import (
	"maps"
	"math"
	"slices"

	"trebol/tournament"
	"trebol/tournament/score"
)

// roundsTable ranks a format played by rounds. A removed entrant has no row, but the rounds they played stand.
func roundsTable(c *tournament.Category) Table {
	rows := newRows(c, c.SeedOrder())
	for _, match := range c.Matches {
		switch match.Status {
		case tournament.Done:
			rows.add(match.Sides(), match.Result, c.Rules.Points)
		case tournament.Bye:
			rows.add([2]tournament.Side{match.Winner()}, new(c.Rules.Scoring.Walkover(1)), c.Rules.Points)
		default:
		}
	}
	criteria := []criterion{highest("", (*Row).GamesPerMatch), byGameDifference, byWins}
	switch c.Rules.Format {
	case tournament.Swiss:
		rows.weighOpponents(c)
		criteria = slices.Concat([]criterion{
			byPoints,
			highest(Buchholz, func(r *Row) int { return r.Buchholz }),
			highest(SonnebornBerger, func(r *Row) float64 { return r.SonnebornBerger }),
		}, tieBreaks(c.Rules))
	case tournament.King:
		rows.climb(c)
		criteria = []criterion{highest("", func(r *Row) int { return -r.rung }), byWins, byGameDifference}
	default:
	}
	maps.DeleteFunc(rows, func(id tournament.EntrantID, _ *Row) bool { return removed(c, id) })
	table := Table{Stage: c.Rules.Format.MainStage(), Complete: c.Finished(), hasSets: c.Rules.Scoring.Kind.HasSets()}
	table.rank(rows, criteria)
	return table
}

// weighOpponents works out the Swiss tie-breaks. A round that an entrant did not play, for a bye,
// a walkover or an absence, counts as one against an opponent with the entrant's own points.
func (rows rowsByEntrant) weighOpponents(c *tournament.Category) {
	toPlay := map[tournament.EntrantID]int{}
	for _, match := range c.Select((*tournament.Match).Pending) {
		for _, id := range match.Entrants() {
			toPlay[id]++
		}
	}
	for id, row := range rows {
		row.Buchholz = row.Points * (c.PairedRounds() - row.Played - toPlay[id])
		for _, g := range row.games {
			strength := row.Points
			if g.result.Ending != score.Walkover {
				strength = rows[g.opponent].Points
			}
			row.Buchholz += strength
			if g.result.Winner == g.side {
				row.SonnebornBerger += float64(strength)
			} else if g.result.IsDraw() {
				row.SonnebornBerger += float64(strength) / 2
			}
		}
	}
}

// climb puts each entrant on the rung that the last complete round left them, with the queue below all courts.
func (rows rowsByEntrant) climb(c *tournament.Category) {
	for _, row := range rows {
		row.rung = math.MaxInt
	}
	for _, round := range slices.Backward(c.Rounds(tournament.KingStage)) {
		if slices.ContainsFunc(round, (*tournament.Match).Pending) {
			continue
		}
		for _, match := range round {
			for _, id := range match.Entrants() {
				rows[id].Court, rows[id].rung = match.Court, 2*match.Court
				if slices.Contains(match.Winner(), id) {
					rows[id].rung--
				}
			}
		}
		return
	}
}
