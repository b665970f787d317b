package director

import (
	"slices"

	"trebol/tournament"
	"trebol/tournament/internal/formats"
)

// Draw draws a category by its rules. Drawing it again discards the draw with its results and those who withdrew, and asks first.
type Draw struct {
	Category tournament.CategoryID
	Confirm  bool
}

func (command Draw) decide(d *decision) error {
	c, err := d.begin(tournament.Drew, command.Category)
	if err != nil {
		return err
	}
	if d.summary.Format = c.Rules.Format; !c.Drawn {
		return d.draw(c)
	}
	d.summary.Action = tournament.Redrew
	return d.redraw(c, command.Confirm)
}

// ClearDraw takes a category back to its entry list, and asks first.
type ClearDraw struct {
	Category tournament.CategoryID
	Confirm  bool
}

func (command ClearDraw) decide(d *decision) error {
	c, err := d.beginDrawn(tournament.ClearedDraw, command.Category)
	if err != nil {
		return err
	}
	return d.clearDraw(c, command.Confirm)
}

func (d *decision) beginDrawn(action tournament.Action, id tournament.CategoryID) (*tournament.Category, error) {
	c, err := d.begin(action, id)
	if err == nil && !c.Drawn {
		return nil, Refusal{Reason: NotDrawn}
	}
	return c, err
}

func (d *decision) draw(c *tournament.Category) error {
	c = d.latest(c)
	setup, err := setupFor(c.Rules, len(c.Entrants))
	if err != nil {
		return err
	}
	d.summary.Drawn = true
	d.record(tournament.DrawStarted{In: in(c), Setup: setup})
	if !c.Rules.Format.Elimination() {
		d.record(tournament.LotsDrawn{In: in(c), Order: formats.Shuffled(c.SeedOrder(), d.Random)})
	}
	if c.Rules.Format.ByRounds() {
		d.pairNext(c)
		return nil
	}
	d.addMatches(c, func(sheet *formats.Sheet) {
		if groups := sheet.Draw(c.Rules, setup, c.SeedOrder()); groups != nil {
			d.record(tournament.GroupsFormed{In: in(c), Groups: groups})
		}
	})
	return nil
}

// redraw clears the draw, records some changes and draws again. It asks only about a draw that can be made.
func (d *decision) redraw(c *tournament.Category, confirmed bool, changes ...tournament.Fact) error {
	unconfirmed := d.clearDraw(c, confirmed)
	d.record(changes...)
	if err := d.draw(c); err != nil {
		return err
	}
	return unconfirmed
}

func (d *decision) clearDraw(c *tournament.Category, confirmed bool) error {
	d.record(tournament.DrawCleared{In: in(c)})
	for _, entrant := range c.Entrants {
		if entrant.Withdrawn() {
			d.record(tournament.EntrantRemoved{In: in(c), Entrant: entrant.ID})
		}
	}
	lost := lostResults(c, c.Matches)
	if d.summary.Cleared = len(lost); !confirmed {
		return ConfirmError{Redraw: true, Results: lost}
	}
	return nil
}

func (d *decision) redrawSecondStage(c *tournament.Category) {
	c = d.latest(c)
	d.dropMatches(c, func(m *tournament.Match) bool { return m.Stage != tournament.GroupStage })
	d.addMatches(c, func(sheet *formats.Sheet) { sheet.SecondStage(c.Rules, c.Setup, c.Groups) })
}

// Swap exchanges two entrants who have not yet played: their lines in a draw, their groups, their places
// in the knockout once the groups are classified, or their matches in the current round. Seeds stay as they are.
type Swap struct {
	Category      tournament.CategoryID
	First, Second tournament.EntrantID
}

func (command Swap) decide(d *decision) error {
	c, err := d.beginDrawn(tournament.Swapped, command.Category)
	if err != nil {
		return err
	}
	first, second := c.Entrant(command.First), c.Entrant(command.Second)
	if first.ID == 0 || second.ID == 0 {
		return Refusal{Reason: NoSuchEntrant}
	}
	d.summary.Name, d.summary.Other = first.Name(), second.Name()
	if first.ID == second.ID || first.Withdrawn() || second.Withdrawn() ||
		c.Classified && (c.Rules.Format == tournament.GroupsLeague || !sameDraw(c, first.ID, second.ID)) {
		return Refusal{Reason: CannotSwap}
	}
	changed := tournament.SourcesChanged{In: in(c)}
	for _, match := range c.Select(swappable(c, first, second)) {
		for _, entrant := range []tournament.Entrant{first, second} {
			if match.Status == tournament.Done && match.SideOf(entrant.ID) != 0 {
				return Refusal{Reason: HasPlayed, Name: entrant.Name()}
			}
		}
		sources := match.Sources
		sources[0].Entrants, sources[1].Entrants = command.swapped(sources[0].Entrants), command.swapped(sources[1].Entrants)
		if !sameEntrants(sources, match.Sources) {
			changed.Changes = append(changed.Changes, tournament.SourceChange{Match: match.Number, Sources: sources})
		}
	}
	if len(changed.Changes) == 0 {
		return Refusal{Reason: CannotSwap}
	}
	d.record(changed)
	if len(c.Groups) > 0 && !c.Classified {
		groups := slices.Clone(c.Groups)
		for i := range groups {
			groups[i].Entrants = command.swapped(groups[i].Entrants)
		}
		d.record(tournament.GroupsFormed{In: in(c), Groups: groups})
	}
	return d.settle(c, true)
}

func sameDraw(c *tournament.Category, a, b tournament.EntrantID) bool {
	return slices.Contains(c.Qualified, a) == slices.Contains(c.Qualified, b)
}

func sameEntrants(a, b [2]tournament.Source) bool {
	return slices.Equal(a[0].Entrants, b[0].Entrants) && slices.Equal(a[1].Entrants, b[1].Entrants)
}

// swappable says which matches a swap applies to.
func swappable(c *tournament.Category, first, second tournament.Entrant) func(*tournament.Match) bool {
	current, wholeRotation := c.CurrentRound(), c.Rules.Format == tournament.Americano && !c.Started()
	return func(m *tournament.Match) bool {
		if c.Rules.Format.ByRounds() {
			return (wholeRotation || m.Round == current) && first.Present(m.Round) && second.Present(m.Round)
		}
		return !c.Classified || m.Stage != tournament.GroupStage
	}
}

func (command Swap) swapped(ids []tournament.EntrantID) []tournament.EntrantID {
	ids = slices.Clone(ids)
	for i, id := range ids {
		switch id {
		case command.First:
			ids[i] = command.Second
		case command.Second:
			ids[i] = command.First
		}
	}
	return ids
}
