package notation_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"trebol/engine/cards"
	"trebol/engine/notation"
	"trebol/engine/ranges"
)

func TestFormat(t *testing.T) {
	weights := &parse(t, "QQ+,A5s-A4s:0.5,76s,AhKd:0.07").Range
	for dialect, want := range map[notation.Dialect]string{
		notation.Pio:     "AA,KK,QQ,A5s:0.5,A4s:0.5,76s,AhKd:0.07",
		notation.GTOPlus: "AA-QQ,76s,[50]A5s-A4s[/50],[7]AhKd[/7]",
		notation.Equilab: "QQ+, A5s-A4s, 76s",
	} {
		text, rounded := notation.Format(weights, dialect)
		assert.Equal(t, want, text)
		assert.Equal(t, dialect == notation.Equilab, rounded)
	}
	assert.Equal(t, "QQ+,A5s-A4s:0.5,76s,AhKd:0.07", notation.Compact(weights))
	text, _ := notation.Format(&parse(t, "2d2c,AsKs:0.25").Range, notation.GTOWizard)
	assert.Equal(t, "AsKs: 0.25,2d2c: 1", text)
}

// drawRange paints stretches of the grid and then single combos, so that runs and odd suits both occur.
func drawRange(t *rapid.T, weight *rapid.Generator[float64]) *ranges.Range {
	var weights ranges.Range
	for range rapid.IntRange(0, 12).Draw(t, "strokes") {
		class, step := rapid.IntRange(0, cards.NumClasses-1).Draw(t, "class"), rapid.SampledFrom([]int{1, 13, 14}).Draw(t, "step")
		painted := weight.Draw(t, "weight")
		for left := rapid.IntRange(1, 13).Draw(t, "length"); left > 0 && class < cards.NumClasses; left, class = left-1, class+step {
			for _, combo := range cards.Class(class).Combos() {
				weights[combo] = painted
			}
		}
	}
	for _, combo := range rapid.SliceOfN(rapid.IntRange(0, cards.NumCombos-1), 0, 8).Draw(t, "combos") {
		weights[combo] = weight.Draw(t, "weight")
	}
	return &weights
}

func TestEveryDialectRoundTrips(t *testing.T) {
	whole := rapid.SampledFrom([]float64{1, 0})
	fractional := rapid.OneOf(whole, rapid.Map(rapid.Int32Range(1, 9999), func(n int32) float64 { return ranges.Frequency(n).Fraction() }))
	for _, dialect := range notation.Writable() {
		t.Run(string(dialect), rapid.MakeCheck(func(t *rapid.T) {
			weight := fractional
			if dialect == notation.Equilab {
				weight = whole
			}
			weights := drawRange(t, weight)
			text, rounded := notation.Format(weights, dialect)
			require.False(t, rounded)
			for _, written := range []string{text, notation.Compact(weights)} {
				reading := parse(t, written)
				require.Equal(t, *weights, reading.Range, written)
				require.Empty(t, reading.Warnings, written)
			}
		}))
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"AA,AK:0.5,72o:0.0", "AsKs: 0.25,2d2c: 1", "AA-TT,[50]AKs,KQo[/50]", "22+, 76s-54s, random", "AA@50",
		"AA\n0.146;15652.0\n", "14.9%, 22+ Ax+ K9s+", "top15%:0.5", "A♥ 10♥+", "AA:0,55", "\u212ah\u212a\u017f", "22+:1e-320",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		reading, err := notation.Parse(text)
		if err != nil {
			var failure notation.ParseError
			require.ErrorAs(t, err, &failure)
			require.NotEmpty(t, failure.Problems)
			return
		}
		again := parse(t, notation.Compact(&reading.Range))
		for combo, weight := range reading.Range {
			if !(weight >= 0 && weight <= 1 && weight-again.Range[combo] < 1e-6 && again.Range[combo]-weight < 1e-6) {
				t.Fatalf("%v has weight %v, and %v when written and read again", cards.Combo(combo), weight, again.Range[combo])
			}
		}
	})
}
