// Package club keeps a club's events and people. Every change to an event, from any door, goes through Execute.
package club

import (
	crypto "crypto/rand"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/google/uuid"
	"gorm.io/gorm"

	"trebol/data"
	"trebol/data/internal/database"
	"trebol/tournament"
	"trebol/tournament/director"
)

// EventID identifies an event in one database.
type EventID int64

// Snapshot is an event at one moment. It never changes, so any goroutine may keep and read it.
// Of two snapshots of an event, the newer has the higher Seq.
type Snapshot struct {
	ID EventID
	tournament.History
}

// Options replaces the clock and the source of lots. The zero value uses the real ones.
type Options struct {
	Now    func() time.Time
	Random rand.Source
}

// Club is the events and people of a database. It is safe for use by several goroutines,
// and other programs may use the same database at the same time.
type Club struct {
	db          *data.DB
	now         func() time.Time
	subscribers subscribers

	mutex  sync.Mutex // held from catching up to remembering the outcome
	random *rand.Rand
	loaded map[EventID]tournament.History
}

// New gives the club kept in a database.
func New(db *data.DB, options Options) *Club {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Random == nil {
		var seed [32]byte
		_, _ = crypto.Read(seed[:]) // documented never to fail
		options.Random = rand.NewChaCha8(seed)
	}
	return &Club{db: db, now: options.Now, random: rand.New(options.Random), loaded: map[EventID]tournament.History{}}
}

// NoEventError reports an event that does not exist, or has been deleted.
type NoEventError struct{ ID EventID }

func (e NoEventError) Error() string { return fmt.Sprintf("there is no event %d", e.ID) }

// MessageID names the catalogue's wording.
func (NoEventError) MessageID() string { return "tournament.no_event" }

// Load gives an event as it stands. After the first time it reads only the rows that are new.
func (c *Club) Load(id EventID) (Snapshot, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	history, err := c.catchUp(database.ORM(c.db), id)
	return Snapshot{ID: id, History: history}, err
}

// Create starts an event, giving it a UUID if the command has none. If the command is refused, no event is left behind.
func (c *Club) Create(actor tournament.Actor, command director.CreateEvent) (Snapshot, error) {
	if command.UUID == "" {
		command.UUID = uuid.NewString()
	}
	return c.commit(actor, command, func(tx *gorm.DB) (Snapshot, error) {
		event := eventRecord{UUID: command.UUID, CreatedAt: c.now().UTC()}
		err := tx.Create(&event).Error
		return Snapshot{ID: event.ID}, err
	})
}

// Execute gives a command to an event and returns the event as that leaves it, once the change is on disk.
// A refusal is a director.Refusal, a director.ConfirmError or a score.Error, and changes nothing.
func (c *Club) Execute(id EventID, actor tournament.Actor, command director.Command) (Snapshot, error) {
	return c.commit(actor, command, func(tx *gorm.DB) (Snapshot, error) {
		history, err := c.catchUp(tx, id)
		return Snapshot{ID: id, History: history}, err
	})
}

// commit holds the write lock from reading the event to adding its row, so that the director decides on the latest state.
func (c *Club) commit(actor tournament.Actor, command director.Command, read func(*gorm.DB) (Snapshot, error)) (Snapshot, error) {
	var event Snapshot
	transaction := func(tx *gorm.DB) (err error) {
		if event, err = read(tx); err != nil {
			return err
		}
		people := &register{tx: tx}
		context := director.Context{Actor: actor, Now: c.now().UTC(), Random: c.random, Identify: people.identify}
		if event.History, err = director.Execute(event.History, command, context); err != nil {
			return err
		}
		if err := people.enrol(event.Row(event.Seq())); err != nil {
			return err
		}
		return appendLastRow(tx, event)
	}
	if err := c.locked(func() error {
		err := database.ORM(c.db).Transaction(transaction)
		if err == nil {
			c.loaded[event.ID] = event.History
		}
		return err
	}); err != nil {
		return Snapshot{}, err
	}
	c.subscribers.announce(event.ID, mark{LastSeq: event.Seq()})
	return event, nil
}

func (c *Club) locked(work func() error) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return work()
}
