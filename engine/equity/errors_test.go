package equity

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/assets/sample"
	"trebol/assets/text"
	"trebol/engine/cards"
)

func TestRefusalsNameTheirCause(t *testing.T) {
	aceOfHearts := cards.RepeatedCardError{Card: cards.New(cards.Ace, cards.Hearts)}
	notANumber := spotOf(t, "AA|KK", "", "")
	notANumber.Players[1][0] = math.NaN()
	for _, refusal := range []struct {
		spot Spot
		want error
	}{
		{spotOf(t, "AA", "", ""), PlayerCountError{Players: 1}},
		{spotOf(t, times(11, "random"), "", ""), PlayerCountError{Players: 11}},
		{spotOf(t, "AA|KK", "2c3c", ""), BoardSizeError{Cards: 2}},
		{spotOf(t, "AA|KK", "2c3c4c5c6c7c", ""), BoardSizeError{Cards: 6}},
		{spotOf(t, "AhKh|AhQd", "", ""), aceOfHearts},
		{spotOf(t, "AhKh|QQ", "Ah3c4c", ""), aceOfHearts},
		{spotOf(t, "KK|QQ", "Ah3c4c", "Ah"), aceOfHearts},
		{spotOf(t, "KK|QQ:0", "", ""), EmptyRangeError{Player: 2}},
		{spotOf(t, "KK|AA", "AhAs2c", "Ad"), BlockedRangeError{Player: 2}},
		{notANumber, WeightError{Player: 2}},
		{spotOf(t, times(10, "random"), "", cards.Format(cards.Deck.Cards()[:29])), ShortDeckError{Missing: 2}},
		{spotOf(t, "AA|KK|AA|random|AA", "", ""), ClashError{Players: []int{1, 3, 5}}},
		{spotOf(t, times(5, "random")+"|"+times(5, "Ax"), "", ""), ClashError{Players: []int{6, 7, 8, 9, 10}}},
		{spotOf(t, times(9, "Ax,Kx"), "", ""), ClashError{Players: []int{1, 2, 3, 4, 5, 6, 7, 8, 9}}},
		{spotOf(t, times(3, "KK+"), "AsKs2c", ""), ClashError{Players: []int{1, 2, 3}}},
	} {
		_, err := Calculate(t.Context(), refusal.spot, Options{})
		require.Equal(t, refusal.want, err)
		requireWorded(t, err)
	}
}

func requireWorded(t *testing.T, err error) {
	t.Helper()
	for _, language := range []text.Language{text.English, text.Spanish} {
		require.Contains(t, text.New(language).Error(err), " ", "the catalogue gave back its key")
	}
}

func TestThePfaffianFindsADealExactlyWhenASearchDoes(t *testing.T) {
	var search func(seats []seat, used cards.Set) bool
	search = func(seats []seat, used cards.Set) bool {
		if len(seats) == 0 {
			return true
		}
		for _, h := range seats[0].holdings {
			if h.set&used == 0 && search(seats[1:], used|h.set) {
				return true
			}
		}
		return false
	}
	sample.Check(t, func(rt *rapid.T) {
		seats := make([]seat, rapid.IntRange(1, 7).Draw(rt, "seats"))
		pool := 2*len(seats) + 1
		for i := range seats {
			for _, combo := range rapid.SliceOfNDistinct(rapid.IntRange(0, pool*(pool-1)/2-1), 1, 6, rapid.ID).Draw(rt, "hands") {
				seats[i].holdings = append(seats[i].holdings, holding{combo: cards.Combo(combo), set: cards.Combo(combo).Set()})
			}
		}
		require.Equal(rt, search(seats, 0), mixedPfaffian(seats) != 0)
	})
}

func TestAnExactRequestThatWouldTakeHoursIsRefused(t *testing.T) {
	for _, players := range []string{times(3, "random"), times(4, tight), times(10, "random")} {
		spot := spotOf(t, players, "", "2c3d")
		_, err := Calculate(t.Context(), spot, Options{Method: Exact, Threads: 1})
		var tooSlow TooSlowError
		require.ErrorAs(t, err, &tooSlow)
		require.Greater(t, tooSlow.Hours, 1.0)
		requireWorded(t, err)
	}
}
