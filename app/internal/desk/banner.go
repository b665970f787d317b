package desk

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/palette"
	"trebol/assets/text"
	"trebol/tournament"
	"trebol/tournament/director"
	"trebol/tournament/standings"
	"trebol/widgets"
)

// banner stands over the page. It says how the category stands, holds the button that moves it on, and names the champion.
type banner struct {
	*Tab

	object      *fyne.Container
	surface     *canvas.Rectangle
	headline    *widgets.Text
	detail      *widgets.Paragraph
	rules, step *widgets.Button
}

func newBanner(t *Tab, extra []fyne.CanvasObject) *banner {
	b := &banner{
		Tab: t, surface: &canvas.Rectangle{CornerRadius: 6},
		headline: widgets.NewText("", widgets.Style{Bold: true, Truncate: true}),
		detail:   widgets.NewParagraph("", widgets.Style{}),
		step:     widgets.NewPrimaryButton("", nil, t.advance),
	}
	b.rules = widgets.NewQuietButton(t.word("desk.rules"), theme.SettingsIcon(), t.changeRules)
	content := container.NewBorder(nil, nil, nil, container.NewCenter(widgets.Row(slices.Concat([]fyne.CanvasObject{b.rules}, extra, []fyne.CanvasObject{b.step})...)), container.NewVBox(b.headline, b.detail))
	const height = 58 // enough for the champion's larger headline, so that the page does not shift
	b.object = spaced(widgets.AtLeast(0, height, container.NewStack(b.surface, spaced(widgets.Pad(6, content), 6, 0, 0))), 0, 0, widgets.Gap/2)
	return b
}

func (b *banner) show() {
	c, words, colours := b.state.category(), b.shell.Text, widgets.Colours()
	if widgets.SetVisible(b.object, c != nil && !b.state.Page.eventWide()); b.object.Hidden {
		return
	}
	step := director.NextStep(c)
	widgets.SetVisible(b.step, step.Kind != "" && b.state.manages())
	widgets.SetVisible(b.rules, b.state.manages() && !c.Closed)
	widgets.SetEnabled(b.step, step.Blocked == nil)
	b.step.SetText(words.Say(step))

	headline := text.Dotted(c.Name, words.Say(c.Rules.Format), entrantCount(words, len(c.Entrants), hasPairs(c)))
	detail, tone := b.progress(c), widgets.Muted
	if step.Kind != "" && step.Blocked != nil {
		detail = strings.Replace(words.Error(step.Blocked), "….", "…", 1)
	}
	if !c.Drawn && eliminatesNobody(c) {
		detail, tone = words.Text("setup.eliminates_nobody"), widgets.Warning
	}
	b.surface.FillColor, b.headline.Style.Size = palette.Mix(colours.Panel, colours.Raised, 0.5), widgets.BodySize
	if champion, crowned := standings.Champion(c); crowned {
		headline, detail, tone = words.With(championKey(c.Entrant(champion)), text.Args{"Name": c.Entrant(champion).Name()}), headline, widgets.Plain
		b.surface.FillColor, b.headline.Style.Size = palette.Mix(colours.Panel, colours.Accent, 0.25), widgets.TitleSize
		if longestLarge := 56; utf8.RuneCountInString(headline) > longestLarge {
			b.headline.Style.Size = widgets.BodySize
		}
	}
	b.headline.SetText(headline)
	b.detail.Set(detail, tone)
	b.object.Refresh()
}

// eliminatesNobody can come true after the format was chosen: for a larger category of the same list, or before all had entered.
func eliminatesNobody(c *tournament.Category) bool {
	plan, err := director.Preview(c.Rules, len(c.Entrants))
	return err == nil && plan.EliminatesNobody
}

func championKey(champion tournament.Entrant) text.Key {
	if len(champion.People) == 2 {
		return "desk.champions"
	}
	return "desk.champion"
}

func (b *banner) progress(c *tournament.Category) string {
	words := b.shell.Text
	parts := []string{words.Say(c.Rules.Scoring)}
	if c.Drawn {
		played, total := c.Progress()
		parts = append(parts, words.CountWith("desk.played", total, text.Args{"Played": words.Number(float64(played), 0)}))
		if end := b.bookedEnd(c); !end.IsZero() {
			parts = append(parts, words.With("courts.ends", text.Args{"End": b.moment(end)}))
		}
	} else if plan, err := director.Preview(c.Rules, len(c.Entrants)); err == nil {
		parts = append(parts, matchCount(words, plan), lengthOf(words, plan.Length))
	}
	return text.Dotted(parts...)
}

// bookedEnd is when a category's last match ends. It is zero while any is still to be paired or has no time.
func (b *banner) bookedEnd(c *tournament.Category) (end time.Time) {
	for _, match := range c.Select((*tournament.Match).Pending) {
		booking, booked := b.state.event.Event.Booking(match)
		if !booked || c.PairedRounds() < c.Setup.Rounds {
			return time.Time{}
		}
		if booking.To.After(end) {
			end = booking.To
		}
	}
	return end
}
