package desk

import (
	"strconv"
	"time"

	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
)

func entrantCount(words text.Translator, count int, pairs bool) string {
	if pairs {
		return words.Count("desk.pair_count", count)
	}
	return words.Count("desk.entrant_count", count)
}

func matchCount(words text.Translator, plan director.Plan) string {
	if plan.MostMatches > plan.Matches {
		return words.With("desk.match_range", text.Args{"Fewest": strconv.Itoa(plan.Matches), "Most": strconv.Itoa(plan.MostMatches)})
	}
	return words.Count("desk.match_count", plan.Matches)
}

func lengthOf(words text.Translator, length time.Duration) string {
	hours, minutes := int(length.Hours()), int(length.Minutes())%60
	args := text.Args{"Hours": strconv.Itoa(hours), "Minutes": strconv.Itoa(minutes)}
	switch {
	case hours == 0:
		return words.With("desk.minutes", args)
	case minutes == 0:
		return words.With("desk.hours", args)
	}
	return words.With("desk.hours_minutes", args)
}

// absenceOf says why an entrant is not to be paired next, if they are not.
func absenceOf(words text.Translator, c *tournament.Category, entrant tournament.Entrant) string {
	if entrant.Withdrawn() {
		return words.Text("desk.withdrawn")
	}
	for _, absence := range entrant.Absences {
		switch {
		case absence.To == 0:
			return words.Count("desk.left_from", absence.From)
		case absence.To >= c.CurrentRound() && !c.Finished():
			return words.Count("desk.back_in", absence.To+1)
		}
	}
	return ""
}
