package study

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"trebol/assets/text"
)

// firstVersion is a report as it has been written since the first release.
const firstVersion = `{
  "kind": "trebol-training-report",
  "version": 1,
  "player_uuid": "UUID",
  "player": "Íñigo",
  "made": "2027-01-04T21:00:00Z",
  "streak": 1,
  "days_trained": 1,
  "situations": [
    {
      "situationId": "SB_Open",
      "title": "Title of SB_Open",
      "category": "RFI",
      "accuracy": 0.5,
      "paintings": 1,
      "hands": 0
    }
  ]
}
`

func readAsReport(t *testing.T, content string) (Report, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "report.json")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return ReadReport(path)
}

func TestWriteReport(t *testing.T) {
	store, profile := storeWithPlayer(t)
	paint(t, store, profile, raising("SB_Open", aces, kings), monday, aces)
	path := filepath.Join(t.TempDir(), "report.json")
	require.NoError(t, store.WriteReport(path, profile, monday))
	written, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.JSONEq(t, firstVersion, strings.Replace(string(written), profile.UUID, "UUID", 1))
}

func TestReadReportHoweverItWasSaved(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(firstVersion)
	require.NoError(t, err)
	for _, content := range []string{firstVersion, "\ufeff" + strings.ReplaceAll(firstVersion, "\n", "\r\n"), wide} {
		report, err := readAsReport(t, content)
		require.NoError(t, err)
		assert.Equal(t, "Íñigo", report.Player)
		assert.InDelta(t, 0.5, report.Situations[0].Accuracy, 0)
	}
}

func TestReadReportRefusesOtherFiles(t *testing.T) {
	for _, content := range []string{"", "{}", "[1]"} {
		_, err := readAsReport(t, content)
		assert.Equal(t, reportError{File: "report.json"}, err, content)
	}
	for content, cause := range map[string]string{
		firstVersion[:200]: "unexpected end",
		strings.Replace(firstVersion, "0.5", "50", 1):   "“accuracy”",
		strings.Replace(firstVersion, "0.5", "null", 1): "“accuracy”",
		strings.Replace(firstVersion, "Íñigo", "", 1):   "“player”",
	} {
		_, err := readAsReport(t, content)
		require.Error(t, err)
		assert.Regexp(t, "report.json has been edited or cut short.*"+cause, text.Translator{}.Error(err))
	}
	_, err := readAsReport(t, strings.Replace(firstVersion, `"version": 1`, `"version": 2`, 1))
	assert.Equal(t, reportError{File: "report.json", Newer: true}, err)
}

func TestGradebookKeepsEachStudentsNewestReport(t *testing.T) {
	report := func(uuid, name string, made time.Time, results ...SituationResult) Report {
		return Report{PlayerUUID: uuid, Player: name, Made: made, Situations: results}
	}
	book := NewGradebook([]Report{
		report("1", "Eva", monday, SituationResult{ID: "open", Accuracy: 1}, SituationResult{ID: "squeeze", Accuracy: 0.6}),
		report("2", "álvaro", monday, SituationResult{ID: "OPEN", Title: "Open", Accuracy: 0.5}),
		report("1", "Eva", monday.AddDate(0, 0, -7), SituationResult{ID: "old", Accuracy: 0}),
		report("3", "Eva", monday),
	})
	require.Len(t, book.Students, 3, "two students may share a name")
	assert.Equal(t, "álvaro", book.Students[0].Player)
	require.Len(t, book.Rows, 2)
	assert.Equal(t, GradebookRow{ID: "squeeze", Title: "squeeze", Mean: 0.6, Results: []*SituationResult{nil, {ID: "squeeze", Accuracy: 0.6}, nil}}, book.Rows[0])
	assert.InDelta(t, 0.75, book.Rows[1].Mean, 0)
}
