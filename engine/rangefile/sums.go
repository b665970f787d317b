package rangefile

import (
	"slices"
	"strings"

	"trebol/engine/cards"
	"trebol/engine/ranges"
)

// foldTolerance is how far a listed fold may stray from the remainder: authors round to two decimals.
const foldTolerance = 2 * ranges.Percent

// playing returns the sections' groups in which a hand is played.
func (r *bodyReader) playing(class cards.Class) []*group {
	var groups []*group
	for _, hands := range r.groups {
		if hands.section != noSection && hands.grid[class] > 0 {
			groups = append(groups, hands)
		}
	}
	return groups
}

// listing returns the groups that list folds or hands not in range.
func (r *bodyReader) listing(action ranges.Action) []*group {
	return slices.DeleteFunc(slices.Clone(r.groups), func(hands *group) bool { return hands.play.Action != action })
}

// checkSums reports the hands that sum above 1. An excess that only rounding to four decimals made is removed.
func (r *bodyReader) checkSums() {
	for class := range cards.Class(cards.NumClasses) {
		excess := r.situation.Played(class) - ranges.Always
		if excess <= 0 {
			continue
		}
		groups := r.playing(class)
		for _, hands := range groups {
			if hands.rounded[class] {
				excess--
			}
		}
		written := r.situation.Mix(class)
		r.situation.SetMix(class, written)
		if excess <= 0 {
			continue
		}
		r.reportSum(class, groups)
		for i, frequency := range written {
			r.situation.Sections[i].Hands[class] = frequency
		}
	}
}

// reportSum offers the hand's mix, which the caller has scaled to 1, as the mend.
func (r *bodyReader) reportSum(class cards.Class, groups []*group) {
	var shares []string
	var mend []edit
	for _, hands := range groups {
		shares = append(shares, hands.heading+": "+hands.grid[class].String())
		at := hands.at[class]
		if strings.HasSuffix(strings.TrimRightFunc(r.found.text[:at.start], isBlank), ":") {
			mend = append(mend, edit{at, r.situation.Sections[hands.section].Hands[class].String()})
		}
	}
	if len(mend) < len(groups) {
		mend = nil // one of the frequencies is shared with other hands, or not written at all
	}
	problem := Problem{Kind: sumAboveOne, Text: class.String(), Detail: strings.Join(shares, "; ")}
	r.found.add(groups[len(groups)-1].at[class].start, problem, mend...)
}

// checkRemainders takes in the hands listed as not in range, and compares listed folds with what the sections leave.
func (r *bodyReader) checkRemainders() {
	folds, absent := r.listing(ranges.Fold), r.listing(notInRange)
	for class := range cards.Class(cards.NumClasses) {
		if slices.ContainsFunc(absent, func(hands *group) bool { return hands.grid[class] > 0 }) {
			r.situation.NotInRange[class] = true
		}
		played := r.situation.Played(class)
		if played > 0 && r.situation.NotInRange[class] {
			first := r.playing(class)[0]
			r.found.add(first.at[class].start, Problem{Kind: playedOutOfRange, Text: class.String(), Detail: first.heading})
		}
		if len(folds) > 0 && played <= ranges.Always && !r.situation.NotInRange[class] {
			r.checkFold(class, folds)
		}
	}
}

func (r *bodyReader) checkFold(class cards.Class, folds []*group) {
	var stated ranges.Frequency
	mentions := r.playing(class)
	for _, hands := range folds {
		if hands.listed[class] {
			stated, mentions = stated+hands.grid[class], append(mentions, hands)
		}
	}
	left := r.situation.Frequency(class, ranges.Fold)
	if len(mentions) > 0 && max(stated-left, left-stated) > foldTolerance {
		r.found.add(mentions[len(mentions)-1].at[class].start, Problem{Kind: foldGap, Text: class.String(), Detail: left.String()})
	}
}
