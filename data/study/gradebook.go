package study

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"trebol/engine/ranges"
)

// Gradebook is the coach's table of students by situations.
type Gradebook struct {
	// Students holds each player's newest report, by name.
	Students []Report
	// Rows has the situation with the lowest mean first.
	Rows []GradebookRow
}

// GradebookRow is how the students do in one situation.
type GradebookRow struct {
	ID              ranges.SituationID
	Title, Category string
	// Results has one entry a student, nil for those who have not trained the situation.
	Results []*SituationResult
	// Mean is over the students who have.
	Mean float64
}

// NewGradebook puts reports side by side, matching situations by id.
func NewGradebook(reports []Report) Gradebook {
	book := Gradebook{Students: newestOfEach(reports)}
	rowOf := map[string]int{}
	for student, report := range book.Students {
		for _, result := range report.Situations {
			key := keyOf(result.ID)
			if _, known := rowOf[key]; !known {
				rowOf[key] = len(book.Rows)
				book.Rows = append(book.Rows, GradebookRow{
					ID: result.ID, Title: cmp.Or(result.Title, string(result.ID)), Category: result.Category,
					Results: make([]*SituationResult, len(book.Students)),
				})
			}
			book.Rows[rowOf[key]].Results[student] = &result
		}
	}
	for i, row := range book.Rows {
		var sum, trained float64
		for _, result := range row.Results {
			if result != nil {
				sum, trained = sum+result.Accuracy, trained+1
			}
		}
		book.Rows[i].Mean = sum / trained
	}
	slices.SortStableFunc(book.Rows, func(a, b GradebookRow) int { return cmp.Compare(a.Mean, b.Mean) })
	return book
}

func newestOfEach(reports []Report) []Report {
	var newest []Report
	for _, report := range reports {
		index := slices.IndexFunc(newest, func(r Report) bool { return r.PlayerUUID == report.PlayerUUID })
		if index < 0 {
			newest = append(newest, report)
		} else if !report.Made.Before(newest[index].Made) {
			newest[index] = report
		}
	}
	alphabet := collate.New(language.Spanish) // which orders English names as English does
	slices.SortStableFunc(newest, func(a, b Report) int { return alphabet.CompareString(a.Player, b.Player) })
	return newest
}
