package desk

import (
	"errors"
	"slices"
	"time"

	"trebol/data/club"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/timetable"
)

// pageName is a page's stored name, and the end of its catalogue key.
type pageName string

const (
	entriesPage pageName = "entries"
	drawPage    pageName = "draw"
	tablesPage  pageName = "tables"
	roundsPage  pageName = "rounds"
	courtsPage  pageName = "courts"
	logPage     pageName = "log"
)

// eventWide reports a page that shows every category at once.
func (p pageName) eventWide() bool { return p == courtsPage || p == logPage }

// bookmark is where the desk is, and is remembered between runs.
type bookmark struct {
	Event    club.EventID          `json:"event"`
	Category tournament.CategoryID `json:"category"`
	Page     pageName              `json:"page"`
}

// state is all that the tab shows, with no widget in it. It decides nothing about play: the director does.
type state struct {
	bookmark
	selection

	club   *club.Club
	actor  tournament.Actor // who gives the commands
	now    func() time.Time
	events []club.Listing
	event  club.Snapshot
	// authority is where the actor stands with the event on view.
	authority director.Authority
	// private is empty for an actor who may not manage the event.
	private club.Entries
	// unreadable is why the chosen event, or the list of events, cannot be shown.
	unreadable error

	query      string
	crossTable bool
	courtsMode courtsMode
	day        time.Time     // a moment of the day on the board; zero follows the present
	round      int           // the round on view, from 1; 0 follows play
	clocks     []*roundClock // those that have been started, in any event
	checked    struct {
		event   *tournament.Event
		clashes map[tournament.MatchNumber][]timetable.Clash
	}
}

// selection is the match or the entrant that the side panel is open on.
type selection struct {
	match    tournament.MatchNumber
	revision tournament.Seq // of the match as the desk saw it
	draft    string         // the score being typed
	entrant  tournament.EntrantID
	swapping bool // the next entrant chosen changes places with this one
}

// reload catches up with the database, falling back on the newest event if the chosen one has gone.
func (s *state) reload() {
	if s.events, s.unreadable = s.club.Events(); s.unreadable != nil {
		s.event = club.Snapshot{}
		return
	}
	if !s.listed(s.Event) {
		s.bookmark, s.event = bookmark{}, club.Snapshot{}
		if len(s.events) > 0 {
			s.Event = s.events[0].ID
		}
	}
	if s.Event != 0 {
		s.event, s.unreadable = s.club.Load(s.Event)
	}
	s.authority, s.private = director.Authority{}, club.Entries{}
	if account, err := s.club.Account(s.actor); err == nil {
		s.authority = account.Over(s.event)
	}
	if private, err := s.club.Entries(s.Event, s.actor); err == nil {
		s.private = private
	}
	s.settle()
	s.settleClocks()
}

func (s *state) listed(id club.EventID) bool {
	return slices.ContainsFunc(s.events, func(e club.Listing) bool { return e.ID == id })
}

// eventName goes by the list, which knows it even if the event cannot be read.
func (s *state) eventName() string {
	for _, event := range s.events {
		if event.ID == s.Event {
			return event.Name
		}
	}
	return ""
}

// settle moves the bookmark and the selection off whatever no longer exists.
func (s *state) settle() {
	if s.category() == nil {
		s.selection, s.Category = selection{}, 0
		if categories := s.categories(); len(categories) > 0 {
			s.Category = categories[0].ID
		}
	}
	if !slices.Contains(s.pages(), s.Page) {
		s.Page = s.livePage()
	}
	if c := s.category(); c != nil && (s.match != 0 && c.Match(s.match) == nil || s.entrant != 0 && c.Entrant(s.entrant).ID == 0) {
		s.selection = selection{}
	}
}

// manages reports that the person at the desk may change more than results. Controls for that are hidden otherwise.
func (s *state) manages() bool { return s.authority.May(director.Manage) }

func (s *state) organises() bool { return s.authority.May(director.Organise) }

func (s *state) entersResults() bool { return s.authority.May(director.EnterResults) }

func (s *state) categories() []*tournament.Category {
	if s.event.Event == nil {
		return nil
	}
	return s.event.Event.Categories
}

// category is the one on view, or nil.
func (s *state) category() *tournament.Category {
	if s.event.Event == nil {
		return nil
	}
	return s.event.Event.Category(s.Category)
}

func (s *state) openEvent(id club.EventID) {
	s.bookmark, s.day = bookmark{Event: id}, time.Time{}
	s.reload()
	s.openCategory(s.Category)
}

func (s *state) openCategory(id tournament.CategoryID) {
	s.Category, s.selection, s.query, s.round = id, selection{}, "", 0
	s.Page = s.livePage()
}

// pages lists those that have something to show for the category.
func (s *state) pages() []pageName {
	c := s.category()
	switch {
	case c == nil:
		return []pageName{entriesPage, logPage}
	case !c.Drawn:
		return []pageName{entriesPage, courtsPage, logPage}
	case c.Rules.Format.Elimination():
		return []pageName{entriesPage, drawPage, courtsPage, logPage}
	case c.Rules.Format == tournament.Groups:
		return []pageName{entriesPage, tablesPage, roundsPage, drawPage, courtsPage, logPage}
	}
	return []pageName{entriesPage, tablesPage, roundsPage, courtsPage, logPage}
}

// livePage is where play is going on.
func (s *state) livePage() pageName {
	c := s.category()
	switch {
	case c == nil || !c.Drawn:
		return entriesPage
	case c.Rules.Format.Elimination(), c.Rules.Format == tournament.Groups && c.Classified:
		return drawPage
	case c.Rules.Format.ByRounds():
		return roundsPage
	}
	return tablesPage
}

func (s *state) createEvent(name string, categories []director.AddCategory) error {
	created, err := s.club.Create(s.actor, director.CreateEvent{Name: name, Categories: categories})
	if err == nil {
		s.openEvent(created.ID)
	}
	return err
}

// addCategories adds them in turn and opens the last. Those added before a refusal stay.
func (s *state) addCategories(categories []director.AddCategory) error {
	for _, category := range categories {
		if err := s.execute(category); err != nil {
			return err
		}
		s.openCategory(s.event.Event.Issued.Category)
	}
	return nil
}

// execute gives the event a command.
func (s *state) execute(command director.Command) error {
	live := s.livePage()
	if _, err := s.club.Execute(s.Event, s.actor, command); err != nil {
		if refusal, ok := errors.AsType[director.Refusal](err); ok && refusal.Reason == director.Stale {
			// The desk is now shown the newer result, so a second Enter overrules it knowingly.
			s.reload()
			if match := s.selectedMatch(); match != nil {
				s.revision = match.Revision
			}
		}
		return err
	}
	s.follow(live)
	return nil
}

// follow takes up a command of the desk's own, and goes where play has moved to from the page that was live.
func (s *state) follow(wasLive pageName) {
	s.reload()
	if match := s.selectedMatch(); match != nil && match.Revision != s.revision {
		s.selectMatch(s.match, s.entrant)
	}
	if live := s.livePage(); live != wasLive && !s.Page.eventWide() {
		s.Page = live
	}
}

// lastRow says what the latest command did.
func (s *state) lastRow() tournament.Summary { return s.event.Row(s.event.Seq()).Summary }

func (s *state) selectedMatch() *tournament.Match {
	if c := s.category(); c != nil {
		return c.Match(s.match)
	}
	return nil
}

// selectMatch opens the score box on a match of any category, lighting one entrant's path or none.
func (s *state) selectMatch(number tournament.MatchNumber, lit tournament.EntrantID) {
	match := s.event.Event.Match(number)
	if match.Category != s.Category {
		if s.Category = match.Category; !s.Page.eventWide() {
			s.Page = s.livePage()
		}
	}
	s.selection = selection{match: number, revision: match.Revision, entrant: lit}
	if match.Status == tournament.Done {
		s.draft = match.Result.Notation()
	}
	if s.Page == drawPage || s.Page == tablesPage || s.Page == roundsPage {
		switch {
		case match.Stage.Bracket():
			s.Page = drawPage
		case s.Page == drawPage:
			s.Page = tablesPage
		}
	}
	if s.round = 0; !match.Stage.Bracket() {
		s.round = 1 + slices.IndexFunc(roundsOf(s.category()), func(r []*tournament.Match) bool { return slices.Contains(r, match) })
	}
}

func (s *state) selectEntrant(id tournament.EntrantID) { s.selection = selection{entrant: id} }

// deselect closes the side panel and forgets the search.
func (s *state) deselect() { s.selection, s.query = selection{}, "" }

// scoreCommand records the score box's draft.
func (s *state) scoreCommand(confirm bool) director.Command {
	return director.RecordResult{Match: s.match, Score: s.draft, Revision: s.revision, Confirm: confirm}
}

// seedCommand moves an entrant to a seed, or to the nearest that there is.
func (s *state) seedCommand(id tournament.EntrantID, seed int, confirm bool) director.Command {
	order := slices.DeleteFunc(s.category().SeedOrder(), func(other tournament.EntrantID) bool { return other == id })
	order = slices.Insert(order, min(max(seed-1, 0), len(order)), id)
	return director.OrderSeeds{Category: s.Category, Order: order, Confirm: confirm}
}
