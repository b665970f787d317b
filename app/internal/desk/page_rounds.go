package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/layout"
	"trebol/widgets"
)

const (
	rankingWidth = 330
	rankingShare = 0.42
)

// roundsView shows one round or matchday beside the live ranking.
type roundsView struct {
	*Tab

	root           *fyne.Container
	name           *widgets.Text
	previous, next *widgets.Button
	matches        *widgets.Sheet
	ranking        *widgets.Standings

	clock     *fyne.Container
	time      *widgets.Text
	run       *widgets.Button
	tools     *fyne.Container
	pairAgain *widgets.Button
	finish    *widgets.Button
}

func newRoundsView(t *Tab) page {
	v := &roundsView{
		Tab: t, matches: widgets.NewSheet(), ranking: t.newStandings(),
		name: widgets.NewText("", widgets.Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter}),
		time: widgets.NewText("", widgets.Style{Size: widgets.FigureSize, Bold: true, Align: fyne.TextAlignTrailing}),
	}
	v.previous = widgets.NewQuietButton("", theme.NavigateBackIcon(), func() { v.turn(-1) })
	v.next = widgets.NewQuietButton("", theme.NavigateNextIcon(), func() { v.turn(1) })
	v.run = widgets.NewButton("", t.toggleClock)
	reset := widgets.NewQuietButton("", theme.MediaReplayIcon(), t.resetClock)
	v.clock = widgets.Row(v.time, container.NewCenter(container.NewHBox(widgets.AtLeast(104, 0, v.run), reset)))
	v.pairAgain = widgets.NewQuietButton(t.word("desk.pair_again"), theme.ViewRefreshIcon(), func() { t.orderSlow(plainly(director.PairAgain{Category: t.state.Category}), nil) })
	v.finish = widgets.NewQuietButton(t.word("desk.finish_now"), theme.ConfirmIcon(), func() { t.order(plainly(director.FinishEarly{Category: t.state.Category})) })
	v.tools = container.NewHBox(widgets.NewQuietButton(t.word("desk.join"), theme.ContentAddIcon(), func() { t.addEntrants() }), v.pairAgain, v.finish)

	top := container.NewBorder(nil, nil, container.NewCenter(container.NewHBox(v.previous, widgets.AtLeast(140, 0, v.name), v.next)), v.clock)
	v.root = container.NewBorder(top, v.tools, nil, nil, beside(v.matches, widgets.AtLeast(rankingWidth, 0, v.ranking), rankingShare))
	return v
}

func (v *roundsView) object() fyne.CanvasObject { return v.root }
func (v *roundsView) reveal()                   { v.matches.RevealSelected() }

func (v *roundsView) takeKey(key fyne.KeyName) bool {
	if by := rightwards(key); by != 0 {
		v.turn(by)
		return true
	}
	return v.matches.ScrollByPage(key) && v.ranking.ScrollByPage(key)
}

func (v *roundsView) turn(by int) {
	v.change(func() { v.state.round = max(v.state.roundOnView(roundsOf(v.state.category()))+1+by, 1) })
}

func (v *roundsView) show() {
	c, words := v.state.category(), v.shell.Text
	live := c.Rules.Format.ByRounds() && !c.Finished()
	widgets.SetVisible(v.clock, live)
	widgets.SetEnabled(v.run, timedRound(c) > 0)
	widgets.SetVisible(v.tools, live && v.state.manages())
	widgets.SetEnabled(v.pairAgain, c.PairedRounds() > c.BegunRounds())
	widgets.SetEnabled(v.finish, c.Started())
	v.showClock()
	v.ranking.Set(c, widgets.ShortTable, v.marks())

	rounds := roundsOf(c)
	at := v.state.roundOnView(rounds)
	widgets.SetEnabled(v.previous, at > 0)
	widgets.SetEnabled(v.next, at < len(rounds)-1)
	if at < 0 {
		v.name.SetText("")
		v.matches.SetRows(nil)
		return
	}
	first := rounds[at][0]
	switch {
	case c.Rules.Format.ByRounds():
		v.name.SetText(words.CountWith("desk.round_of", c.Setup.Rounds, text.Args{"Round": words.Say(first.RoundName())}))
	case first.Stage == tournament.GroupStage:
		v.name.SetText(words.Say(first.RoundName()))
	default:
		v.name.SetText(words.Say(first.MatchName()))
	}
	v.matches.SetRows(v.rows(c, rounds[at]))
	v.root.Refresh()
}

func (v *roundsView) rows(c *tournament.Category, round []*tournament.Match) []widgets.SheetRow {
	words, marks := v.shell.Text, v.marks()
	rows := []widgets.SheetRow{headerRow(nameCell(words.Text("desk.matches")))}
	for _, match := range round {
		place := ""
		if match.Court > 0 {
			place = words.Say(layout.CourtOf(v.state.event.Event, match))
		} else if match.Group != "" {
			place = words.With("standings.group", text.Args{"Group": match.Group})
		}
		where := noteCell(place, 86, widgets.Muted)
		if booked := v.bookingCell(match); booked.Text != "" && match.Pending() {
			where = booked
		}
		sides := nameCell(words.Say(layout.NameOf(c, match, 1)))
		sides.Below = words.Say(layout.NameOf(c, match, 2))
		result := widgets.SheetCell{Width: 130, Style: widgets.Style{Align: fyne.TextAlignCenter, Size: 12, Tone: widgets.Muted}}
		switch match.Status {
		case tournament.Done:
			result.Text = words.Say(layout.ScoreOf(*match.Result, 1))
			result.Style.Size, result.Style.Bold, result.Style.Tone = 14, true, widgets.Plain
		case tournament.Ready:
			if v.state.entersResults() {
				result.Text, result.Fill = words.Text("desk.enter_score"), widgets.Colours().Raised
			}
		case tournament.Void:
			sides.Style.Tone = widgets.Muted
		default:
		}
		rows = append(rows, widgets.SheetRow{
			Cells:    []widgets.SheetCell{numberCell(match.Number), sides, where, result},
			Selected: match.Number == marks.Match || marks.Match == 0 && match.SideOf(marks.Entrant) > 0,
			OnTapped: func() { v.chooseMatch(match.Number) },
		})
	}
	if resting := restingIn(c, round); len(resting) > 0 {
		rows = append(rows, widgets.SheetRow{}, headerRow(nameCell(words.Text("desk.resting"))))
		for _, id := range resting {
			rows = append(rows, widgets.SheetRow{
				Cells: []widgets.SheetCell{{Width: 38}, entrantCell(c.Entrant(id))}, OnTapped: func() { v.chooseEntrant(id) },
			})
		}
	}
	return rows
}

func (v *roundsView) showClock() {
	if v.clock.Hidden || v.state.category() == nil {
		return
	}
	clock := v.state.clock()
	label, icon := v.word("desk.start_clock"), theme.MediaPlayIcon()
	if clock.running() {
		label, icon = v.word("desk.pause_clock"), theme.MediaPauseIcon()
	}
	v.time.Set(clock.face(v.shell.Now()))
	if v.run.Text != label {
		v.run.Text = label
		v.run.SetIcon(icon)
	}
}
