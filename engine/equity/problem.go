package equity

import (
	"cmp"
	"math"
	"slices"

	"trebol/engine/cards"
	"trebol/engine/internal/eval"
	"trebol/engine/internal/suits"
	"trebol/engine/ranges"
)

// weightSteps is the resolution of a weight. Up to 2¹³ multiples of 2⁻⁴⁰ add and subtract without
// rounding, so a weight that card removal cancels is exactly 0.
const weightSteps = 1 << 40

// holding is a hand that a player can be dealt.
type holding struct {
	set    cards.Set
	weight float64
	combo  cards.Combo
}

// seat is a player with the hands left to them.
type seat struct {
	player   int // the index in the spot
	holdings []holding
}

// problem is a spot that has been checked and can be dealt.
type problem struct {
	seats []seat // the tightest range first, so that clashes show early in a deal
	board cards.Set
	held  cards.Set // the cards certain to be in some hand
	// deck holds the cards that may come: not those on the board, dead or held.
	deck    cards.Set
	toCome  int
	byCombo bool

	// Worked out on first use, while planning.
	renamings suits.Group
	deals     float64
}

func newProblem(spot Spot, byCombo bool) (*problem, error) {
	out, err := cardsOut(spot)
	if err != nil {
		return nil, err
	}
	p := &problem{
		board: cards.SetOf(spot.Board...), deck: cards.Deck &^ out,
		toCome: eval.BoardSize - len(spot.Board), byCombo: byCombo,
	}
	for player := range spot.Players {
		holdings, err := liveHoldings(&spot.Players[player], out, player+1)
		if err != nil {
			return nil, err
		}
		certain := certainCards(holdings)
		if repeated := certain & p.held; repeated != 0 {
			return nil, cards.RepeatedCardError{Card: repeated.Cards()[0]}
		}
		p.held |= certain
		p.deck &^= certain
		p.seats = append(p.seats, seat{player: player, holdings: holdings})
	}
	slices.SortStableFunc(p.seats, func(a, b seat) int { return cmp.Compare(len(a.holdings), len(b.holdings)) })
	if !canDeal(p.seats) {
		return nil, clashAmong(p.seats)
	}
	for i := range p.seats {
		s := &p.seats[i]
		heldByOthers := p.held &^ certainCards(s.holdings)
		s.holdings = slices.DeleteFunc(s.holdings, func(h holding) bool { return h.set&heldByOthers != 0 })
	}
	return p, nil
}

// cardsOut checks the shape of the spot, and returns its board and dead cards.
func cardsOut(spot Spot) (cards.Set, error) {
	if len(spot.Players) < MinPlayers || len(spot.Players) > MaxPlayers {
		return 0, PlayerCountError{Players: len(spot.Players)}
	}
	if size := len(spot.Board); size == 1 || size == 2 || size > eval.BoardSize {
		return 0, BoardSizeError{Cards: size}
	}
	var out cards.Set
	for _, card := range slices.Concat(spot.Board, spot.Dead) {
		if out.Has(card) {
			return 0, cards.RepeatedCardError{Card: card}
		}
		out |= cards.SetOf(card)
	}
	if missing := 2*len(spot.Players) + eval.BoardSize + len(spot.Dead) - cards.NumCards; missing > 0 {
		return 0, ShortDeckError{Missing: missing}
	}
	return out, nil
}

// liveHoldings lists the hands that avoid the cards that are out, scaled so that the heaviest weighs 1.
func liveHoldings(weights *ranges.Range, out cards.Set, playerNumber int) ([]holding, error) {
	holdings := make([]holding, 0, 64)
	var heaviest float64
	var blocked []cards.Combo
	for i, weight := range weights {
		switch combo := cards.Combo(i); {
		case weight == 0:
		case weight < 0 || math.IsNaN(weight) || math.IsInf(weight, 0):
			return nil, WeightError{Player: playerNumber}
		case combo.Set()&out != 0:
			blocked = append(blocked, combo)
		default:
			holdings = append(holdings, holding{set: combo.Set(), weight: weight, combo: combo})
			heaviest = max(heaviest, weight)
		}
	}
	for i := range holdings {
		holdings[i].weight = max(math.RoundToEven(holdings[i].weight/heaviest*weightSteps), 1) / weightSteps
	}
	switch {
	case len(holdings) > 0:
		return holdings, nil
	case len(blocked) == 0:
		return nil, EmptyRangeError{Player: playerNumber}
	case len(blocked) == 1:
		return nil, cards.RepeatedCardError{Card: (blocked[0].Set() & out).Cards()[0]}
	default:
		return nil, BlockedRangeError{Player: playerNumber}
	}
}

// certainCards returns the cards that every one of the hands contains.
func certainCards(holdings []holding) cards.Set {
	certain := cards.Deck
	for _, h := range holdings {
		certain &= h.set
	}
	return certain
}

// symmetry returns the renamings of suits that leave the board, the deck and every range as they are.
// Only those may be used to skip work: AsKs has three interchangeable suits, not four.
func (p *problem) symmetry() suits.Group {
	if p.renamings != nil {
		return p.renamings
	}
	p.renamings = suits.All().Keeping(p.board).Keeping(p.deck)
	for _, s := range p.seats {
		weights := s.weights()
		p.renamings = slices.DeleteFunc(p.renamings, func(renaming suits.Renaming) bool {
			return slices.ContainsFunc(s.holdings, func(h holding) bool { return weights[renaming.Combo(h.combo)] != h.weight })
		})
	}
	return p.renamings
}

func (s seat) weights() (weights ranges.Range) {
	for _, h := range s.holdings {
		weights[h.combo] = h.weight
	}
	return weights
}
