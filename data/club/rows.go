package club

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"

	"trebol/tournament"
)

// rowVersion goes up only if a stored kind must change its meaning. Older versions are then still read.
const rowVersion = 1

type rowRecord struct {
	EventID EventID
	Seq     tournament.Seq
	Time    time.Time
	Actor   tournament.Actor
	Kind    tournament.Action
	Version int
	Target  tournament.Seq
	Summary string
	Facts   string
}

func (rowRecord) TableName() string { return "event_rows" }

// catchUp adds to what is loaded of an event the rows written since. The caller holds the mutex.
func (c *Club) catchUp(orm *gorm.DB, id EventID) (tournament.History, error) {
	event, err := findEvent(orm, id)
	if err == nil && event.Deleted {
		err = NoEventError{ID: id}
	}
	if err != nil {
		return tournament.History{}, err
	}
	history := c.loaded[id]
	if history.Seq() > 0 && history.Seq() == event.LastSeq {
		return history, nil
	}
	var records []rowRecord
	if err := orm.Where("event_id = ? AND seq > ?", id, history.Seq()).Order("seq").Find(&records).Error; err != nil {
		return tournament.History{}, err
	}
	rows := make([]*tournament.Row, len(records))
	for i, record := range records {
		if rows[i], err = record.decode(); err != nil {
			return tournament.History{}, err
		}
	}
	if history, err = history.Append(rows...); err != nil {
		return tournament.History{}, err
	}
	if history.Seq() < max(event.LastSeq, 1) {
		return tournament.History{}, tournament.DamagedError{Seq: history.Seq() + 1}
	}
	c.loaded[id] = history
	return history, nil
}

func (r rowRecord) decode() (*tournament.Row, error) {
	if r.Version > rowVersion {
		return nil, tournament.UnknownKindError{Kind: fmt.Sprintf("%s v%d", r.Kind, r.Version)}
	}
	row := &tournament.Row{Seq: r.Seq, Time: r.Time.UTC(), Actor: r.Actor, Target: r.Target}
	err := errors.Join(json.Unmarshal([]byte(r.Summary), &row.Summary), row.Facts.UnmarshalJSON([]byte(r.Facts)))
	if unknown, ok := errors.AsType[tournament.UnknownKindError](err); ok {
		return nil, unknown
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s", tournament.DamagedError{Seq: r.Seq}, err.Error())
	}
	row.Summary.Action = r.Kind
	return row, nil
}

func appendLastRow(tx *gorm.DB, event Snapshot) error {
	row := event.Row(event.Seq())
	summary, summaryErr := json.Marshal(row.Summary)
	facts, factsErr := row.Facts.MarshalJSON()
	if err := errors.Join(summaryErr, factsErr); err != nil {
		return err
	}
	if err := tx.Create(&rowRecord{
		EventID: event.ID, Seq: row.Seq, Time: row.Time, Actor: row.Actor, Kind: row.Summary.Action,
		Version: rowVersion, Target: row.Target, Summary: string(summary), Facts: string(facts),
	}).Error; err != nil {
		return err
	}
	return tx.Model(&eventRecord{ID: event.ID}).Select("name", "last_seq", "changed_at").
		Updates(eventRecord{Name: event.Event.Name, LastSeq: row.Seq, ChangedAt: row.Time}).Error
}
