package study

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
	"gorm.io/gorm"
)

const longestName = 40

// ProfileID identifies a player in this database. One is never used twice.
type ProfileID int64

// Profile is a player who trains on this computer.
type Profile struct {
	ID ProfileID
	// UUID identifies the player in reports, whatever the name.
	UUID string
	Name string
}

// nameLengthError reports a player's name that is blank or too long.
type nameLengthError struct{ Longest int }

func (e nameLengthError) Error() string { return fmt.Sprintf("a name has 1 to %d letters", e.Longest) }

// MessageID names the catalogue's wording.
func (nameLengthError) MessageID() string { return "study.name_length" }

// nameTakenError reports a name that another player has.
type nameTakenError struct{ Name string }

func (e nameTakenError) Error() string { return fmt.Sprintf("a player is already called %q", e.Name) }

// MessageID names the catalogue's wording.
func (nameTakenError) MessageID() string { return "study.name_taken" }

// Profiles lists the players, oldest first.
func (s *Store) Profiles() ([]Profile, error) {
	var profiles []Profile
	err := s.orm.Order("id").Find(&profiles).Error
	return profiles, err
}

// AddProfile creates a player.
func (s *Store) AddProfile(name string) (Profile, error) {
	return s.RenameProfile(Profile{UUID: uuid.NewString()}, name)
}

// RenameProfile returns the player under a new name.
func (s *Store) RenameProfile(profile Profile, name string) (Profile, error) {
	profile.Name = strings.Join(strings.Fields(name), " ")
	if profile.Name == "" || utf8.RuneCountInString(profile.Name) > longestName {
		return Profile{}, nameLengthError{Longest: longestName}
	}
	err := s.orm.Transaction(func(tx *gorm.DB) error {
		var others []Profile
		if err := tx.Where("id <> ?", profile.ID).Find(&others).Error; err != nil {
			return err
		}
		for _, other := range others {
			if strings.EqualFold(other.Name, profile.Name) { // SQLite folds only ASCII
				return nameTakenError{Name: other.Name}
			}
		}
		return tx.Save(&profile).Error
	})
	return profile, err
}

// DeleteProfile removes a player and all their history.
func (s *Store) DeleteProfile(profile ProfileID) error {
	return s.orm.Delete(&Profile{ID: profile}).Error
}
