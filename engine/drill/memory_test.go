package drill_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"trebol/engine/cards"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

const today drill.Day = 20_000

func TestDaysFollowThePlayersCalendar(t *testing.T) {
	night := time.Date(2027, 3, 1, 0, 30, 0, 0, time.FixedZone("Madrid", 3600))
	assert.Equal(t, "2027-03-01", drill.DayOf(night).Date().Format(time.DateOnly))
	assert.Equal(t, drill.DayOf(night)-1, drill.DayOf(night.UTC()))
}

func TestStreakLastsUntilTodayIsOver(t *testing.T) {
	days := []drill.Day{today - 1, today - 2, today - 1, today - 4}
	assert.Equal(t, 2, drill.Streak(days, today))
	assert.Equal(t, 3, drill.Streak(append(days, today), today))
	assert.Zero(t, drill.Streak(days, today+1))
}

func TestAccuracySetsTheFirstInterval(t *testing.T) {
	// FSRS 5 starts Again, Hard, Good and Easy at stabilities of 0.4, 1.2, 3.2 and 15.7 days.
	for accuracy, days := range map[float64]drill.Day{0: 1, 0.699: 1, 0.7: 2, 0.849: 2, 0.85: 3, 0.949: 3, 0.95: 16, 1: 16} {
		assert.Equal(t, today+days, drill.Memory{}.Review(accuracy, today).Due, accuracy)
	}
}

func TestIntervalsGrowUntilALapse(t *testing.T) {
	memory := drill.Memory{}.Review(0.9, today)
	assert.Equal(t, memory, memory.Review(1, today), "a retry on the same day")
	for range 3 {
		next := memory.Review(0.9, memory.Due)
		assert.Greater(t, next.Due-next.Reviewed, memory.Due-memory.Reviewed)
		memory = next
	}
	lapsed := memory.Review(0.5, memory.Due)
	assert.Less(t, lapsed.Stability, memory.Stability/4)
	assert.Equal(t, 5, lapsed.Reviews)
}

func standings(count int, memory drill.Memory) []drill.Standing {
	list := make([]drill.Standing, count)
	for i := range list {
		list[i] = drill.Standing{Situation: situation(), Memory: memory}
	}
	return list
}

func TestPlanBringsFiveNewSituationsADay(t *testing.T) {
	list := standings(30, drill.Memory{})
	assert.Len(t, drill.PlanDay(list, today).New, 5)

	for i := range 5 {
		list[i].Memory, list[i].Started = drill.Memory{}.Review(1, today), today
		assert.Len(t, drill.PlanDay(list, today).New, 4-i)
	}
	assert.True(t, drill.PlanDay(list, today).IsEmpty())
	assert.Len(t, drill.PlanDay(list, today+1).New, 5)
}

func TestPlanPutsChangedAndOverdueFirst(t *testing.T) {
	list := standings(4, drill.Memory{Reviews: 1, Due: today + 1})
	list[1].Memory.Due, list[2].Memory.Due, list[3].Changed = today, today-3, true
	list[0].DueHands = []cards.Class{class("AA"), class("72o")}
	list[0].Situation.Exclude(class("72o"))
	for i, id := range []ranges.SituationID{"later", "today", "overdue", "changed"} {
		list[i].Situation.ID = id
	}

	plan := drill.PlanDay(list, today)
	assert.Equal(t, []*ranges.Situation{list[3].Situation, list[2].Situation, list[1].Situation}, plan.Reviews)
	assert.Equal(t, []drill.DueHand{{Situation: list[0].Situation, Class: class("AA")}}, plan.Hands)
}

func TestABacklogIsCutToTwentyMinutes(t *testing.T) {
	list := append(standings(100, drill.Memory{Reviews: 1, Due: today}), standings(5, drill.Memory{})...)
	for i := range 100 {
		list[i].DueHands = []cards.Class{class("AA")}
	}
	plan := drill.PlanDay(list, today)
	assert.Equal(t, 20*time.Minute, plan.Length)
	assert.Len(t, plan.Reviews, 12)
	assert.Len(t, plan.Hands, 50)
	assert.Empty(t, plan.New)
}
