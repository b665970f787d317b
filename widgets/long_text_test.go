package widgets_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"trebol/engine/notation"
	"trebol/engine/ranges"
	"trebol/widgets"
)

func TestALongRangeIsFoldedWithoutChangingItsMeaning(t *testing.T) {
	clipboard := test.NewTempApp(t).Clipboard()
	var grid ranges.Grid
	for hand := range grid {
		grid[hand] = ranges.Frequency(1+hand%99) * ranges.Percent
	}
	weights := grid.Range()
	for _, dialect := range []notation.Dialect{notation.Pio, notation.GTOWizard, notation.GTOPlus} {
		long, _ := notation.Format(&weights, dialect)
		require.Equal(t, dialect != notation.GTOWizard, widgets.CanWrap(long))

		entry := widgets.NewRangeEntry("")
		entry.Wrapping = fyne.TextWrapOff // quicker, and no part of the folding
		entry.OnChanged = func(string) { t.Error("filling counted as typing") }
		require.True(t, entry.FillRange(long))
		reading, err := notation.Parse(entry.Text)
		require.NoError(t, err)
		require.Equal(t, grid, reading.Range.Grid())
		require.Equal(t, dialect, reading.Dialect)
	}

	entry := widgets.NewRangeEntry("")
	entry.Wrapping = fyne.TextWrapOff
	clipboard.SetContent(strings.Repeat("AKs:0,55,", 99))
	entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	require.Contains(t, entry.Text, "\nAKs")
	require.NotContains(t, entry.Text, "\n55", "a decimal comma must still be reported")

	require.False(t, entry.FillRange(strings.Repeat("A", 9000)))
	require.Empty(t, entry.Text)
}
