package study

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"trebol/data/internal/files"
	"trebol/engine/drill"
	"trebol/engine/ranges"
)

const (
	reportKind      = "trebol-training-report"
	reportVersion   = 1
	reportMegabytes = 4
)

// ReportExtension ends the name of a report's file.
const ReportExtension = ".json"

// Report is what a player sends to the coach.
type Report struct {
	Kind       string    `json:"kind"`
	Version    int       `json:"version"`
	PlayerUUID string    `json:"player_uuid"`
	Player     string    `json:"player"`
	Made       time.Time `json:"made"`
	// Streak is the run of days trained when the report was made.
	Streak      int               `json:"streak"`
	DaysTrained int               `json:"days_trained"`
	Situations  []SituationResult `json:"situations"`
}

// ReportError reports a file that cannot be read as a report.
type ReportError struct {
	File string
	// Newer says that the file is a report, but from a later version of Trébol.
	Newer bool
}

func (e ReportError) Error() string { return e.File + " is not a report that this version can read" }

// MessageID names the catalogue's wording.
func (e ReportError) MessageID() string {
	if e.Newer {
		return "study.newer_report"
	}
	return "study.not_a_report"
}

// WriteReport saves a player's report as a file.
func (s *Store) WriteReport(path string, profile Profile, now time.Time) error {
	progress, err := s.Progress(profile.ID)
	if err != nil {
		return err
	}
	days := progress.TrainedDays()
	content, err := json.MarshalIndent(Report{
		Kind: reportKind, Version: reportVersion,
		PlayerUUID: profile.UUID, Player: profile.Name, Made: now.Truncate(time.Second),
		Streak: drill.Streak(days, drill.DayOf(now)), DaysTrained: len(days), Situations: progress.Situations,
	}, "", "  ")
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, append(content, '\n'))
}

// ReadReport reads a file that WriteReport wrote.
func ReadReport(path string) (Report, error) {
	content, err := files.ReadLimited(path, reportMegabytes)
	if err != nil {
		return Report{}, err
	}
	var report Report
	err = json.Unmarshal([]byte(files.DecodeText(content)), &report)
	newer := report.Kind == reportKind && report.Version > reportVersion
	if newer || err != nil || !report.isSound() {
		return Report{}, ReportError{File: filepath.Base(path), Newer: newer}
	}
	return report, nil
}

func (r Report) isSound() bool {
	return r.Kind == reportKind && r.PlayerUUID != "" && r.Player != "" &&
		!slices.ContainsFunc(r.Situations, func(s SituationResult) bool { return s.ID == "" || s.Accuracy < 0 || s.Accuracy > 1 })
}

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
