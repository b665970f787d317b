package trainer

import (
	"slices"
	"strings"

	"trebol/app/internal/search"
	"trebol/engine/ranges"
)

// seat is a player at the moment when the hero has to act.
type seat struct {
	name string
	// action is the last thing done, and empty for a seat that has not acted yet.
	action ranges.Action
	// bet is 0 for nothing, and unsized for a bet whose size the line does not give.
	bet    ranges.BigBlinds
	button bool
	// untold marks a seat that has acted, where the file does not say how.
	untold bool
}

const unsized ranges.BigBlinds = -1

// seating lists the seats clockwise from the hero.
type seating []seat

// actingOrder lists the names that a seat may go by, in the order in which seats act before the flop.
var actingOrder = []string{"UTG", "EP", "UTG+1", "UTG1", "UTG+2", "UTG2", "MP", "MP1", "MP+1", "MP2", "LJ", "HJ", "CO", "BU", "BTN", "SB", "BB"}

// sixMax lists the seats of a full table, each followed by the names that make it unnecessary.
var sixMax = [][]string{{"BB"}, {"SB"}, {"BTN", "BU"}, {"CO"}, {"MP", "HJ"}, {"UTG", "EP", "LJ"}}

// seatPlayers replays a situation's line. Whoever it skips has folded.
func seatPlayers(situation *ranges.Situation) seating {
	line, _ := ranges.ParseLine(situation.Line) // the title still says what an unreadable line would have drawn
	hero := strings.ToUpper(strings.TrimSpace(situation.Position))
	named := []string{hero}
	for _, step := range line {
		named = append(named, step.Seat)
	}
	seats := postBlinds(seatNames(named, isHeadsUp(situation)))

	turn, told := 0, len(line) > 0 || isFirstIn(situation, hero)
	foldUpTo := func(name string) *seat {
		for ; seats[turn].name != name; turn = (turn + 1) % len(seats) {
			if seats[turn].untold = !told; told && seats[turn].action != ranges.AllIn && seats[turn].name != hero && hero != "" {
				seats[turn].action = ranges.Fold
			}
		}
		acting := &seats[turn]
		turn = (turn + 1) % len(seats)
		return acting
	}
	for _, step := range line {
		facing := seats.highestBet()
		foldUpTo(step.Seat).take(step, facing)
	}
	foldUpTo(hero)
	first := (turn + len(seats) - 1) % len(seats)
	return slices.Concat(seats[first:], seats[:first])
}

// isFirstIn guesses whether a situation without a line is an open. Drawing folds before a hero who
// really faces a raise would teach the wrong spot, so any sign of earlier action counts against it.
func isFirstIn(situation *ranges.Situation, hero string) bool {
	calls := slices.ContainsFunc(situation.Sections, func(s ranges.Section) bool { return s.Action == ranges.Call || s.StandsFor == ranges.Call })
	namesRival := slices.ContainsFunc([]string{"vs", "versus", "contra", "3bet", "4bet", "squeeze"}, func(word string) bool {
		return search.Parse(word).Matches(situation.Title)
	})
	return hero != "BB" && (!calls || hero == "SB") && !namesRival && !slices.Contains(situation.NotInRange[:], true)
}

func isHeadsUp(situation *ranges.Situation) bool {
	return slices.ContainsFunc(situation.Tags, func(tag string) bool {
		return slices.Contains([]string{"hu", "heads-up", "heads up", "headsup"}, strings.ToLower(tag))
	})
}

// seatNames completes the seats named to a table, in acting order. Names nobody knows act first.
func seatNames(named []string, headsUp bool) []string {
	var names []string
	for _, name := range named {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	table := sixMax
	if headsUp {
		table = [][]string{{"BB"}, {"SB", "BTN", "BU"}}
	}
	for i, synonyms := range table {
		const alwaysSeated = 3 // the blinds and the button
		taken := slices.ContainsFunc(synonyms, func(name string) bool { return slices.Contains(names, name) })
		if !taken && (i < alwaysSeated || len(names) < len(table)) {
			names = append(names, synonyms[0])
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return slices.Index(actingOrder, a) - slices.Index(actingOrder, b) })
	return names
}

// postBlinds gives the button to the small blind when there are only two.
func postBlinds(names []string) seating {
	seats := make(seating, len(names))
	for i, name := range names {
		seats[i].name = name
	}
	last := len(seats) - 1
	seats[last].bet, seats[last-1].bet, seats[max(last-2, 0)].button = 1, 0.5, true
	return seats
}

func (s *seat) take(step ranges.Step, facing ranges.BigBlinds) {
	s.action = step.Action
	switch {
	case step.Action == ranges.Fold:
	case step.Size > 0:
		s.bet = step.Size
	case step.Action == ranges.Call:
		s.bet = facing
	default:
		s.bet = unsized
	}
}

func (s seating) highestBet() ranges.BigBlinds {
	var highest ranges.BigBlinds
	for _, player := range s {
		if player.bet == unsized {
			return unsized
		}
		highest = max(highest, player.bet)
	}
	return highest
}

// pot returns all the chips on the table, and false if some bet is unsized or untold.
func (s seating) pot() (total ranges.BigBlinds, known bool) {
	for _, player := range s {
		total += player.bet
	}
	return total, s.highestBet() != unsized && !slices.ContainsFunc(s, func(player seat) bool { return player.untold })
}

// canCheck reports whether the hero has nothing to call. It takes a line to say so: without one, a big
// blind may be facing a raise that only the title mentions.
func (s seating) canCheck() bool {
	limped := slices.ContainsFunc(s[1:], func(other seat) bool { return other.action == ranges.Call })
	return limped && s[0].bet > 0 && s[0].bet == s.highestBet()
}
