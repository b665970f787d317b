package odds

import "trebol/engine/ranges"

// thresholds are the least Strength with which to raise and to call.
type thresholds struct{ raise, call float64 }

// Thresholds by the number of players still to act, from the big blind's none. In an unraised pot the
// hands played come to the usual opening ranges: an eighth under the gun at nine, half on the button.
var (
	unraisedThresholds = [...]thresholds{
		{0.8, 0}, {0.58, 0.42}, {0.58, 0.5}, {0.73, 0.69}, {0.8, 0.77},
		{0.84, 0.81}, {0.87, 0.84}, {0.885, 0.86}, {0.9, 0.875}, {0.91, 0.89},
	}
	headsUpButton = thresholds{0.35, 0.15}
	raisedCalls   = [...]float64{0.55, 0.84, 0.84, 0.87, 0.89, 0.9, 0.91, 0.92, 0.92, 0.93}
)

// reraiseFrom admits 77 and better pairs, AK, AQs and AJs.
const reraiseFrom = 0.945

func (t Turn) thresholds() thresholds {
	switch {
	case t.isRaised():
		return thresholds{raise: reraiseFrom, call: raisedCalls[t.behind()]}
	case t.Players == 2 && t.Position == Button:
		return headsUpButton
	default:
		return unraisedThresholds[t.behind()]
	}
}

// usualRaise is three times a raise, or else 2.5 big blinds and whatever limpers have added.
func (t Turn) usualRaise() Chips {
	if t.isRaised() {
		return 3 * t.toMatch()
	}
	return 2.5*t.bigBlind() + max(t.Bet.Pot+t.Bet.Amount-1.5*t.bigBlind(), 0)
}

func (a *adviser) beforeTheFlop() choice {
	turn := a.turn
	if turn.Chart != nil {
		a.workings.Chart = turn.Chart.Title
		if !turn.Chart.NotInRange[turn.Hand.Class()] {
			return a.byChart()
		}
		a.explain("odds.not_in_chart")
	}
	from, strength := turn.thresholds(), Strength(turn.Hand.Class())
	a.workings.RaiseFrom, a.workings.CallFrom = from.raise, from.call
	switch {
	case turn.isRaised():
		a.explain("odds.raised_pot")
	case turn.Bet.Amount > 0:
		a.explain("odds.unraised_pot")
	}
	switch {
	case turn.Bet.Amount > 0 && strength < from.call:
		return choice{move: Fold, reason: "odds.weak_hand"}
	case turn.isRaised() && !a.paysToCall():
		return choice{move: Fold, reason: "odds.price_missed"}
	case strength >= from.raise:
		return choice{move: Raise, raiseTo: turn.usualRaise(), reason: "odds.strong_hand"}
	case turn.Bet.Amount == 0:
		return choice{move: Check, reason: "odds.free_flop"}
	default:
		return choice{move: Call, reason: "odds.medium_hand"}
	}
}

// byChart takes the chart's most frequent move, and of equals the more aggressive.
func (a *adviser) byChart() choice {
	bands := a.turn.Chart.Bands(a.turn.Hand.Class())
	shares := map[Move]ranges.Frequency{}
	for _, band := range bands {
		shares[moveOf(band.Play)] += band.Frequency
	}
	move := Raise
	for _, calmer := range []Move{Call, Fold} {
		if shares[calmer] > shares[move] {
			move = calmer
		}
	}
	var commonest ranges.Band
	for _, band := range bands {
		if moveOf(band.Play) == move && band.Frequency > commonest.Frequency {
			commonest = band
		}
	}
	a.workings.ChartShare = percent(shares[move].Fraction())
	return choice{move: move, raiseTo: a.turn.sizeOf(commonest.Play), reason: "odds.chart_" + string(move)}
}

// moveOf takes a marginal play that does not say what it stands for as a call.
func moveOf(play ranges.Play) Move {
	switch {
	case play.Action == ranges.Fold:
		return Fold
	case play.Action == ranges.Raise, play.StandsFor == ranges.Raise, isAllIn(play):
		return Raise
	default:
		return Call
	}
}

func isAllIn(play ranges.Play) bool {
	return play.Action == ranges.AllIn || play.StandsFor == ranges.AllIn
}

func (t Turn) sizeOf(play ranges.Play) Chips {
	switch most := t.limits().Max; {
	case isAllIn(play) && most < plenty:
		return most
	case play.Size > 0 && t.bigBlind() > 0:
		return Chips(play.Size) * t.bigBlind()
	default:
		return t.usualRaise()
	}
}
