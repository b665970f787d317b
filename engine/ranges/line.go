package ranges

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Step is one seat's move before the hero's turn.
type Step struct {
	Seat   string
	Action Action
	// Size is the seat's whole bet after the move, or 0 when none is given.
	Size BigBlinds
}

// Line is the action before the hero's turn, written "CO raise 2.2, BTN call, SB all-in 100".
type Line []Step

// LineError reports a step of a line that cannot be read.
type LineError struct{ Step string }

func (e LineError) Error() string { return fmt.Sprintf("%q is not a seat and its action", e.Step) }

// MessageID names the catalogue's wording.
func (LineError) MessageID() string { return "action.unknown_step" }

var (
	stepPattern = regexp.MustCompile(`^(\S+) ([a-z0-9-]+?|all in)s?(?: (?:to )?(\d{1,6}(?:\.\d+)?) ?(?:bb)?)?$`)
	stepWords   = map[Action]string{Fold: "fold", Call: "call", Raise: "raise", AllIn: "all-in"}
	stepActions = map[string]Action{
		"fold": Fold,
		"call": Call, "limp": Call, "check": Call,
		"raise": Raise, "open": Raise, "3bet": Raise, "3-bet": Raise, "4bet": Raise, "4-bet": Raise,
		"5bet": Raise, "5-bet": Raise, "squeeze": Raise,
		"all-in": AllIn, "all in": AllIn, "allin": AllIn, "shove": AllIn, "push": AllIn, "jam": AllIn,
	}
)

// ParseLine reads a situation's line. Blank text is the empty line: everyone has folded to the hero.
func ParseLine(text string) (Line, error) {
	var line Line
	for step := range strings.SplitSeq(text, ",") {
		step = strings.Join(strings.Fields(step), " ")
		if step == "" {
			continue
		}
		parts := stepPattern.FindStringSubmatch(strings.ToLower(step))
		if parts == nil || stepActions[parts[2]] == "" {
			return nil, LineError{Step: step}
		}
		size, _ := strconv.ParseFloat(parts[3], 64) // the pattern admits a number or nothing, which is 0
		line = append(line, Step{Seat: strings.ToUpper(parts[1]), Action: stepActions[parts[2]], Size: BigBlinds(size)})
	}
	return line, nil
}

// String writes the line in the form that ParseLine reads.
func (l Line) String() string {
	steps := make([]string, len(l))
	for i, step := range l {
		steps[i] = step.Seat + " " + stepWords[step.Action]
		if step.Size > 0 {
			steps[i] += " " + strconv.FormatFloat(float64(step.Size), 'f', -1, 64)
		}
	}
	return strings.Join(steps, ", ")
}
