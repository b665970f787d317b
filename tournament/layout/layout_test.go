package layout

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/tournament"
	"trebol/tournament/director"
)

func drawn(t *testing.T, rules tournament.Rules, entrants int) *tournament.Category {
	t.Helper()
	category := director.AddCategory{Name: "Open", Rules: rules, Draw: true}
	for i := range entrants {
		category.Entries = append(category.Entries, tournament.NewEntry("P"+strconv.Itoa(i+1)))
	}
	history, err := director.Execute(tournament.History{}, director.CreateEvent{Name: "Cup", Categories: []director.AddCategory{category}},
		director.Context{Random: rand.New(rand.NewPCG(1, 2))})
	require.NoError(t, err)
	return history.Event.Categories[0]
}

func TestEveryMatchHasAPlaceOfItsOwn(t *testing.T) {
	for _, rules := range []tournament.Rules{
		{Format: tournament.Single, ThirdPlace: true, Consolation: true}, {Format: tournament.Double}, {Format: tournament.Triple},
		{Format: tournament.Groups, ThirdPlace: true, Silver: true},
	} {
		for entrants := 2; entrants <= 40; entrants++ {
			if _, err := director.Preview(rules, entrants); err != nil {
				continue
			}
			t.Run(string(rules.Format)+strconv.Itoa(entrants), func(t *testing.T) { checkBracket(t, drawn(t, rules, entrants)) })
		}
	}
}

func checkBracket(t *testing.T, category *tournament.Category) {
	t.Helper()
	bracket := Of(category)
	wanted := category.Select(func(m *tournament.Match) bool { return m.Stage.Bracket() && m.Pending() })
	require.Len(t, bracket.Boxes, len(wanted))
	var taken []Rect
	for _, heading := range bracket.Headings {
		taken = append(taken, heading.Rect)
	}
	for _, match := range wanted {
		box, found := bracket.Box(match.Number)
		require.True(t, found)
		under, _ := bracket.At(Point{box.X + 1, box.Y + 1})
		require.Same(t, match, under.Match)
		require.True(t, box.Gutter().X >= 0 && box.X+box.Width <= bracket.Width && box.Y+box.Height <= bracket.Height)
		taken = append(taken, box.Rect)
	}
	for _, link := range bracket.Links {
		require.Less(t, link.Path[0].X, link.Path[1].X)
		require.Less(t, link.Path[2].X, link.Path[3].X)
		across := Rect{link.Path[0].X + 1, link.Path[0].Y, link.Path[1].X - link.Path[0].X, 1}
		for _, area := range taken {
			require.False(t, area.Overlaps(across), "the link from %d runs through something", link.From.Number)
		}
	}
	for i, area := range taken {
		for _, other := range taken[:i] {
			require.False(t, area.Overlaps(other), "%v and %v", area, other)
		}
	}
}

func TestAMatchIsCentredOnItsFeeders(t *testing.T) {
	bracket := Of(drawn(t, tournament.Rules{}, 4))
	top, bottom, final := bracket.Boxes[0], bracket.Boxes[1], bracket.Boxes[2]
	assert.Equal(t, []tournament.EntrantID{1, 4}, top.Match.Entrants())
	assert.Less(t, top.Y, bottom.Y)
	assert.InDelta(t, (top.Y+bottom.Y)/2, final.Y, 0.01)
	assert.Len(t, bracket.Links, 2)
	assert.Equal(t, "tournament.semi_finals", bracket.Headings[0].Label.MessageID())
}

func TestALeagueHasNoBracket(t *testing.T) {
	assert.Empty(t, Of(drawn(t, tournament.Rules{Format: tournament.League}, 5)).Boxes)
}
