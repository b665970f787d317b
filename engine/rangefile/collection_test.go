package rangefile_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/assets/sample"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

const squeezeTitle = "Desde CO hacen open raise a 2.2bb y estamos en BTN +call de BTN + squeeze deSB a 13.5 bb + raise de CO a 100bb"

var smallCollection = "# Mis rangos\n## Open\n### Desde SB [SB_Open]\n#### Open raise a 3bb\n" + block("AA:1,AKs:0.9") +
	"#### Marginal\n" + block("AKs:0.6") + "\n—\n---\n## Squeeze\n" +
	"### " + squeezeTitle + "\n#### Rango de all in\n" + block("AA:1") + "#### Rango de fold\n" + block("QQ:1") +
	"### " + squeezeTitle + "\n#### Rango de call\n" + block("KK:1") +
	"### Desde BB open raise\n#### Value\n" + block("AA:1")

func TestACollectionBecomesSituations(t *testing.T) {
	require.True(t, rangefile.Parse(smallCollection).IsCollection())
	require.False(t, rangefile.Parse(header+smallCollection).IsCollection())

	collection := rangefile.ParseCollection(smallCollection)
	require.Equal(t, "7:8 scaled, 17:1 renamed, 22:1 no_action", places(collection.Problems))
	require.Len(t, collection.Situations, 3)
	open, squeeze, repeat := collection.Situations[0], collection.Situations[1], collection.Situations[2]

	require.Equal(t, []string{"SB_Open", "Desde SB", "Open", "SB", "", ""}, []string{string(open.ID), open.Title, open.Category, open.Position, open.Line, open.Notes})
	require.Equal(t, "RAISE AA:1 AKs:0.6 | MARGINAL AKs:0.4", summary(open))
	require.NotContains(t, open.NotInRange, true)

	require.Equal(t, "BTN", squeeze.Position)
	require.Equal(t, "CO raise 2.2, BTN call, SB raise 13.5, CO all-in 100", squeeze.Line)
	require.Equal(t, "BTN vs CO open, SB squeeze, CO all-in", squeeze.Label())
	require.True(t, squeeze.NotInRange[class("KK")])
	require.Equal(t, ranges.Always, squeeze.Frequency(class("QQ"), ranges.Fold))
	require.True(t, strings.HasPrefix(string(squeeze.ID), "desde_co_hacen_open_raise_a_2_2bb_y"))
	require.Equal(t, squeeze.ID+"_2", repeat.ID)
}

func TestTheRealCollection(t *testing.T) {
	content, err := os.ReadFile(sample.Path(t, "ranges/collection.md"))
	require.NoError(t, err)
	collection := rangefile.ParseCollection(string(content))
	require.Len(t, collection.Situations, 348)

	var remarks []string
	for _, problem := range collection.Problems {
		remarks = append(remarks, string(problem.Kind)+" "+problem.Text[:3])
	}
	require.Equal(t, []string{"renamed Des", "scaled A4s", "scaled A4s", "scaled AQs"}, remarks)

	lines := 0
	for _, situation := range collection.Situations {
		file := rangefile.New(situation)
		require.Empty(t, file.Problems, file.Text)
		require.Equal(t, meaning(situation), meaning(file.Situation))
		requireBasicReaderAgrees(t, file)
		require.NotEmpty(t, situation.Position)
		require.InDelta(t, 75*time.Second, situation.BenchmarkTime, float64(45*time.Second))
		lines += min(len(situation.Line), 1)
	}
	require.Equal(t, 348-6, lines, "five are opens, and one title has the hero facing their own 3bet")
}
