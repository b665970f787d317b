package drill_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func holding(name string, in *ranges.Situation) drill.Hand {
	return drill.Hand{Situation: in, Combo: class(name).Combos()[0]}
}

func TestButtonsAreRealActions(t *testing.T) {
	spot := situation(
		section(marginalOpen, hands{"AQo": 0.1}), section(bigRaise, hands{"AQo": 0.2}),
		section(smallRaise, nil), section(marginalCall, hands{"AQo": 0.05}),
	)
	assert.Equal(t, []drill.Option{
		{Play: ranges.Play{Action: ranges.Fold}, Frequency: 6500},
		{Play: call, Frequency: 500, Marginal: 500},
		{Play: smallRaise},
		{Play: bigRaise, Frequency: 3000, Marginal: 1000},
	}, holding("AQo", spot).Options())
}

func TestAnAnswerEarnsItsFrequencyOverTheTop(t *testing.T) {
	spot := situation(section(raise, hands{"AQo": 0.8, "KK": 0.5}), section(marginalCall, hands{"AQo": 0.2, "KK": 0.5}))
	hand := holding("AQo", spot)
	assert.Equal(t, drill.Judgement{Verdict: drill.Leak}, hand.Judge(0))
	assert.Equal(t, drill.Judgement{Verdict: drill.Mixed, Credit: 0.25, Marginal: true}, hand.Judge(1))
	assert.Equal(t, drill.Judgement{Verdict: drill.Best, Credit: 1}, hand.Judge(2))
	assert.Equal(t, drill.Best, holding("KK", spot).Judge(1).Verdict, "a tie")
	assert.Equal(t, drill.Best, holding("72o", situation()).Judge(0).Verdict, "all fold")
}

func TestDiceSelectFromPassiveToAggressive(t *testing.T) {
	hand := holding("AQo", situation(section(raise, hands{"AQo": 0.28}), section(marginalCall, hands{"AQo": 0.02})))
	for roll, right := range map[int]int{1: 0, 70: 0, 71: 1, 72: 1, 73: 2, 100: 2} {
		hand.Roll = roll
		for choice := range 3 {
			assert.Equal(t, choice != right, hand.Judge(choice).IsMistake(), "roll %d, choice %d", roll, choice)
		}
	}
}

func TestLossInBigBlinds(t *testing.T) {
	spot := situation(section(allIn, hands{"AA": 1}))
	assert.False(t, holding("AA", spot).Judge(0).HasLoss)

	spot.EV = map[ranges.Action]map[cards.Class]ranges.BigBlinds{ranges.AllIn: {class("AA"): 3, class("72o"): -0.75}}
	assert.InDelta(t, 3, float64(holding("AA", spot).Judge(0).Loss), 0)
	assert.InDelta(t, 0.75, float64(holding("72o", spot).Judge(1).Loss), 0)

	spot.EV[ranges.Fold] = map[cards.Class]ranges.BigBlinds{class("AA"): -0.5, class("72o"): -0.5}
	assert.InDelta(t, 3.5, float64(holding("AA", spot).Judge(0).Loss), 0)
	assert.InDelta(t, 0.25, float64(holding("72o", spot).Judge(1).Loss), 0)
	assert.Equal(t, drill.Judgement{Verdict: drill.Best, Credit: 1, HasLoss: true}, holding("72o", spot).Judge(0))
}

func TestDealsFollowComboCounts(t *testing.T) {
	const deals = 20_000
	spot := situation(section(raise, hands{"AA": 1}))
	for hand := cards.Class(40); hand < cards.NumClasses; hand++ {
		spot.Exclude(hand)
	}
	dealer := drill.NewDealer(seeded(), drill.DealOptions{})
	var dealt [cards.NumCombos]float64
	for range deals {
		dealt[dealer.Deal(spot).Combo]++
	}

	combos := spot.Grid(ranges.Fold).Combos() + 6
	var chiSquare float64
	for combo, count := range dealt {
		if spot.NotInRange[cards.Combo(combo).Class()] {
			require.Zero(t, count, cards.Combo(combo))
			continue
		}
		expected := deals / combos
		chiSquare += (count - expected) * (count - expected) / expected
	}
	assert.InDelta(t, combos-1, chiSquare, 4*math.Sqrt(2*combos), "within four standard deviations of an even deal")
}

func TestBordersAreFavoured(t *testing.T) {
	const deals = 3000
	spot := situation(section(raise, hands{"AA": 1, "76s": 0.1})) // four borders, which take four deals in ten
	spot.Exclude(class("AKo"))
	dealer := drill.NewDealer(seeded(), drill.DealOptions{Borders: true, Dice: true})
	dealt, rolls := map[string]float64{}, map[int]bool{}
	for range deals {
		hand := dealer.Deal(spot)
		dealt[hand.Combo.Class().String()] += 1.0 / deals
		rolls[hand.Roll] = true
	}

	for name, combos := range map[string]float64{"AA": 6, "KK": 6, "AKs": 4, "76s": 4} {
		assert.InDelta(t, 0.4*combos/20, dealt[name], 0.03, name)
	}
	assert.Zero(t, dealt["AKo"])
	assert.Positive(t, dealt["72o"], "the rest of the range is still dealt")
	assert.Len(t, rolls, 100)
	assert.True(t, rolls[1] && rolls[100])
}
