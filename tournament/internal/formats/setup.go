package formats

import (
	"cmp"
	"math/bits"

	"trebol/tournament"
)

// MostRounds is the limit on the rounds of a format played by rounds.
const MostRounds = 128

// Setup settles the values that rules leave automatic, for a field of n.
func Setup(rules tournament.Rules, n int) tournament.Setup {
	switch {
	case rules.Format.HasGroups():
		return groupSetup(rules, n)
	case rules.Format.ByRounds():
		return tournament.Setup{Rounds: cmp.Or(rules.Rounds, automaticRounds(rules, n))}
	}
	return tournament.Setup{}
}

func groupSetup(rules tournament.Rules, n int) tournament.Setup {
	groups, top := 2, 2
	switch {
	case n >= 32:
		groups, top = 8, 4
	case n >= 24:
		groups = 8
	case n >= 16:
		groups, top = 4, 4
	case n >= 12:
		groups = 4
	}
	if rules.Format == tournament.GroupsLeague {
		return tournament.Setup{Groups: cmp.Or(rules.Groups, min(groups, 4)), Top: cmp.Or(rules.Top, 2)}
	}
	if rules.Groups != 0 && rules.Groups != groups || rules.BestNext != 0 {
		top = 2
	}
	return tournament.Setup{Groups: cmp.Or(rules.Groups, groups), Top: cmp.Or(rules.Top, top), BestNext: rules.BestNext}
}

func automaticRounds(rules tournament.Rules, n int) int {
	const usualSocialRounds = 7
	usual, most := usualSocialRounds, MostRounds
	switch rules.Format {
	case tournament.Swiss:
		return bits.Len(uint(n - 1))
	case tournament.Americano:
		if usual = n; n%4 == 0 {
			usual = n - 1
		}
		// Time to spare is no reason to go on once everyone has partnered everyone.
		perRound := 4 * Courts(rules, n)
		most = min(most, max(usual, (n*(n-1)+perRound-1)/perRound))
	default:
	}
	if rules.TimeLimit == 0 {
		return usual
	}
	return min(max(rules.TimeLimit/rules.Minutes, 1), most)
}

// PerMatch is how many entrants a match of the format takes.
func PerMatch(format tournament.Format) int {
	if format.Individual() {
		return 4
	}
	return 2
}

// Courts is how many matches a round has when n are present. Only the social formats rest people for want of courts.
func Courts(rules tournament.Rules, n int) int {
	courts := n / PerMatch(rules.Format)
	if rules.Format.Social() && rules.Courts > 0 {
		return min(courts, rules.Courts)
	}
	return courts
}
