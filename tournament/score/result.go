package score

import (
	"fmt"
	"slices"
	"strings"
)

// Ending says how a match came to its result.
type Ending string

// The ways a match ends.
const (
	Played   Ending = "played"
	Walkover Ending = "walkover" // the loser was absent; with no winner, both were
	Retired  Ending = "retired"  // the loser stopped part-way
)

// Set is one set, or the whole score where the scoring has no sets. Side 1 comes first.
type Set struct {
	Games    [2]int `json:"games"`
	TieBreak *int   `json:"tie_break,omitempty"` // the loser's points in the tie-break, if they were given
	Super    bool   `json:"super,omitempty"`     // a deciding tie-break: Games holds its points
}

func (s Set) String() string {
	text := fmt.Sprintf("%d-%d", s.Games[0], s.Games[1])
	switch {
	case s.Super:
		return "[" + text + "]"
	case s.TieBreak != nil:
		return fmt.Sprintf("%s(%d)", text, *s.TieBreak)
	}
	return text
}

// leader is the side ahead: 1, 2, or 0 when level.
func (s Set) leader() int {
	switch {
	case s.Games[0] > s.Games[1]:
		return 1
	case s.Games[0] < s.Games[1]:
		return 2
	}
	return 0
}

// Tally is what a result adds to one side's row of a table.
type Tally struct {
	SetsWon   int `json:"sets_won,omitempty"`
	SetsLost  int `json:"sets_lost,omitempty"`
	GamesWon  int `json:"games_won,omitempty"`
	GamesLost int `json:"games_lost,omitempty"`
}

// Result is how a match ended.
type Result struct {
	Winner int    `json:"winner"` // 1, 2, or 0 for a draw or two absent sides
	Ending Ending `json:"ending"`
	// Sets is the score to show: what was played, or for a walkover the scoring's widest win.
	Sets []Set `json:"sets,omitempty"`
	// Tallies also counts the games that a retirement gave away.
	Tallies [2]Tally `json:"tallies"`
}

// IsDraw reports a match that was played and ended level.
func (r Result) IsDraw() bool { return r.Winner == 0 && r.Ending == Played }

// String gives the sets alone, such as "7-6(5) 3-6 [10-8]".
func (r Result) String() string {
	words := make([]string, len(r.Sets))
	for i, set := range r.Sets {
		words[i] = set.String()
	}
	return strings.Join(words, " ")
}

// Notation gives the text that Parse reads back as this result, such as "6-3 2-1 ret2" or "wo1".
func (r Result) Notation() string {
	switch {
	case r.Ending == Walkover && r.Winner == 0:
		return "wo12"
	case r.Ending == Walkover:
		return fmt.Sprintf("wo%d", other(r.Winner))
	case r.Ending == Retired:
		return strings.TrimSpace(fmt.Sprintf("%s ret%d", r, other(r.Winner)))
	}
	return r.String()
}

// SplitNotation takes apart what Notation gave: the sets, the ending, and the side that was absent or retired,
// which is 0 if neither was or both were.
func SplitNotation(notation string) (sets string, ending Ending, loser int) {
	sides := map[string]int{"1": 1, "2": 2}
	if absent, found := strings.CutPrefix(notation, "wo"); found {
		return "", Walkover, sides[absent]
	}
	if sets, retired, found := strings.Cut(notation, "ret"); found {
		return strings.TrimSpace(sets), Retired, sides[retired]
	}
	return notation, Played, 0
}

// Walkover is the scoring's widest win for side 1 or 2. With winner 0, both sides suffer its widest loss.
func (s Scoring) Walkover(winner int) Result {
	s = s.WithDefaults()
	if winner == 0 {
		loss := s.Walkover(2).Tallies[0]
		return Result{Ending: Walkover, Tallies: [2]Tally{loss, loss}}
	}
	var set Set
	set.Games[winner-1] = map[Kind]int{Points: s.Total, Timed: timedWalkoverGames, WinnerOnly: 1}[s.Kind] + s.Games
	sets := slices.Repeat([]Set{set}, s.setsToWin())
	return Result{Winner: winner, Ending: Walkover, Sets: sets, Tallies: s.tally(sets)}
}

// tally adds up finished sets. A deciding tie-break counts as one set and one game.
func (s Scoring) tally(sets []Set) [2]Tally {
	var setsWon, gamesWon [2]int
	for _, set := range sets {
		if s.Kind.HasSets() {
			setsWon[set.leader()-1]++
		}
		if set.Super {
			gamesWon[set.leader()-1]++
			continue
		}
		gamesWon[0] += set.Games[0]
		gamesWon[1] += set.Games[1]
	}
	return [2]Tally{
		{setsWon[0], setsWon[1], gamesWon[0], gamesWon[1]},
		{setsWon[1], setsWon[0], gamesWon[1], gamesWon[0]},
	}
}

func other(side int) int { return 3 - side }
