package odds

import (
	"context"
	"slices"

	"trebol/engine/cards"
	"trebol/engine/equity"
	"trebol/engine/ranges"
)

// Move is what a player can do on their turn. A first bet counts as a Raise.
type Move string

// The moves.
const (
	Fold  Move = "fold"
	Check Move = "check"
	Call  Move = "call"
	Raise Move = "raise"
)

// Advice is a move with the figures that led to it. As a message it reads "Raise to 50".
type Advice struct {
	Move Move
	// Amount is the cost of a Call or the total of a Raise, and otherwise 0.
	Amount Chips
	// Bet is the turn's, cut down to the stack. With Equity, its methods give the price and the other figures.
	Bet Bet
	// Equity is the hand's against the opponents. EquityError is its standard error, or 0 when it is exact.
	Equity, EquityError float64
	Position            Position
	// Steps shows the arithmetic, a sentence each. The last is the one that decides.
	Steps []Step

	opensBetting bool
}

// MessageID names the catalogue's wording.
func (a Advice) MessageID() string {
	if a.Move == Raise && a.opensBetting {
		return "odds.move_bet"
	}
	return "odds.move_" + string(a.Move)
}

// raisersShare is the share of hands that an unknown raiser is taken to hold.
const raisersShare = 0.2

// Advise chooses a legal move, and never folds when checking is free. Before the flop it follows the
// turn's chart, or else thresholds of Strength that loosen with position. Later it weighs equity
// against the price, and raises when well ahead. The same turn always gets the same advice.
func Advise(ctx context.Context, turn Turn) (Advice, error) {
	turn, err := turn.tidied()
	if err != nil {
		return Advice{}, err
	}
	opponents, equityStep := turn.opponents()
	spot := equity.Spot{Players: slices.Concat([]ranges.Range{equity.Hand(turn.Hand)}, opponents), Board: turn.Board, Dead: turn.Dead}
	result, err := equity.Calculate(ctx, spot, equity.Options{TargetError: 0.0005})
	if err != nil {
		return Advice{}, err
	}
	own := result.Players[0]
	a := adviser{turn: turn, equity: own.Equity, workings: newWorkings(turn, own.Equity, len(opponents))}
	a.explainFigures(equityStep)
	choose := a.afterTheFlop
	if turn.isPreflop() {
		choose = a.beforeTheFlop
	}
	move, amount := a.makeLegal(choose())
	return Advice{
		Move: move, Amount: amount, Bet: turn.Bet, Equity: own.Equity, EquityError: own.Error, Position: turn.Position,
		Steps: a.steps, opensBetting: !turn.isPreflop() && turn.Bet.Amount == 0,
	}, nil
}

// opponents returns their ranges, and the step that says whom the equity is against.
func (t Turn) opponents() ([]ranges.Range, string) {
	switch {
	case len(t.Opponents) > 0:
		return t.Opponents, "odds.equity_given"
	case t.isPreflop() && t.isRaised():
		return []ranges.Range{ranges.Top(raisersShare).Range()}, "odds.equity_raiser"
	default:
		return []ranges.Range{ranges.Top(1).Range()}, "odds.equity_random"
	}
}

type adviser struct {
	turn     Turn
	equity   float64
	workings *workings
	steps    []Step
}

// choice is a move that may yet prove illegal, with the step that says why.
type choice struct {
	move    Move
	raiseTo Chips
	reason  string
}

func (a *adviser) explain(key string) {
	a.steps = append(a.steps, step{key: key, workings: a.workings})
}

func (a *adviser) explainFigures(equityStep string) {
	turn := a.turn
	if turn.isPreflop() {
		a.explain("odds.position")
		a.explain("odds.strength")
	}
	a.explain(equityStep)
	if turn.Bet.Amount > 0 {
		a.explain("odds.price")
	}
	// Against the blinds alone, with players still to act, a call is not a matter of its price.
	if turn.Bet.Amount > 0 && (!turn.isPreflop() || turn.isRaised()) {
		a.explain("odds.call_ev")
		if implied := turn.Bet.ImpliedNeeded(a.equity); implied > 0 && implied < plenty {
			a.explain("odds.implied")
		}
		a.explain("odds.defence")
	}
	if turn.Stack > 0 && turn.Bet.FinalPot() > 0 {
		a.explain("odds.stack_to_pot")
	}
}

func (a *adviser) makeLegal(chosen choice) (Move, Chips) {
	a.explain(chosen.reason)
	if chosen.move == Raise {
		if amount := a.turn.legalRaise(chosen.raiseTo); amount > 0 {
			return Raise, amount
		}
		a.explain("odds.cannot_raise")
	}
	switch {
	case a.turn.Bet.Amount == 0:
		if chosen.move == Fold {
			a.explain("odds.free_check")
		}
		return Check, 0
	case chosen.move == Fold:
		return Fold, 0
	default:
		return Call, a.turn.Bet.Amount
	}
}

// afterTheFlop counts a hand as well ahead when its equity is part of the way from an even share to
// certainty: 70% to bet into one opponent, and 80% to raise one who has bet.
func (a *adviser) afterTheFlop() choice {
	bet, even := a.turn.Bet, 1/float64(1+a.workings.Opponents)
	margin, size := 0.4, bet.Pot*2/3
	if bet.Amount > 0 {
		margin, size = 0.6, 3*bet.Amount
	}
	wellAhead := even + margin*(1-even)
	a.workings.WellAhead = percent(wellAhead)
	switch {
	case a.equity >= wellAhead:
		return choice{move: Raise, raiseTo: size, reason: "odds.well_ahead"}
	case bet.Amount == 0:
		return choice{move: Check, reason: "odds.not_ahead"}
	case a.paysToCall():
		return choice{move: Call, reason: "odds.price_met"}
	default:
		return choice{move: Fold, reason: "odds.price_missed"}
	}
}

func (a *adviser) paysToCall() bool { return a.equity >= a.turn.Bet.Price() }

// Step is one sentence of the arithmetic, for the catalogue to word.
type Step interface{ MessageID() string }

type step struct {
	key string
	*workings
}

func (s step) MessageID() string { return s.key }

// workings holds every figure that a step may quote, rounded as it is shown. Shares are percentages.
type workings struct {
	Hand                       cards.Class
	Position                   Position
	Players, Behind, Opponents int
	Chen                       int
	Strength, AgainstRandom    float64

	Pot, Bet, FinalPot, StackLeft, CallEV, Implied Chips
	Equity, Price, Defence, StackToPot             float64

	RaiseFrom, CallFrom, WellAhead float64
	Chart                          string
	ChartShare                     float64
}

func newWorkings(turn Turn, equity float64, opponents int) *workings {
	class, bet := turn.Hand.Class(), turn.Bet
	return &workings{
		Hand: class, Position: turn.Position, Players: turn.Players, Behind: turn.behind(), Opponents: opponents,
		Chen: Chen(class), Strength: rounded(Strength(class), 3), AgainstRandom: percent(AgainstRandom(class)),
		Pot: bet.Pot, Bet: bet.Amount, FinalPot: bet.FinalPot(), StackLeft: turn.Stack - bet.Amount,
		CallEV: rounded(bet.CallEV(equity), 2), Implied: rounded(bet.ImpliedNeeded(equity), 2),
		Equity: percent(equity), Price: percent(bet.Price()), Defence: percent(bet.MinimumDefence()),
		StackToPot: rounded(bet.StackToPot(turn.Stack), 1),
	}
}

func percent(fraction float64) float64 { return rounded(100*fraction, 1) }
