package study

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/data"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

// longHistory multiplies one painting of each situation into three years of training: 25,000 rounds of
// 20 answers over 1,000 exercises, with a third of all hands missed and due.
const longHistory = `
	WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 652)
	INSERT INTO exercises SELECT NULL, 1, 'hands', 'tag', 'tag ' || n, '', 20, 0, 0, 1, 0, 'Tag ' || n FROM counter;
	WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 25000)
	INSERT INTO attempts SELECT NULL, 1 + n % 1000, n, 19700 + n / 23, 20, 40000 + n, 60000, n % 97 / 97.0, n % 1499, 1 FROM counter;
	WITH RECURSIVE counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n < 499999)
	INSERT INTO answers SELECT NULL, 349 + n / 20, 'spot' || (n % 348), 1, NULL, 'AsAh', 'FOLD', 'leak', 0, NULL, 2000 FROM counter;
	UPDATE hand_standings SET reviews = 1, due = 20000 WHERE hand GLOB '[AK]*' OR hand GLOB 'Q?s';`

// BenchmarkProgress runs every query that opening Progress makes, on 500,000 stored answers.
func BenchmarkProgress(b *testing.B) {
	db, err := data.Open(b.TempDir())
	require.NoError(b, err)
	defer db.Close()
	store := New(db)
	profile, err := store.AddProfile("Eva")
	require.NoError(b, err)
	library := make([]*ranges.Situation, 348)
	for i := range library {
		library[i] = raising(ranges.SituationID(fmt.Sprint("spot", i)), aces)
		require.NoError(b, store.RecordPainting(profile.ID, Painting{Situation: library[i], Answer: library[i], Level: drill.Simple}, monday))
	}
	require.NoError(b, store.orm.Exec(longHistory).Error)
	var answers int64
	require.NoError(b, store.orm.Model(&answerRow{}).Count(&answers).Error)
	require.EqualValues(b, 500_000, answers)

	for b.Loop() {
		progress, err := store.Progress(profile.ID)
		require.NoError(b, err)
		require.Len(b, progress.Bests, 1000)
		_, err = store.TrainedDays(profile.ID)
		require.NoError(b, err)
		standings, err := store.Standings(profile.ID, library, drill.DayOf(monday))
		require.NoError(b, err)
		require.NotEmpty(b, drill.PlanDay(standings, drill.DayOf(monday)).Hands)
		_, err = store.HandAccuracies(profile.ID, progress.Situations[0].ID)
		require.NoError(b, err)
	}
}
