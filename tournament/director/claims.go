package director

import (
	"slices"

	"trebol/tournament"
)

// claim is what a fact rests on: a whole category, or one part of it. The event itself counts as category 0.
type claim struct {
	category tournament.CategoryID
	part     part
	number   int // of the match or the entrant
}

type part int

const (
	whole part = iota
	nameOnly
	oneResult
	oneBooking
	oneEntry
	oneDiary
)

func claimsOf(event *tournament.Event, row *tournament.Row) []claim {
	var claims []claim
	for _, fact := range row.Facts {
		switch fact := fact.(type) {
		case tournament.ResultRecorded:
			claims = append(claims, resultClaim(event, fact.Category, fact.Match))
		case tournament.ResultCleared:
			claims = append(claims, resultClaim(event, fact.Category, fact.Match))
		case tournament.MatchesBooked:
			for _, booked := range fact.Bookings {
				claims = append(claims, claim{part: oneBooking, number: int(booked.Match)})
			}
		case tournament.EntrantChanged:
			claims = append(claims, claim{fact.Category, oneEntry, int(fact.Entrant)})
		case tournament.UnavailableSet:
			claims = append(claims, claim{fact.Category, oneDiary, int(fact.Entrant)})
		case tournament.CategoryRenamed, tournament.EventNamed:
			claims = append(claims, claim{category: fact.About(), part: nameOnly})
		default:
			claims = append(claims, claim{category: fact.About()})
		}
	}
	return claims
}

func resultClaim(event *tournament.Event, category tournament.CategoryID, number tournament.MatchNumber) claim {
	// A classification rests on all the group results together.
	if match := event.Match(number); match != nil && match.Stage == tournament.GroupStage && event.Category(category).Classified {
		return claim{category: category}
	}
	return claim{category, oneResult, int(number)}
}

// dependence tests whether another row and this one can only be undone in the reverse of their order. Results of
// different matches pass as far as their claims go; checkAfterUndo catches those where one match feeds the other.
func dependence(event *tournament.Event, row *tournament.Row) func(*tournament.Row) bool {
	claimed, touched := map[claim]bool{}, map[tournament.CategoryID]bool{}
	for _, own := range claimsOf(event, row) {
		claimed[own], touched[own.category] = true, true
	}
	return func(other *tournament.Row) bool {
		return slices.ContainsFunc(claimsOf(event, other), func(theirs claim) bool {
			return claimed[theirs] || claimed[claim{category: theirs.category}] || theirs.part == whole && touched[theirs.category]
		})
	}
}
