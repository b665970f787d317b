package tournament

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// The file is a log as format 1 stores it. It must stay readable, so add to it and change nothing in it.
func TestEveryKindOfFactKeepsItsStoredForm(t *testing.T) {
	stored, err := os.ReadFile("testdata/every-fact.json")
	require.NoError(t, err)
	var facts Facts
	require.NoError(t, json.Unmarshal(stored, &facts))
	again, err := json.Marshal(facts)
	require.NoError(t, err)
	require.JSONEq(t, string(stored), string(again))

	kinds := map[string]bool{}
	for _, fact := range facts {
		kinds[fact.kind()] = true
	}
	require.Len(t, kinds, len(factDecoders))

	event, err := (&Event{}).Apply(1, facts...)
	require.NoError(t, err)
	require.Len(t, event.Categories, 2)
	require.True(t, event.Category(1).Finished())
	require.Equal(t, "7-6(5) 3-6 [10-8]", event.Category(1).Matches[0].Result.String())
	require.False(t, event.Category(2).Entrant(8).Present(2))
}
