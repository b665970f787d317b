package rangefile

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Kind says what is wrong.
type Kind string

// Errors: the meaning is unknown or impossible.
const (
	NoFrontmatter       Kind = "no_frontmatter"
	ManySituations      Kind = "many_situations"
	UnclosedFrontmatter Kind = "unclosed_frontmatter"
	BadYAML             Kind = "bad_yaml"
	MissingKey          Kind = "missing_key"
	RepeatedKey         Kind = "repeated_key"
	BadValue            Kind = "bad_value"
	BadBenchmark        Kind = "bad_benchmark"
	RepeatedID          Kind = "repeated_id"
	UnknownHand         Kind = "unknown_hand"
	BadFrequency        Kind = "bad_frequency"
	DecimalComma        Kind = "decimal_comma"
	ConflictingHand     Kind = "conflicting_hand"
	SumAboveOne         Kind = "sum_above_one"
	PlayedOutOfRange    Kind = "played_out_of_range"
	NoAction            Kind = "no_action"
	UnclosedBlock       Kind = "unclosed_block"
	OutsideBlock        Kind = "outside_block"
	TooMuch             Kind = "too_much"
)

// Warnings: the meaning is plain, and saving mends the file, but for UnreadableLine and UnreadHands.
const (
	KeySpelling     Kind = "key_spelling"
	QuotedBenchmark Kind = "quoted_benchmark"
	NotAList        Kind = "not_a_list"
	UnreadableLine  Kind = "unreadable_line"
	Spacing         Kind = "spacing"
	StrayComma      Kind = "stray_comma"
	HandSpelling    Kind = "hand_spelling"
	Shorthand       Kind = "shorthand"
	Percentage      Kind = "percentage"
	NoFrequency     Kind = "no_frequency"
	RepeatedHand    Kind = "repeated_hand"
	NotBold         Kind = "not_bold"
	SeveralBlocks   Kind = "several_blocks"
	UnclearHeading  Kind = "unclear_heading"
	UnreadHands     Kind = "unread_hands"
	FoldGap         Kind = "fold_gap"
	// Scaled and Renamed report what importing a collection had to change.
	Scaled  Kind = "scaled"
	Renamed Kind = "renamed"
)

var warnings = []Kind{
	KeySpelling, QuotedBenchmark, NotAList, UnreadableLine, Spacing, StrayComma, HandSpelling, Shorthand,
	Percentage, NoFrequency, RepeatedHand, NotBold, SeveralBlocks, UnclearHeading, UnreadHands, FoldGap, Scaled, Renamed,
}

// isLegible reports whether an error is about something absent, which rewriting the file cannot lose.
func (k Kind) isLegible() bool { return k == NoFrontmatter || k == MissingKey || k == RepeatedID }

// Problem is an error or a warning at one place in a file.
type Problem struct {
	Kind Kind
	// Line and Column count from 1, the column in characters.
	Line, Column int
	// Text is what is wrong: a hand, a key or a heading.
	Text string
	// Detail is what the wording of the kind sets beside Text, most often the right form.
	Detail string

	offset int
	edits  []edit
}

// edit replaces a stretch of the text.
type edit struct {
	span
	text string
}

// MessageID names the catalogue's wording, which says what is wrong and how to mend it.
func (p Problem) MessageID() string { return "problem." + string(p.Kind) }

// IsError tells errors from warnings.
func (p Problem) IsError() bool { return !slices.Contains(warnings, p.Kind) }

// CanMend reports whether File.Mend knows an edit that removes the problem.
func (p Problem) CanMend() bool { return len(p.edits) > 0 }

// Mend returns the file with one of its own problems mended.
func (f *File) Mend(problem Problem) *File {
	edits := slices.SortedFunc(slices.Values(problem.edits), func(a, b edit) int { return cmp.Compare(b.start, a.start) })
	text := f.Text
	for _, change := range edits {
		text = text[:change.start] + change.text + text[change.end:]
	}
	return f.WithText(text)
}

// Problems is everything that is wrong with a file.
type Problems []Problem

// Errors counts the problems that are errors. The rest are warnings.
func (p Problems) Errors() int {
	count := 0
	for _, problem := range p {
		if problem.IsError() {
			count++
		}
	}
	return count
}

const (
	// mostProblems bounds the errors, and the warnings, kept for a file that is no range file at all.
	mostProblems = 2000
	longestQuote = 200
)

// report gathers the problems of one text.
type report struct {
	text             string
	problems         Problems
	errors, warnings int
}

func (r *report) add(offset int, problem Problem, mend ...edit) {
	count := &r.warnings
	if problem.IsError() {
		count = &r.errors
	}
	*count++
	if *count == mostProblems && problem.IsError() {
		problem, mend = Problem{Kind: TooMuch}, nil
	}
	if *count > mostProblems {
		return
	}
	if len(problem.Text) > longestQuote {
		problem.Text = strings.ToValidUTF8(problem.Text[:longestQuote], "") + "…"
	}
	problem.offset, problem.edits = offset, mend
	r.problems = append(r.problems, problem)
}

// finish sorts the problems and turns their offsets into lines and columns, in one pass over the text.
func (r *report) finish() Problems {
	slices.SortStableFunc(r.problems, func(a, b Problem) int { return cmp.Compare(a.offset, b.offset) })
	line, column, done := 1, 1, 0
	for i := range r.problems {
		passed := r.text[done:r.problems[i].offset]
		if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
			line, column, passed = line+strings.Count(passed, "\n"), 1, passed[last+1:]
		}
		column += utf8.RuneCountInString(passed)
		r.problems[i].Line, r.problems[i].Column, done = line, column, r.problems[i].offset
	}
	return r.problems
}
