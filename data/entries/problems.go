package entries

import "fmt"

// UnreadableError reports a file that is neither text nor an xlsx workbook.
type UnreadableError struct{}

func (UnreadableError) Error() string { return "not a text, CSV or xlsx file" }

// MessageID names the catalogue's wording.
func (UnreadableError) MessageID() string { return "entries.unreadable" }

// TooLongError reports a list beyond the limits that it states.
type TooLongError struct{ Rows, Megabytes int }

func (e TooLongError) Error() string {
	return fmt.Sprintf("an entry list holds at most %d rows and %d MB", e.Rows, e.Megabytes)
}

// MessageID names the catalogue's wording.
func (TooLongError) MessageID() string { return "entries.too_long" }

// Reason says what is doubtful about a line.
type Reason string

// A line with one of these reasons is left out.
const (
	Heading     Reason = "heading"
	NoName      Reason = "no_name"
	NoPartner   Reason = "no_partner"
	TooMany     Reason = "too_many"
	StruckOut   Reason = "struck_out"
	WaitingList Reason = "waiting_list"
	Repeated    Reason = "repeated"
)

// A line with one of these reasons is entered, but deserves a look.
const (
	GuessedSplit  Reason = "guessed_split"
	SplitUp       Reason = "split_up"
	KeptWhole     Reason = "kept_whole"
	SamePerson    Reason = "same_person"
	MaybeSurnames Reason = "maybe_surnames"
	BadSeed       Reason = "bad_seed"
	SameSeed      Reason = "same_seed"
)

// Doubt is a line that was left out, or entered on a guess.
type Doubt struct {
	Sheet   string
	Line    int
	Text    string
	Reason  Reason
	LeftOut bool
}

// MessageID names the catalogue's wording.
func (d Doubt) MessageID() string { return "entries.doubt_" + string(d.Reason) }
