package standings

import (
	"cmp"
	"maps"
	"slices"

	"trebol/tournament"
)

// Rule is a tie-break.
type Rule string

// The tie-breaks.
const (
	SetDifference   Rule = "set_difference"
	GameDifference  Rule = "game_difference"
	SetsWon         Rule = "sets_won"
	HeadToHead      Rule = "head_to_head"
	Buchholz        Rule = "buchholz"
	SonnebornBerger Rule = "sonneborn_berger"
	Wins            Rule = "wins"
	Lots            Rule = "lots"
)

// MessageID names the catalogue's wording.
func (r Rule) MessageID() string { return "standings.rule_" + string(r) }

// order is negative when a ranks above b.
type order func(a, b *Row) int

// criterion orders rows that are level so far. The first of a table is no tie-break and has no rule.
type criterion struct {
	rule  Rule
	among func(tied []*Row) order
}

func highest[Value cmp.Ordered](rule Rule, value func(*Row) Value) criterion {
	return criterion{rule, func([]*Row) order {
		return func(a, b *Row) int { return cmp.Compare(value(b), value(a)) }
	}}
}

var (
	byPoints         = highest("", func(r *Row) int { return r.Points })
	byGameDifference = highest(GameDifference, (*Row).GameDifference)
	byWins           = highest(Wins, func(r *Row) int { return r.Won })
	byLot            = highest(Lots, func(r *Row) int { return -r.lot })
	bySetsAndGames   = []criterion{
		highest(SetDifference, (*Row).SetDifference), byGameDifference, highest(SetsWon, func(r *Row) int { return r.SetsWon }),
	}
)

func tieBreaks(rules tournament.Rules) []criterion {
	headToHead := []criterion{byHeadToHead(rules.Points)}
	if rules.HeadToHeadFirst {
		return slices.Concat(headToHead, bySetsAndGames, headToHead)
	}
	return slices.Concat(bySetsAndGames, headToHead)
}

// byHeadToHead makes the tied a table of their own, since comparing them two by two can go round in a circle.
func byHeadToHead(points tournament.TablePoints) criterion {
	return criterion{HeadToHead, func(tied []*Row) order {
		own := make(rowsByEntrant, len(tied))
		for _, row := range tied {
			own[row.Entrant] = row
		}
		for _, row := range tied {
			own[row.Entrant] = row.against(func(id tournament.EntrantID) bool { return own[id] != nil }, points)
		}
		return func(a, b *Row) int { return byRecord(own[a.Entrant], own[b.Entrant]) }
	}}
}

func byRecord(a, b *Row) int {
	return cmp.Or(b.Points-a.Points, b.SetDifference()-a.SetDifference(), b.GameDifference()-a.GameDifference(), b.SetsWon-a.SetsWon)
}

// rank fills the table. Until it is complete, rows that nothing tells apart stay in seed order.
func (t *Table) rank(rows rowsByEntrant, criteria []criterion) {
	if t.Complete {
		criteria = append(slices.Clip(criteria), byLot)
	}
	sorted := slices.SortedFunc(maps.Values(rows), func(a, b *Row) int { return a.seed - b.seed })
	separate(sorted, criteria)
	for i, row := range sorted {
		row.Place = i + 1
		t.Rows = append(t.Rows, *row)
	}
}

// separate sorts tied rows by the first criterion, and those that it leaves level by the rest.
func separate(tied []*Row, criteria []criterion) {
	if len(tied) < 2 || len(criteria) == 0 {
		return
	}
	first := criteria[0]
	compare := first.among(tied)
	slices.SortStableFunc(tied, compare)
	for start, end := 0, 0; start < len(tied); start = end {
		for end < len(tied) && compare(tied[start], tied[end]) == 0 {
			end++
		}
		switch level := tied[start:end]; {
		case len(level) == 1:
			level[0].DecidedBy = first.rule
		case first.rule == HeadToHead && len(level) < len(tied):
			separate(level, criteria) // fewer are tied, so their own table is another one
		default:
			separate(level, criteria[1:])
		}
	}
}
