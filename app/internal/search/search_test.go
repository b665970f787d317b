package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWordsMatchFromTheirStart(t *testing.T) {
	for typed, want := range map[string]bool{
		"": true, "BOTON": true, "3bet bot": true, "call/3bet": true, "ep": true, "2.5": true, "open_raise": true,
		"bb": false, "5bb": false, "ton": false, "botón sb": false,
	} {
		assert.Equal(t, want, Parse(typed).Matches("Botón (EP) a 2.5bb", "3bet/Call", "open_raise"), typed)
	}
}

func TestANameStartsWithTheWordsInTheirOrder(t *testing.T) {
	assert.True(t, Parse("bb  vs b").Starts("BB vs BTN open"))
	assert.False(t, Parse("btn vs bb").Starts("BB vs BTN open"))
}
