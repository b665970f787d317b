package text_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/ranges"
)

var english, spanish = text.Translator{}, text.New(text.Spanish)

func TestLanguageOfALocale(t *testing.T) {
	for locale, want := range map[string]text.Language{"es_AR.UTF-8": "es", "es-ES": "es", "et_EE": "en", "C": "en", "": "en"} {
		require.Equal(t, want, text.LanguageOf(locale), locale)
	}
}

func TestNumbersFollowTheLanguage(t *testing.T) {
	require.Equal(t, "13,260.50", english.Number(13260.5, 2))
	require.Equal(t, "13.260,50", spanish.Number(13260.5, 2))
	require.Equal(t, "57,69\u00a0%", spanish.Percent(0.57694, 2))
	require.Equal(t, "2.5", english.Short(2.5, 2))
	require.Equal(t, "9 ene 2027", spanish.Date(time.Date(2027, 1, 9, 0, 0, 0, 0, time.UTC)))
}

func TestTypedLabelsFillTheirWording(t *testing.T) {
	require.Equal(t, "Raise 2.6bb", english.Say(ranges.Play{Action: ranges.Raise, Size: 2.6}))
	require.Equal(t, "Subir 2,6bb", spanish.Say(ranges.Play{Action: ranges.Raise, Size: 2.6}))
	require.Equal(t, "Marginal call", english.Say(ranges.Play{Action: ranges.Marginal, StandsFor: ranges.Call}))
}

func TestUsersTextIsNeverRunAsATemplate(t *testing.T) {
	require.Contains(t, english.Say(cards.UnknownCardError{Text: "{{.Text}}<b>"}), "{{.Text}}<b>")
}

func TestErrorsAreWordedThroughWrappingAndJoining(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "gone.md")
	_, readErr := os.ReadFile(missing)
	joined := errors.Join(fmt.Errorf("board: %w", cards.RepeatedCardError{}), readErr, errors.New("plain"))
	require.Equal(t, "La carta 2s está repetida.\n"+missing+" no existe.\nplain", spanish.Error(joined))
}
