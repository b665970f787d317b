package desk

import (
	"slices"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/data/club"
	"trebol/data/entries"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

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
	rows := []widgets.SheetRow{headerRow(nameCell(text.Dotted(words.Say(standing), words.Number(float64(len(signUps)), 0))))}
	next, _ := s.nextSignUp()
	for i, signUp := range signUps {
		move := func(label text.Key, to club.SignUpState) widgets.SheetCell {
			if to == standing {
				return widgets.SheetCell{Width: width}
			}
			return widgets.SheetCell{
				Text: words.Text(label), Width: width, Style: widgets.Style{Size: 12, Tone: widgets.Muted, Align: fyne.TextAlignCenter},
				OnTapped: func() { v.moveSignUp(signUp, to) },
			}
		}
		turn := numberCell(i + 1)
		turn.Width = seedWidth
		found := s.searching() && signUp.Entry.Answers(s.query)
		rows = append(rows, widgets.SheetRow{Selected: found, Flagged: signUp.ID == next.ID, Cells: []widgets.SheetCell{
			turn, nameCell(signUp.Entry.Name()), noteCell(signUp.Phone, 130, widgets.Muted),
			move("sign_ups.decline", club.Declined), move("sign_ups.to_waiting", club.Waiting),
			buttonCell(words.Text("sign_ups.approve"), markWidth, func() { v.approve(signUp) }),
		}})
	}
	return append(rows, widgets.SheetRow{})
}

// settled shows the outcome of a change that is kept beside the event's log.
func (t *Tab) settled(err error) {
	t.report(err)
	t.catchUp()
}

// transfer moves someone between the sign-ups and the entrants, which adds a row to the event's log.
func (t *Tab) transfer(move func(club.EventID, tournament.Actor, club.Transfer) (club.Snapshot, error)) {
	event, actor := t.state.Event, t.state.actor
	t.attemptSlow(t.word("desk.making_matches"), func(confirm bool, watch director.Watch) (club.Snapshot, error) {
		return move(event, actor, club.Transfer{Confirm: confirm, Watch: watch})
	}, nil, t.report)
}

func (t *Tab) approve(signUp club.SignUp) {
	t.transfer(func(event club.EventID, actor tournament.Actor, how club.Transfer) (club.Snapshot, error) {
		return t.state.club.Approve(event, actor, signUp.ID, how)
	})
}

// moveSignUp offers the way back, as Undo knows only the event's log.
func (t *Tab) moveSignUp(signUp club.SignUp, to club.SignUpState) {
	s, event := t.state, t.state.Event
	err := s.club.SetSignUpState(event, s.actor, signUp.ID, to)
	if t.settled(err); err == nil {
		t.shell.ToastWithAction(t.shell.Text.With("sign_ups.now_"+text.Key(to), text.Args{"Name": signUp.Entry.Name()}), t.word("common.undo"),
			func() { t.settled(s.club.SetSignUpState(event, s.actor, signUp.ID, signUp.State)) })
	}
}

// nextSignUp is the one that the keys act on: the first that the search finds, or with no search the first that is pending.
// So someone who is on the waiting list, or was declined, is reached only by name.
func (s *state) nextSignUp() (club.SignUp, bool) {
	candidates := s.signUps(s.Category, club.Pending)
	if s.searching() {
		candidates = slices.DeleteFunc(slices.Concat(candidates, s.signUps(s.Category, club.Waiting), s.signUps(s.Category, club.Declined)),
			func(signUp club.SignUp) bool { return !signUp.Entry.Answers(s.query) })
	}
	if len(candidates) == 0 {
		return club.SignUp{}, false
	}
	return candidates[0], true
}

func (t *Tab) signUpCommands() []shell.Command {
	onNext := func(act func(club.SignUp)) func() {
		return t.managing(t.inCategory(func() {
			if next, found := t.state.nextSignUp(); found {
				act(next)
			} else {
				t.shell.Notice(t.word("sign_ups.none_pending"))
			}
		}))
	}
	moveTo := func(to club.SignUpState) func() { return onNext(func(next club.SignUp) { t.moveSignUp(next, to) }) }
	return []shell.Command{
		{Label: "sign_ups.approve_next", Shortcut: shell.CtrlShift(fyne.KeyA), Run: onNext(t.approve), Separated: true},
		{Label: "sign_ups.next_to_waiting", Shortcut: shell.CtrlShift(fyne.KeyW), Run: moveTo(club.Waiting)},
		{Label: "sign_ups.decline_next", Shortcut: shell.CtrlShift(fyne.KeyX), Run: moveTo(club.Declined)},
	}
}

func (t *Tab) moveToWaitingList(entrant tournament.Entrant) {
	category := t.state.Category
	t.transfer(func(event club.EventID, actor tournament.Actor, how club.Transfer) (club.Snapshot, error) {
		return t.state.club.MoveToWaitingList(event, actor, category, entrant.ID, how)
	})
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
