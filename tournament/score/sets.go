package score

import "slices"

// setRule says when one set, or one deciding tie-break, is over.
type setRule struct {
	target     int
	tieBreakAt int
	super      bool
}

// rule gives the rule of the set that follows those already won by each side.
func (s Scoring) rule(won [2]int) setRule {
	if s.Kind == SetsSuper && won[0]+won[1] == s.BestOf-1 {
		return setRule{target: superTieBreakPoints, tieBreakAt: highestNumber, super: true}
	}
	return setRule{target: s.Games, tieBreakAt: s.TieBreakAt}
}

// underWay reports a score that play passes through.
func (r setRule) underWay(games [2]int) bool {
	high, low := max(games[0], games[1]), min(games[0], games[1])
	return high < r.target || high-low <= 1 && high <= r.tieBreakAt
}

// over reports a score that a set ends on: it is not under way, but was one game earlier.
func (r setRule) over(games [2]int) bool {
	high, low := max(games[0], games[1]), min(games[0], games[1])
	return high > low && !r.underWay(games) && r.underWay([2]int{high - 1, low})
}

func (s Scoring) readSets(words []word, retired int) (Result, error) {
	var sets []Set
	var won [2]int
	for i, w := range words {
		if max(won[0], won[1]) == s.setsToWin() {
			return Result{}, Error{Problem: ExtraSet, Text: w.text}
		}
		rule := s.rule(won)
		set, err := s.readSet(w, rule, retired != 0 && i == len(words)-1)
		if err != nil {
			return Result{}, err
		}
		if sets = append(sets, set); rule.over(set.Games) {
			won[set.leader()-1]++
		}
	}
	winner := slices.Index(won[:], s.setsToWin()) + 1
	switch {
	case winner != 0 && retired != 0:
		return Result{}, Error{Problem: RetiredAfterEnd}
	case retired != 0:
		return Result{Winner: other(retired), Ending: Retired, Sets: sets, Tallies: s.tally(s.playOut(sets, won, other(retired)))}, nil
	case winner == 0:
		return Result{}, Error{Problem: MissingSet, Number: s.setsToWin()}
	}
	return Result{Winner: winner, Ending: Played, Sets: sets, Tallies: s.tally(sets)}, nil
}

func (s Scoring) readSet(w word, rule setRule, mayBeUnfinished bool) (Set, error) {
	games, ok := w.games(rule)
	set := Set{Games: games, Super: rule.super}
	accepted := rule.over(games) || mayBeUnfinished && rule.underWay(games)
	switch {
	case !ok:
		return Set{}, Error{Problem: Unreadable, Text: w.text, Example: s.Example()}
	case w.bracketed && !rule.super:
		return Set{}, Error{Problem: NoSuperBreak, Text: w.text}
	case !accepted && rule.super:
		return Set{}, Error{Problem: BadSuperBreak, Text: w.text, Number: rule.target}
	case !accepted && rule.underWay(games):
		return Set{}, Error{Problem: UnfinishedSet, Text: set.String(), Number: rule.target}
	case !accepted:
		return Set{}, Error{Problem: ImpossibleSet, Text: set.String(), Number: rule.target}
	case len(w.tieBreak) == 0:
		return set, nil
	}
	points, ok := w.tieBreakLoser()
	if !ok || !rule.over(games) || min(games[0], games[1]) != rule.tieBreakAt {
		example := Set{Games: [2]int{s.TieBreakAt + 1, s.TieBreakAt}, TieBreak: new(5)}
		return Set{}, Error{Problem: BadTieBreak, Text: w.text, Example: example.String()}
	}
	set.TieBreak = &points
	return set, nil
}

// games gives the word's two numbers. Run-together digits are cut where they make a finished set, as in "108".
func (w word) games(rule setRule) (games [2]int, ok bool) {
	if w.second != "" {
		return [2]int{number(w.first), number(w.second)}, true
	}
	for cut := 1; cut < len(w.first); cut++ {
		left, right := w.first[:cut], w.first[cut:]
		if len(left) > 1 && left[0] == '0' || len(right) > 1 && right[0] == '0' {
			continue
		}
		reading := [2]int{number(left), number(right)}
		if rule.over(reading) {
			return reading, true
		}
		if !ok || rule.underWay(reading) {
			games, ok = reading, true
		}
	}
	return games, ok
}

// tieBreakLoser gives the loser's points from "(5)" or "(7-5)".
func (w word) tieBreakLoser() (int, bool) {
	first, last := number(w.tieBreak[0]), number(w.tieBreak[len(w.tieBreak)-1])
	return min(first, last), len(w.tieBreak) == 1 || first != last
}

// playOut gives every game that remains after a retirement to the winner.
func (s Scoring) playOut(played []Set, won [2]int, winner int) []Set {
	sets := slices.Clone(played)
	for won[winner-1] < s.setsToWin() {
		rule, current := s.rule(won), won[0]+won[1]
		if current == len(sets) {
			sets = append(sets, Set{Super: rule.super})
		}
		for rule.underWay(sets[current].Games) {
			sets[current].Games[winner-1]++
		}
		won[winner-1]++
	}
	return sets
}
