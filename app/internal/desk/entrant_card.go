package desk

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"trebol/app/internal/shell"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/widgets"
)

// entrantCard offers what can be done about the selected entrant at this point of play.
func (t *Tab) entrantCard() fyne.CanvasObject {
	s, words := t.state, t.shell.Text
	c := s.category()
	entrant := c.Entrant(s.entrant)
	detail := text.Dotted(words.Count("desk.seed_number", entrant.Seed), absenceOf(words, c, entrant))
	heading := t.cardHeading(widgets.NewParagraph(entrant.Name(), widgets.Style{Bold: true}),
		widgets.NewText(detail, widgets.Style{Size: 12, Tone: widgets.Muted, Truncate: true}))
	if s.swapping {
		return widgets.Column(heading, widgets.NewParagraph(words.Text("desk.swap_hint"), widgets.Style{Tone: widgets.Accent}))
	}

	if !s.manages() {
		return heading
	}
	actions := widgets.Flow()
	offer := func(offered bool, label text.Key, action func()) {
		if offered {
			actions.Add(t.cardChip(label, action))
		}
	}
	playing := c.Drawn && !c.Finished() && !entrant.Withdrawn()
	paired := playing && c.Rules.Format.ByRounds() && len(openRounds(c)) > 0
	present := entrant.Present(min(c.NextRound(), c.Setup.Rounds))
	offer(paired && present, "desk.sit_out", func() { t.setAttendance(c, entrant, director.SitOut, "desk.sit_out") })
	offer(paired && present, "desk.leave", func() { t.setAttendance(c, entrant, director.Leave, "desk.leave") })
	offer(paired && absenceOf(words, c, entrant) != "", "desk.return", func() { t.setAttendance(c, entrant, director.Return, "desk.return") })
	offer(!c.Started(), "desk.change_seed", func() { t.changeSeed(entrant) })
	offer(playing, "desk.swap", func() { t.change(func() { s.swapping, s.query = true, "" }) })
	offer(true, "desk.mend_names", func() { t.editEntrant(c, entrant, "desk.mend_names", false) })
	offer(!c.Closed, "desk.replace_player", func() { t.editEntrant(c, entrant, "desk.replace_player", true) })
	offer(!c.Finished() && !entrant.Withdrawn(), "courts.cannot_play", func() { t.editUnavailable(c, entrant) })
	offer(!c.Started(), "sign_ups.to_waiting", func() { t.moveToWaitingList(entrant) })
	offer(playing, "desk.withdraw", func() { t.withdraw(c, entrant) })
	offer(!c.Started(), "desk.strike_out", func() {
		t.orderSlow(func(confirm bool) director.Command {
			return director.RemoveEntrant{Category: c.ID, Entrant: entrant.ID, Confirm: confirm}
		}, nil)
	})
	actions.Resize(fyne.NewSize(panelWidth-2.5*widgets.Gap, 0)) // a flow knows its height only once it has a width
	return widgets.Column(heading, t.markChecks(entrant), actions)
}

// openRounds lists the rounds from which someone can join or leave: the next, and one that is paired but not begun.
func openRounds(c *tournament.Category) []int {
	rounds := slices.Compact([]int{c.NextRound(), c.BegunRounds() + 1})
	if c.Rules.Format == tournament.Americano {
		rounds = append(rounds, rounds[0]+1) // the first without a result may be on court already
	}
	return slices.DeleteFunc(rounds, func(round int) bool { return round > c.Setup.Rounds })
}

// roundChooser needs an open round. It starts on the first, unless the clock shows that one to be under way.
func (t *Tab) roundChooser(c *tournament.Category, round *int) fyne.CanvasObject {
	open := openRounds(c)
	if *round = open[0]; *round == c.CurrentRound() && t.state.clock().running() {
		*round = slices.Max(open)
	}
	choices := make([]widgets.Choice[int], len(open))
	for i, number := range slices.Sorted(slices.Values(open)) {
		choices[i] = widgets.Choice[int]{Value: number, Label: t.shell.Text.Say(tournament.RoundName{Round: number})}
	}
	return widgets.NewSegmented(choices, *round, func(chosen int) { *round = chosen })
}

func (t *Tab) setAttendance(c *tournament.Category, entrant tournament.Entrant, attendance director.Attendance, label text.Key) {
	command := director.SetAttendance{Category: c.ID, Entrant: entrant.ID, Attendance: attendance}
	var dialog *shell.OpenDialog
	dialog = t.shell.Show(shell.Dialog{
		Title: entrant.Name(), Size: fyne.NewSize(420, 0), Confirm: t.title(label),
		Content: widgets.Column(t.roundChooser(c, &command.FromRound),
			widgets.NewParagraph(t.word("desk.attendance_note"), widgets.Style{Tone: widgets.Muted})),
		OnConfirm: func() error { return t.submitSlow(dialog, plainly(command)) },
	})
}

func (t *Tab) changeSeed(entrant tournament.Entrant) {
	t.askNumber(shell.Prompt{Title: entrant.Name(), Caption: t.word("desk.seed"), Initial: strconv.Itoa(entrant.Seed), Confirm: t.word("common.save")},
		func(seed int, confirm bool) director.Command { return t.state.seedCommand(entrant.ID, seed, confirm) })
}

// moveSeed moves an entrant so many places down the seeds, or up.
func (t *Tab) moveSeed(entrant tournament.Entrant, by int) {
	if seed := entrant.Seed + by; seed >= 1 && seed <= len(t.state.category().Entrants) {
		t.state.selectEntrant(entrant.ID)
		t.orderSlow(func(confirm bool) director.Command { return t.state.seedCommand(entrant.ID, seed, confirm) }, nil)
	}
}

// editEntrant edits the names. A changed name is the same person spelt right, or with replacing, somebody else.
func (t *Tab) editEntrant(c *tournament.Category, entrant tournament.Entrant, title text.Key, replacing bool) {
	var dialog *shell.OpenDialog
	form := widgets.Column()
	input := func(caption, content string) *widgets.Entry {
		entry := widgets.NewEntry("")
		entry.SetText(content)
		entry.OnSubmitted = func(string) { dialog.Submit() }
		form.Add(widgets.NewField(caption, entry))
		return entry
	}
	names := make([]*widgets.Entry, len(entrant.People))
	for i, person := range entrant.People {
		names[i] = input(t.shell.Text.Count("desk.player_number", i+1), person.Name)
	}
	team := input(t.word("desk.team_name"), entrant.Team)
	if replacing {
		form.Add(widgets.NewParagraph(t.word("desk.replace_note"), widgets.Style{Tone: widgets.Muted}))
		defer names[0].SelectAll()
	}
	dialog = t.shell.Show(shell.Dialog{
		Title: t.title(title), Content: form, Size: fyne.NewSize(420, 0), Focus: names[0], Confirm: t.word("common.save"),
		OnConfirm: func() error {
			entry := tournament.Entry{People: slices.Clone(entrant.People), Team: team.Text}
			for i, name := range names {
				if replacing && strings.TrimSpace(name.Text) != entry.People[i].Name {
					entry.People[i].ID = ""
				}
				entry.People[i].Name = name.Text
			}
			return t.give(plainly(director.ChangeEntrant{Category: c.ID, Entrant: entrant.ID, Entry: entry}), nil)
		},
	})
}

func (t *Tab) withdraw(c *tournament.Category, entrant tournament.Entrant) {
	command := director.Withdraw{Category: c.ID, Entrant: entrant.ID}
	content := widgets.Column(widgets.NewParagraph(t.word("desk.withdraw_walkovers"), widgets.Style{}))
	if !c.Rules.Format.Elimination() {
		content.Add(widgets.NewCheck(t.word("desk.withdraw_remove"), false, func(remove bool) { command.Remove = remove }))
	}
	var dialog *shell.OpenDialog
	dialog = t.shell.Show(shell.Dialog{
		Title: entrant.Name(), Content: content, Size: fyne.NewSize(460, 0), Confirm: t.title("desk.withdraw"), Destructive: true,
		OnConfirm: func() error { return t.submitSlow(dialog, plainly(command)) },
	})
}
