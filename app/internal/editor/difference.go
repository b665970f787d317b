package editor

import (
	"math"
	"strconv"

	"trebol/engine/cards"
	"trebol/engine/ranges"
	"trebol/widgets"
)

// comparedActions is in the order of a cell's bands. Sizes are not compared.
var comparedActions = []ranges.Action{ranges.AllIn, ranges.Raise, ranges.Call, ranges.Marginal, ranges.Fold}

// gains returns what a hand does more often in one situation than in another.
func gains(here, there *ranges.Situation, class cards.Class) []ranges.Band {
	var bands []ranges.Band
	for _, action := range comparedActions {
		if more := here.Frequency(class, action) - there.Frequency(class, action); more > 0 {
			bands = append(bands, ranges.Band{Play: ranges.Play{Action: action}, Frequency: more})
		}
	}
	return bands
}

// distance returns how often a hand is played differently. One that is in range on one side only always is.
func distance(here, there *ranges.Situation, class cards.Class) ranges.Frequency {
	if here.NotInRange[class] != there.NotInRange[class] {
		return ranges.Always
	}
	var total ranges.Frequency
	for _, band := range gains(here, there, class) {
		total += band.Frequency
	}
	return total
}

// differing counts the hands that differ at all, and the combos that are played differently.
func differing(here, there *ranges.Situation) (hands int, combos float64) {
	for class := range cards.Class(cards.NumClasses) {
		if apart := distance(here, there, class); apart > 0 {
			hands, combos = hands+1, combos+apart.Fraction()*float64(class.Size())
		}
	}
	return hands, combos
}

// differenceCell fills a hand with what it does more often here, and notes by how many points in all.
func differenceCell(here, there *ranges.Situation, class cards.Class) widgets.Cell {
	apart := distance(here, there, class)
	if apart == 0 {
		return widgets.Cell{}
	}
	cell, rest := widgets.Cell{Note: strconv.Itoa(int(math.Ceil(100*apart.Fraction() - 1e-9)))}, 1.0
	for _, band := range gains(here, there, class) {
		cell.Stripes = append(cell.Stripes, widgets.Stripe{Colour: widgets.ActionColour(band.Action, 0), Share: band.Frequency.Fraction()})
		rest -= band.Frequency.Fraction()
	}
	cell.Stripes = append(cell.Stripes, widgets.Stripe{Colour: widgets.Colours().Raised, Share: rest})
	if here.NotInRange[class] != there.NotInRange[class] {
		cell.Outline = widgets.Colours().Info
	}
	return cell
}
