package desk

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/data/club"
	"trebol/data/entries"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/standings"
)

func TestEveryFormatIsPlayedToAChampion(t *testing.T) {
	s := &state{club: openClub(t, t.TempDir(), club.Options{}), now: time.Now}
	// With eight entrants and the side of the best seed always winning.
	for format, want := range map[tournament.Format]struct {
		matches int
		ends    pageName
	}{
		tournament.Single: {7, drawPage}, tournament.Double: {14, drawPage}, tournament.Triple: {21, drawPage},
		tournament.League: {28, tablesPage}, tournament.Groups: {15, drawPage}, tournament.GroupsLeague: {18, tablesPage},
		tournament.Swiss: {12, roundsPage}, tournament.Americano: {14, roundsPage}, tournament.Mexicano: {14, roundsPage},
		tournament.King: {28, roundsPage},
	} {
		require.NoError(t, s.createEvent(string(format), []director.AddCategory{categoryOf(tournament.Rules{Format: format}, 8)}))
		require.Equal(t, entriesPage, s.Page)
		played := 0
		for !s.category().Finished() {
			if s.stepThroughQueue(1); s.match == 0 {
				require.NoError(t, s.execute(director.Advance{Category: s.Category}), format)
				continue
			}
			match := s.selectedMatch()
			best := match.Entrants()[0]
			for _, id := range match.Entrants() {
				best = min(best, id)
			}
			s.draft = map[bool][2]string{false: {"63 64", "36 46"}, true: {"6-3", "3-6"}}[format.Social()][match.SideOf(best)-1]
			require.NoError(t, s.execute(s.scoreCommand(false)), format)
			s.deselect()
			played++
		}
		champion, _ := standings.Champion(s.category())
		assert.Equal(t, "Ana1", s.category().Entrant(champion).People[0].Name, format)
		assert.Equal(t, want.matches, played, format)
		assert.Equal(t, want.ends, s.Page, format)
	}
}

func TestSetupFollowsTheRecommendationUntilAFormatIsPicked(t *testing.T) {
	choice := &setup{entrants: 14, kind: entries.Pairs, time: 6 * time.Hour, rules: tournament.Rules{Courts: 4}}
	assert.Equal(t, tournament.Single, choice.chosen().Rules.Format)
	choice.time = 20 * time.Hour
	assert.Equal(t, tournament.Groups, choice.chosen().Rules.Format)
	assert.Equal(t, 25, choice.chosen().Matches)

	choice.rules.Format = tournament.Americano
	require.ErrorAs(t, choice.chosen().Refusal, &pairsError{})
}

func TestSetupGivesACategorysRulesBackUnchanged(t *testing.T) {
	for _, format := range tournament.Formats() {
		rules := tournament.Rules{Format: format, Courts: 2, Minutes: 45, ThirdPlace: true}.WithDefaults()
		assert.Equal(t, rules, setupOf(&tournament.Category{Rules: rules, Entrants: make([]tournament.Entrant, 12)}).chosen().Rules)
	}
}

func TestIntakeOfSeveralCategories(t *testing.T) {
	document, err := entries.Parse("Pair;Category\nAl/Bo;Men\nEva/Flo;Women\nCy/Di;Men\nGil/Hal;")
	require.NoError(t, err)
	in := newIntake(nil)
	in.take(document)
	sizes := map[string]int{}
	for _, category := range in.read().asCategories("Open") {
		sizes[category.Name] = len(category.Entries)
	}
	assert.Equal(t, map[string]int{"Men": 2, "Women": 1, "Open": 1}, sizes)

	in = newIntake(&tournament.Category{Name: "MEN", Entrants: []tournament.Entrant{{Entry: tournament.NewEntry("BO", "Ál")}}})
	in.take(document)
	assert.Equal(t, []tournament.Entry{tournament.NewEntry("Cy", "Di")}, in.read().entrants())
	assert.Equal(t, 1, in.read().entered)
}
