package cards_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/engine/cards"
)

func TestClassesShareOutEveryComboOnce(t *testing.T) {
	seen := map[cards.Set]bool{}
	classesBySize := map[int]int{}
	for class := range cards.Class(cards.NumClasses) {
		classesBySize[class.Size()]++
		for _, combo := range class.Combos() {
			require.Equal(t, class, combo.Class())
			require.Equal(t, combo, cards.ComboOf(combo.Cards()))
			require.Equal(t, 2, combo.Set().Len())
			seen[combo.Set()] = true
		}
	}
	require.Len(t, seen, 1326)
	require.Equal(t, map[int]int{6: 13, 4: 78, 12: 78}, classesBySize)
}

func TestGridHasSuitedHandsAboveThePairs(t *testing.T) {
	require.Equal(t, "AA", cards.ClassAt(0, 0).String())
	require.Equal(t, "A2s", cards.ClassAt(0, 12).String())
	require.Equal(t, "AKo", cards.ClassAt(1, 0).String())
	require.Equal(t, "22", cards.ClassAt(12, 12).String())
}

func TestParseClass(t *testing.T) {
	for class := range cards.Class(cards.NumClasses) {
		read, err := cards.ParseClass(class.String())
		require.NoError(t, err)
		require.Equal(t, class, read)
	}
	for text, want := range map[string]string{"23s": "32s", "ako": "AKo", "TT": "TT"} {
		read, err := cards.ParseClass(text)
		require.NoError(t, err)
		require.Equal(t, want, read.String())
	}
	for _, text := range []string{"", "A", "AK", "AAs", "A1o", "AKx", "AKso", "ñs"} {
		_, err := cards.ParseClass(text)
		require.Equal(t, cards.UnknownClassError{Text: text}, err)
	}
}

func TestParseList(t *testing.T) {
	for _, text := range []string{"KsTh4d", "ks th 4D", "Ks, 10h, 4d", "K♠T♥4♦", "[K♠\ufe0f T♥\ufe0f 4♦\ufe0f]"} {
		list, err := cards.ParseList(text)
		require.NoError(t, err, text)
		require.Equal(t, "KsTh4d", cards.Format(list))
		require.Equal(t, "4dThKs", cards.Format(cards.SetOf(list...).Cards()))
	}
	for text, want := range map[string]error{
		"Ks9":  cards.UnknownCardError{Text: "9"},
		"Kx":   cards.UnknownCardError{Text: "Kx"},
		"s":    cards.UnknownCardError{Text: "s"},
		"KsKS": cards.RepeatedCardError{Card: cards.New(cards.King, cards.Spades)},
	} {
		_, err := cards.ParseList(text)
		require.Equal(t, want, err)
	}
}
