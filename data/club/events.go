package club

import (
	"time"

	"gorm.io/gorm"

	"trebol/data/internal/database"
	"trebol/tournament"
)

type eventRecord struct {
	ID        EventID
	UUID      string
	Name      string
	LastSeq   tournament.Seq
	CreatedAt time.Time
	ChangedAt time.Time
	Deleted   bool
}

func (eventRecord) TableName() string { return "events" }

// Listing is an event as a list shows it.
type Listing struct {
	ID                   EventID
	Name                 string
	CreatedAt, ChangedAt time.Time
}

// Events lists the events, newest first.
func (c *Club) Events() ([]Listing, error) {
	var events []Listing
	err := database.ORM(c.db).Model(&eventRecord{}).Where("NOT deleted").Order("id DESC").Find(&events).Error
	return events, err
}

// Delete takes an event off the list. Its log stays in the database, so that Restore can bring it back.
func (c *Club) Delete(id EventID) error { return c.setDeleted(id, true) }

// Restore brings back a deleted event.
func (c *Club) Restore(id EventID) error { return c.setDeleted(id, false) }

func (c *Club) setDeleted(id EventID, deleted bool) error {
	var event eventRecord
	err := database.ORM(c.db).Transaction(func(tx *gorm.DB) (err error) {
		if event, err = findEvent(tx, id); err != nil {
			return err
		}
		return tx.Model(&event).Update("deleted", deleted).Error
	})
	if err == nil {
		c.subscribers.announce(id, mark{LastSeq: event.LastSeq, Deleted: deleted})
	}
	return err
}

func findEvent(orm *gorm.DB, id EventID) (eventRecord, error) {
	var event eventRecord
	found := orm.Where("id = ?", id).Find(&event)
	if found.Error == nil && found.RowsAffected == 0 {
		return event, NoEventError{ID: id}
	}
	return event, found.Error
}
