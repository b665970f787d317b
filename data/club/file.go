package club

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/google/uuid"
	"gorm.io/gorm/clause"

	"trebol/data/internal/files"
	"trebol/tournament"
	"trebol/tournament/director"
)

// FileExtension ends the name of an event's file.
const FileExtension = ".trebol"

const (
	fileFormat    = "trebol-event"
	fileVersion   = 1
	fileMegabytes = 100
)

// eventFile is one event with everything that another computer needs to carry on with it, phones included.
type eventFile struct {
	Format  string         `json:"format"`
	Version int            `json:"version"`
	UUID    string         `json:"uuid"`
	Rows    []rowRecord    `json:"rows"`
	People  []Person       `json:"people"`
	SignUps []signUpRecord `json:"sign_ups"`
	Marks   []marksRecord  `json:"marks"`
}

// Export writes an event as one file that Import opens on another computer.
func (c *Club) Export(id EventID, actor tournament.Actor, path string) error {
	file := eventFile{Format: fileFormat, Version: fileVersion}
	if err := c.readAs(actor, func(s *session) error {
		event, err := s.managed(id)
		if err != nil {
			return err
		}
		record, err := findEvent(s.tx, id)
		file.UUID = record.UUID
		err = cmp.Or(err,
			s.tx.Where("event_id = ? AND seq <= ?", id, event.Seq()).Order("seq").Find(&file.Rows).Error,
			s.tx.Where("event_id = ?", id).Order("id").Find(&file.SignUps).Error,
			s.tx.Where("event_id = ?", id).Order("entrant").Find(&file.Marks).Error,
			s.tx.Model(&personRecord{}).Order("rowid").Find(&file.People).Error)
		entered := peopleIn(event.Event)
		file.People = slices.DeleteFunc(file.People, func(p Person) bool { return !entered[p.ID] })
		return err
	}); err != nil {
		return err
	}
	content, err := json.Marshal(file)
	if err != nil {
		return err
	}
	return files.WriteAtomic(path, append(content, '\n'))
}

func peopleIn(event *tournament.Event) map[tournament.PersonID]bool {
	people := map[tournament.PersonID]bool{}
	for _, category := range event.Categories {
		for _, entrant := range category.Entrants {
			for _, person := range entrant.People {
				people[person.ID] = true
			}
		}
	}
	return people
}

// ImportOptions steers Import.
type ImportOptions struct {
	AsCopy bool // make a separate event even if the club has this one
}

// Import opens an event's file. An event that the club already has is brought up to date, with its sign-ups and marks, unless
// the club's is further on. If both have changed since they parted, it is refused as Diverged, and can be opened as a copy.
func (c *Club) Import(actor tournament.Actor, path string, options ImportOptions) (Snapshot, error) {
	file, history, err := readEventFile(path)
	if err != nil {
		return Snapshot{}, err
	}
	if options.AsCopy {
		file.UUID = uuid.NewString()
	}
	return c.change(actor, func(s *session) (Snapshot, error) {
		event, err := s.eventFor(file.UUID)
		if err != nil {
			return event, err
		}
		// Rows are never rewritten, so two logs are one for as long as their rows were made at the same moments.
		shared := min(event.Seq(), history.Seq())
		if !slices.EqualFunc(event.Rows[:shared], history.Rows[:shared], func(a, b *tournament.Row) bool {
			return a.Time.Equal(b.Time) && a.Summary.Action == b.Summary.Action && a.Summary.Match == b.Summary.Match && a.Summary.Score == b.Summary.Score
		}) {
			return event, Error{Problem: Diverged, Name: event.Event.Name}
		}
		if event.Seq() > history.Seq() {
			return event, nil
		}
		for i := range file.Rows {
			file.Rows[i].EventID = event.ID
		}
		if err := s.importBesideLog(event.ID, file); err != nil {
			return event, err
		}
		return s.append(event, history, file.Rows[shared:])
	})
}

func readEventFile(path string) (file eventFile, history tournament.History, err error) {
	content, err := files.ReadLimited(path, fileMegabytes)
	if err != nil {
		return file, history, err
	}
	err = json.Unmarshal([]byte(files.DecodeText(content)), &file)
	switch {
	case file.Format == fileFormat && file.Version > fileVersion:
		return file, history, Error{Problem: NewerFile, Name: path}
	case err != nil || file.Format != fileFormat || file.UUID == "" || len(file.Rows) == 0:
		return file, history, Error{Problem: NotAnEventFile, Name: path}
	}
	if history, err = replay(history, file.Rows); err != nil {
		return file, history, err
	}
	for _, category := range history.Event.Categories {
		if err := director.CheckRules(category.Rules); err != nil {
			return file, history, err
		}
		if slices.ContainsFunc(category.Entrants, hasDamagedName) {
			return file, history, Error{Problem: NotAnEventFile, Name: path}
		}
	}
	return file, history, nil
}

// hasDamagedName finds a name that no desk could have entered.
func hasDamagedName(entrant tournament.Entrant) bool {
	return entrant.Name() == "" || strings.ContainsFunc(entrant.Team, unicode.IsControl) ||
		slices.ContainsFunc(entrant.People, func(p tournament.Person) bool {
			return p.Name == "" || strings.ContainsFunc(p.Name, unicode.IsControl)
		})
}

// eventFor gives the event with a UUID, brought back if it was deleted, or else a new one with no rows.
func (s *session) eventFor(uuid string) (Snapshot, error) {
	if err := s.account.Over(Snapshot{}).Require(director.Organise); err != nil {
		return Snapshot{}, err
	}
	record, err := findOne[eventRecord](s.tx.Where("uuid = ?", uuid), nil)
	if err != nil {
		return Snapshot{}, err
	}
	if record.ID == 0 {
		return s.newEvent(uuid)
	}
	if _, err := s.touch(Snapshot{ID: record.ID}, func(record *eventRecord) { record.Deleted = false }); err != nil {
		return Snapshot{}, err
	}
	return s.managed(record.ID)
}

// importBesideLog adds the file's people and sign-ups to the club's, and takes its word on those that both have and on marks.
func (s *session) importBesideLog(id EventID, file eventFile) error {
	people := make([]personRecord, len(file.People))
	for i, person := range file.People {
		people[i] = newPerson(person, s.now)
	}
	for i := range file.Marks {
		file.Marks[i].EventID = id
	}
	var own []signUpRecord
	if err := s.tx.Where("event_id = ?", id).Find(&own).Error; err != nil {
		return err
	}
	for _, signUp := range file.SignUps {
		signUp.EventID = id
		if at := slices.IndexFunc(own, func(r signUpRecord) bool {
			return r.CreatedAt.Equal(signUp.CreatedAt) && r.Entry.Key() == signUp.Entry.Key()
		}); at >= 0 {
			signUp.ID = own[at].ID
		}
		if err := s.tx.Save(&signUp).Error; err != nil {
			return err
		}
	}
	return cmp.Or(s.tx.Clauses(clause.OnConflict{DoNothing: true}).CreateInBatches(people, batchSize).Error, s.saveMarks(file.Marks))
}
