package director

import (
	"trebol/tournament"
	"trebol/tournament/standings"
)

// CloseCategory freezes a finished category's placings and awards its ranking points. Only names can change until it is reopened.
type CloseCategory struct {
	Category tournament.CategoryID
	Points   tournament.RankingPoints // empty for the usual table
}

func (command CloseCategory) decide(d *decision) error {
	c, err := d.begin(tournament.ClosedCategory, command.Category)
	if err != nil {
		return err
	}
	if !c.Finished() {
		return Refusal{Reason: NotFinished}
	}
	if len(command.Points) == 0 {
		command.Points = tournament.UsualRankingPoints()
	}
	closed := tournament.CategoryClosed{In: in(c), At: d.Now.UTC()}
	for _, placing := range standings.Placings(c) {
		closed.Awards = append(closed.Awards, tournament.Award{Entrant: placing.Entrant, Place: placing.Place, Points: command.Points.For(placing.Place)})
	}
	d.record(closed)
	return CheckRankingPoints(command.Points)
}

// CheckRankingPoints refuses a table whose places do not go up, or whose points are out of range.
func CheckRankingPoints(table tournament.RankingPoints) error {
	const most = 1_000_000
	previous := 0
	for i, band := range table {
		rest := band.UpTo == 0 && i == len(table)-1
		if band.UpTo <= previous && !rest || band.Points < 0 || band.Points > most {
			return Refusal{Reason: BadRankingPoints}
		}
		previous = band.UpTo
	}
	return nil
}

// ReopenCategory lets a closed category change again, and takes back its ranking points.
type ReopenCategory struct{ Category tournament.CategoryID }

func (command ReopenCategory) decide(d *decision) error {
	c, err := d.begin(tournament.ReopenedCategory, command.Category)
	if err != nil {
		return err
	}
	if !c.Closed {
		return Refusal{Reason: NotClosed}
	}
	d.record(tournament.CategoryReopened{In: in(c)})
	return nil
}
