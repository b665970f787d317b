package library

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

// spot is what a file's name says: the decision, and the action taken there.
type spot struct {
	title string
	// key tells apart decisions whose titles are alike.
	key      string
	position string
	line     ranges.Line
	play     ranges.Play
	// earlier names the file of the hero's own previous action, unless this decision isFirst.
	earlier string
	isFirst bool
}

func (a actionFile) spot(players int) (spot, bool) {
	if a.isNumbered() {
		return numberedSpot(strings.Split(a.name, "."), players)
	}
	return namedSpot(a.name)
}

var (
	nameWord   = regexp.MustCompile(`(?i)all[ _-]in|\d[ _-]bet|\d+(?:\.\d+)? ?bb|[^\s_-]+`)
	sizeWord   = regexp.MustCompile(`(?i)^\d+(?:\.\d+)? ?bb$`)
	fillerWord = regexp.MustCompile(`(?i)^(?:range|rango|to|a)$`)
)

// namedSpot takes the action out of a name such as "BB_vs_BTN_open_call" or "BB 3bet 11bb vs BTN". The
// action is the last one named before "vs", or failing that the last of all. The rest is the title.
func namedSpot(name string) (spot, bool) {
	words := nameWord.FindAllString(name, -1)
	at := -1
	for i, word := range words {
		if _, named := rangefile.PlayNamed(word); named {
			at = i
		} else if strings.EqualFold(word, "vs") && at >= 0 {
			break
		}
	}
	if at < 0 {
		return spot{}, false
	}
	start, end := at, at+1
	if start > 0 && strings.EqualFold(words[start-1], "marginal") {
		start--
	}
	for end < len(words) && (sizeWord.MatchString(words[end]) || fillerWord.MatchString(words[end])) {
		end++
	}
	play, _ := rangefile.PlayNamed(strings.Join(words[start:end], " "))
	return spot{title: strings.Join(slices.Delete(words, start, end), " "), play: play}, true
}

// fullRing lists the seats in the order of the first round. A smaller table has the last of them.
var fullRing = []string{"UTG", "UTG1", "UTG2", "LJ", "HJ", "CO", "BTN", "SB", "BB"}

func firstSeat(words []string) string {
	for _, word := range words {
		if seat := strings.ToUpper(word); slices.Contains(fullRing, seat) || seat == "MP" || seat == "EP" {
			return seat
		}
	}
	return ""
}

// MonkerSolver names a file by the codes of the actions that lead to it, its own last: "0.40075.1.rng".
const (
	foldCode     = "0"
	callCode     = "1"
	potCode      = "2"
	allInCode    = "3"
	minRaiseCode = "5"
	// percentOfPot plus a percentage is the code of a raise by that share of the pot.
	percentOfPot = 40000
)

var numberedName = regexp.MustCompile(`^\d{1,5}(?:\.\d{1,5})*$`)

func (a actionFile) isNumbered() bool {
	return numberedName.MatchString(a.name) && strings.HasSuffix(strings.ToLower(a.path), ".rng")
}

// playersIn finds the table's size from the longest run of folds, which ends at the small blind.
func playersIn(files []actionFile) int {
	const usual = 6
	longest := 0
	for _, file := range files {
		if file.isNumbered() && strings.Trim(file.name, "0.") == "" {
			longest = max(longest, strings.Count(file.name, ".")+1)
		}
	}
	if longest == 0 {
		return usual
	}
	return min(longest+1, len(fullRing))
}

// table replays a preflop betting round, with blinds of a half and one.
type table struct {
	seats []string
	bets  []float64
	out   []bool // folded or all-in
	// lastAt holds, for each seat, how many actions had been taken once it last acted.
	lastAt              []int
	turn, taken         int
	highest, lastRaise  float64
	sizesAreUnknown     bool
	hasNobodyLeftToPlay bool
}

func newTable(players int) *table {
	players = min(max(players, 2), len(fullRing))
	t := &table{
		seats: slices.Clone(fullRing[len(fullRing)-players:]), bets: make([]float64, players), out: make([]bool, players),
		lastAt: make([]int, players), highest: 1, lastRaise: 1,
	}
	if players >= 6 {
		t.seats[0] = "UTG"
	}
	t.bets[players-2], t.bets[players-1] = 0.5, 1
	return t
}

// act makes the move of the seat whose turn it is.
func (t *table) act(code string) ranges.Play {
	play := ranges.Play{Action: ranges.Raise}
	switch code {
	case foldCode:
		play.Action, t.out[t.turn] = ranges.Fold, true
	case callCode:
		play.Action, t.bets[t.turn] = ranges.Call, t.highest
	case allInCode:
		play.Action, t.out[t.turn], t.sizesAreUnknown = ranges.AllIn, true, true
	default:
		play.Size = t.raise(code)
	}
	t.taken++
	t.lastAt[t.turn] = t.taken
	t.hasNobodyLeftToPlay = !slices.Contains(t.out, false)
	for t.turn = (t.turn + 1) % len(t.seats); t.out[t.turn] && !t.hasNobodyLeftToPlay; {
		t.turn = (t.turn + 1) % len(t.seats)
	}
	return play
}

// raise returns the seat's whole bet, or 0 once a size is unknown.
func (t *table) raise(code string) ranges.BigBlinds {
	t.bets[t.turn] = t.highest
	var pot float64
	for _, bet := range t.bets {
		pot += bet
	}
	switch number, _ := strconv.Atoi(code); { // a numbered name holds only digits
	case code == potCode:
		t.lastRaise = pot
	case code == minRaiseCode:
	case number > percentOfPot:
		t.lastRaise = pot * float64(number-percentOfPot) / 100
	default:
		t.sizesAreUnknown = true
	}
	t.highest += t.lastRaise
	t.bets[t.turn] = t.highest
	if t.sizesAreUnknown {
		return 0
	}
	return ranges.BigBlinds(math.Round(100*t.highest) / 100)
}

func numberedSpot(codes []string, players int) (spot, bool) {
	t, before := newTable(players), codes[:len(codes)-1]
	found := spot{key: strings.Join(before, " ")}
	for _, code := range before {
		seat, hasActed := t.seats[t.turn], t.lastAt[t.turn] > 0
		if play := t.act(code); play.Action != ranges.Fold || hasActed {
			found.line = append(found.line, ranges.Step{Seat: seat, Action: play.Action, Size: play.Size})
		}
	}
	if t.hasNobodyLeftToPlay {
		return spot{}, false
	}
	found.position, found.isFirst, found.earlier = t.seats[t.turn], t.lastAt[t.turn] == 0, strings.Join(codes[:t.lastAt[t.turn]], ".")
	found.title = found.position + " first in"
	if len(found.line) > 0 {
		found.title = found.position + " after " + found.line.String()
	}
	found.play = t.act(codes[len(codes)-1])
	return found, true
}
