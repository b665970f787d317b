// Package study stores what players do on their own: training history and saved scenarios.
package study

import (
	"strings"

	"gorm.io/gorm"

	"trebol/data"
	"trebol/data/internal/database"
	"trebol/engine/ranges"
)

// Store reads and writes the study tables.
type Store struct{ orm *gorm.DB }

// New returns the store of an open database.
func New(db *data.DB) *Store { return &Store{orm: database.ORM(db)} }

// keyOf folds an id's case, as a library does.
func keyOf(id ranges.SituationID) string { return strings.ToLower(string(id)) }
