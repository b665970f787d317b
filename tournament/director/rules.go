package director

import (
	"trebol/tournament"
	"trebol/tournament/internal/formats"
)

// ChangeRules replaces a category's rules, keeping as much of its draw as they allow. Scoring, length, courts,
// rounds and tie-breaks can change at any time, and who goes through until the groups are classified.
// Any other change draws the category again, and asks first.
type ChangeRules struct {
	Category tournament.CategoryID
	Rules    tournament.Rules
	Confirm  bool
}

func (command ChangeRules) decide(d *decision) error {
	c, err := d.begin(tournament.ChangedRules, command.Category)
	if err != nil {
		return err
	}
	change := tournament.RulesChanged{In: in(c), Rules: command.Rules.WithDefaults(), Setup: c.Setup}
	before, after := c.Rules, change.Rules
	if err := CheckRules(after); err != nil {
		return err
	}
	switch d.summary.Format = after.Format; {
	case !c.Drawn:
		d.record(change)
		return checkMost(after.Format, len(c.Entrants))
	case firstStageOf(before) != firstStageOf(after), c.Classified && secondStageOf(before) != secondStageOf(after):
		d.summary.Action = tournament.Redrew
		return d.redraw(c, command.Confirm, change)
	case after.Format.ByRounds():
		return d.changeRounds(c, change)
	case secondStageOf(before) != secondStageOf(after):
		return d.changeSecondStage(c, change)
	}
	d.record(change)
	if err := d.reclassify(c); err != nil {
		return err
	}
	return d.settle(c, command.Confirm)
}

// firstStage holds the options that shape the matches which a format starts with.
type firstStage struct {
	format                                     tournament.Format
	legs, groups                               int
	thirdPlace, consolation, noReset, shuffled bool
}

func firstStageOf(rules tournament.Rules) firstStage {
	shape := firstStage{format: rules.Format}
	switch rules.Format {
	case tournament.Single:
		shape.thirdPlace, shape.consolation = rules.ThirdPlace, rules.Consolation
	case tournament.Double:
		shape.noReset = rules.NoReset
	case tournament.League:
		shape.legs = rules.Legs
	case tournament.Groups, tournament.GroupsLeague:
		shape.legs, shape.groups = rules.Legs, rules.Groups
	default:
		shape.shuffled = rules.RandomStart && rules.Format.ByRounds()
	}
	return shape
}

// secondStage holds the options that shape what follows the groups.
type secondStage struct {
	top, bestNext                 int
	thirdPlace, silver, carryOver bool
}

func secondStageOf(rules tournament.Rules) secondStage {
	if !rules.Format.HasGroups() {
		return secondStage{}
	}
	return secondStage{rules.Top, rules.BestNext, rules.ThirdPlace, rules.Silver, rules.CarryOver}
}

func (d *decision) changeSecondStage(c *tournament.Category, change tournament.RulesChanged) error {
	rules := change.Rules
	rules.Groups = c.Setup.Groups
	if rules.Top == c.Rules.Top && rules.BestNext == c.Rules.BestNext {
		rules.Top = c.Setup.Top // late entrants must not move an automatic value
	}
	change.Setup = formats.Setup(rules, len(c.Entrants))
	if err := checkGroups(rules.Format, change.Setup, c.Groups); err != nil {
		return err
	}
	d.record(change)
	d.redrawSecondStage(c)
	return nil
}

func (d *decision) changeRounds(c *tournament.Category, change tournament.RulesChanged) error {
	before, after := c.Rules, change.Rules
	field := max(len(c.Entrants), formats.PerMatch(after.Format))
	if setup := formats.Setup(after, field); before.Rounds != after.Rounds || setup != formats.Setup(before, field) {
		change.Setup = setup
	}
	if change.Setup.Rounds < c.BegunRounds() {
		return Refusal{Reason: RoundBegun, Round: c.BegunRounds()}
	}
	d.record(change)
	d.dropMatches(c, func(m *tournament.Match) bool { return m.Round > change.Setup.Rounds })
	if after.Format == tournament.Americano && (change.Setup != c.Setup || before.Courts != after.Courts) {
		d.pairAgain(c, c.BegunRounds()+1)
	}
	return nil
}
