package desk

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/assets/text"
	"trebol/data/club"
	"trebol/data/entries"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

const markWidth = 96

// signUps lists those who want to play in a category and stand at a state, in the order they came.
func (s *state) signUps(category tournament.CategoryID, standing club.SignUpState) []club.SignUp {
	var found []club.SignUp
	for _, signUp := range s.private.SignUps {
		if signUp.Category == category && signUp.State == standing {
			found = append(found, signUp)
		}
	}
	return found
}

// signUpRows lists a category's sign-ups of one state, each with what can be done about it.
func (v *entriesView) signUpRows(standing club.SignUpState) []widgets.SheetRow {
	const width = 116
	s, words := v.state, v.shell.Text
	signUps := s.signUps(s.Category, standing)
	if len(signUps) == 0 {
		return nil
	}
	rows := []widgets.SheetRow{headerRow(nameCell(words.Say(standing) + " · " + words.Number(float64(len(signUps)), 0)))}
	for i, signUp := range signUps {
		move := func(label text.Key, to club.SignUpState) widgets.SheetCell {
			if to == standing {
				return widgets.SheetCell{Width: width}
			}
			return widgets.SheetCell{
				Text: words.Text(label), Width: width, Style: widgets.Style{Size: 12, Tone: widgets.Muted, Align: fyne.TextAlignCenter},
				OnTapped: func() { v.settled(s.club.SetSignUpState(s.Event, s.actor, signUp.ID, to)) },
			}
		}
		turn := numberCell(i + 1)
		turn.Width = seedWidth
		rows = append(rows, widgets.SheetRow{Selected: s.searching() && tournament.Mentions(signUp.Entry.Name(), s.query), Cells: []widgets.SheetCell{
			turn, nameCell(signUp.Entry.Name()), noteCell(signUp.Phone, 130, widgets.Muted),
			move("desk.decline", club.Declined), move("desk.to_waiting", club.Waiting),
			buttonCell(words.Text("desk.approve"), markWidth, func() { v.approve(signUp) }),
		}})
	}
	return append(rows, widgets.SheetRow{})
}

// settled shows the outcome of a change that is kept beside the event's log.
func (t *Tab) settled(err error) {
	t.report(err)
	t.catchUp()
}

func (t *Tab) mark(id tournament.EntrantID, marks club.Marks) {
	s := t.state
	s.selectEntrant(id)
	s.query = "" // ready for the next name at the desk
	t.settled(s.club.SetMarks(s.Event, s.actor, id, marks))
	t.view.panel.focus()
}

// transfer moves someone between the sign-ups and the entrants, which adds a row to the event's log.
func (t *Tab) transfer(move func(confirm bool) (club.Snapshot, error)) {
	t.report(t.attempt(func(confirm bool) error {
		_, err := move(confirm)
		t.state.reload()
		return err
	}, nil))
}

func (t *Tab) approve(signUp club.SignUp) {
	s := t.state
	t.transfer(func(confirm bool) (club.Snapshot, error) { return s.club.Approve(s.Event, s.actor, signUp.ID, confirm) })
}

// approveNext approves the sign-up that the search finds, or with no search the first that is pending.
// Someone on the waiting list is approved only by name.
func (t *Tab) approveNext() {
	s := t.state
	candidates := s.signUps(s.Category, club.Pending)
	if s.searching() {
		candidates = slices.DeleteFunc(append(candidates, s.signUps(s.Category, club.Waiting)...), func(signUp club.SignUp) bool {
			return !tournament.Mentions(signUp.Entry.Name(), s.query)
		})
	}
	if len(candidates) == 0 {
		t.shell.Notice(t.word("desk.nobody_to_approve"))
		return
	}
	t.approve(candidates[0])
}

func (t *Tab) moveToWaitingList(entrant tournament.Entrant) {
	s := t.state
	t.transfer(func(confirm bool) (club.Snapshot, error) {
		return s.club.MoveToWaitingList(s.Event, s.actor, director.RemoveEntrant{Category: s.Category, Entrant: entrant.ID, Confirm: confirm})
	})
}

// markHeadings count who has checked in and who has paid.
func (v *entriesView) markHeadings() []widgets.SheetCell {
	checkedIn, paid := 0, 0
	for _, entrant := range v.state.category().Entrants {
		marks := v.state.private.Marks[entrant.ID]
		if marks.CheckedIn {
			checkedIn++
		}
		if marks.Paid {
			paid++
		}
	}
	centred := widgets.Style{Align: fyne.TextAlignCenter}
	return []widgets.SheetCell{
		{Text: v.shell.Text.Count("desk.checked_in", checkedIn), Width: markWidth, Style: centred},
		{Text: v.shell.Text.Count("desk.paid", paid), Width: markWidth, Style: centred},
	}
}

// markCells tick whether an entrant has checked in and paid.
func (v *entriesView) markCells(id tournament.EntrantID) []widgets.SheetCell {
	marks := v.state.private.Marks[id]
	cell := func(ticked bool, toggled club.Marks) widgets.SheetCell {
		cell := buttonCell(v.word("desk.yes"), markWidth, func() { v.mark(id, toggled) })
		if !ticked {
			cell.Text, cell.Style.Tone, cell.Style.Bold, cell.Fill.A = v.word("desk.no"), widgets.Muted, false, 0
		}
		return cell
	}
	return []widgets.SheetCell{
		cell(marks.CheckedIn, club.Marks{CheckedIn: !marks.CheckedIn, Paid: marks.Paid}),
		cell(marks.Paid, club.Marks{CheckedIn: marks.CheckedIn, Paid: !marks.Paid}),
	}
}

// entryError says which entry of a list was refused.
type entryError struct {
	Name  string
	Cause error
}

func (e entryError) Error() string     { return e.Name + ": " + e.Cause.Error() }
func (e entryError) MessageID() string { return "intake.refused" }

// signUp takes entries as pending or onto the waiting list, passing over those who have signed up already.
func (s *state) signUp(category tournament.CategoryID, list []entries.Entry, standing club.SignUpState) error {
	defer s.reload()
	known := map[string]bool{}
	for _, signUp := range append(s.signUps(category, club.Pending), s.signUps(category, club.Waiting)...) {
		known[signUp.Entry.Key()] = true
	}
	for _, listed := range list {
		signUp := club.SignUp{Category: category, Entry: tournament.NewEntry(listed.Players...), State: standing}
		if len(listed.Phones) > 0 {
			signUp.Phone = listed.Phones[0]
		}
		if known[signUp.Entry.Key()] {
			continue
		}
		if err := s.club.AddSignUp(s.Event, s.actor, signUp); err != nil {
			return entryError{Name: signUp.Entry.Name(), Cause: err}
		}
	}
	return nil
}

// signUpReserves puts each of a list's reserves on the waiting list of the category that they name, or else of the one on view.
func (s *state) signUpReserves(reserves []entries.Entry) error {
	for _, reserve := range reserves {
		into := s.Category
		for _, c := range s.categories() {
			if tournament.NameKey(c.Name) == tournament.NameKey(reserve.Category) {
				into = c.ID
			}
		}
		if err := s.signUp(into, []entries.Entry{reserve}, club.Waiting); err != nil {
			return err
		}
	}
	return nil
}
