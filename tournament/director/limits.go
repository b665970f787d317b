package director

import (
	"slices"

	"trebol/tournament"
	"trebol/tournament/internal/formats"
)

const (
	mostEntrants   = 1024
	mostInGroup    = 128
	mostInMixer    = 64
	mostGroups     = 64
	fewestInGroups = 6
	mostCourts     = 512
	mostMinutes    = 24 * 60
	mostPoints     = 1000
)

// CheckRules refuses options that no field could be played by. The rules must have their defaults filled in.
func CheckRules(rules tournament.Rules) error {
	outside := func(value, lowest, highest int) bool { return value < lowest || value > highest }
	points := rules.Points
	switch {
	case !slices.Contains(tournament.Formats(), rules.Format):
		return Refusal{Reason: UnknownFormat, Name: string(rules.Format)}
	case outside(rules.Legs, 1, 2):
		return Refusal{Reason: BadLegs}
	case outside(rules.Rounds, 0, formats.MostRounds):
		return Refusal{Reason: BadRounds, Limit: formats.MostRounds}
	case outside(rules.Courts, 0, mostCourts):
		return Refusal{Reason: BadCourts, Limit: mostCourts}
	case outside(rules.Minutes, 1, mostMinutes):
		return Refusal{Reason: BadMinutes, Limit: mostMinutes}
	case rules.TimeLimit < 0:
		return Refusal{Reason: BadTimeLimit}
	case outside(points.Loss, -mostPoints, points.Win-1), outside(points.Draw, points.Loss, points.Win), points.Win > mostPoints:
		return Refusal{Reason: BadPoints, Limit: mostPoints}
	}
	for _, own := range rules.Phases {
		if outside(own.Minutes, 0, mostMinutes) {
			return Refusal{Reason: BadMinutes, Limit: mostMinutes}
		}
		if err := own.Scoring.Check(); err != nil {
			return err
		}
	}
	return rules.Scoring.Check()
}

func checkMost(format tournament.Format, entrants int) error {
	most := mostEntrants
	switch format {
	case tournament.League:
		most = mostInGroup
	case tournament.Americano:
		most = mostInMixer
	default:
	}
	if entrants > most {
		return Refusal{Reason: TooMany, Format: format, Count: entrants, Limit: most}
	}
	return nil
}

// setupFor settles the rules' automatic values for a field, or says why that field cannot be drawn by them.
func setupFor(rules tournament.Rules, entrants int) (tournament.Setup, error) {
	fewest := formats.PerMatch(rules.Format)
	if rules.Format.HasGroups() {
		fewest = fewestInGroups
	}
	if entrants < fewest {
		return tournament.Setup{}, Refusal{Reason: TooFew, Format: rules.Format, Count: entrants, Limit: fewest}
	}
	if err := checkMost(rules.Format, entrants); err != nil {
		return tournament.Setup{}, err
	}
	setup := formats.Setup(rules, entrants)
	if !rules.Format.HasGroups() {
		return setup, nil
	}
	fewestGroups, most := 1, min(entrants/2, mostGroups)
	if rules.Format == tournament.GroupsLeague {
		fewestGroups = 2
	}
	if setup.Groups < fewestGroups || setup.Groups > most {
		return setup, Refusal{Reason: BadGroups, Count: fewestGroups, Limit: most}
	}
	return setup, checkGroups(rules.Format, setup, dealt(entrants, setup.Groups))
}

// dealt gives the groups of a field whose entrants are numbered by seed.
func dealt(entrants, groups int) []tournament.Group { return formats.Deal(numbered(entrants), groups) }

func numbered(entrants int) []tournament.EntrantID {
	ids := make([]tournament.EntrantID, entrants)
	for i := range ids {
		ids[i] = tournament.EntrantID(i + 1)
	}
	return ids
}

func groupSizes(groups []tournament.Group) []int {
	sizes := make([]int, len(groups))
	for i, group := range groups {
		sizes[i] = len(group.Entrants)
	}
	return sizes
}

func checkGroups(format tournament.Format, setup tournament.Setup, groups []tournament.Group) error {
	sizes := groupSizes(groups)
	withNext := len(slices.DeleteFunc(slices.Clone(sizes), func(size int) bool { return size <= setup.Top }))
	mostNext, through := min(withNext, setup.Groups-1), setup.Groups*setup.Top+setup.BestNext
	switch {
	case slices.Max(sizes) > mostInGroup:
		return Refusal{Reason: TooManyInGroup, Count: slices.Max(sizes), Limit: mostInGroup}
	case setup.Top < 1 || setup.Top > slices.Min(sizes):
		return Refusal{Reason: BadTop, Limit: slices.Min(sizes)}
	case setup.BestNext < 0 || setup.BestNext > mostNext:
		return Refusal{Reason: BadBestNext, Limit: mostNext}
	case through < 2:
		return Refusal{Reason: TooFewThrough}
	case format == tournament.GroupsLeague && through > mostInGroup:
		return Refusal{Reason: TooManyInGroup, Count: through, Limit: mostInGroup}
	}
	return nil
}
