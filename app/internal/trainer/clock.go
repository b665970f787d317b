package trainer

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/widgets"
)

const tickInterval = 100 * time.Millisecond

// ticker calls a drill back while its clock runs, and pauses the drill when a dialog covers it.
type ticker struct{ stopTicking func() }

func (k *ticker) start(t *Tab, tick func()) {
	k.stop()
	k.stopTicking = t.shell.Every(tickInterval, func() {
		if t.shell.Covered() {
			t.pause()
		} else {
			tick()
		}
	})
}

func (k *ticker) stop() {
	if k.stopTicking != nil {
		k.stopTicking()
		k.stopTicking = nil
	}
}

// urgentColour fills shapes that call for attention. The warning tone is made for text, and is brown on white.
func urgentColour() color.NRGBA { return widgets.Colours().Series[2] }

// clockView is a time in figures over a bar.
type clockView struct {
	face, limit *widgets.Text
	bar         *widgets.Bar
	view        fyne.CanvasObject
}

func newClockView(limit string) *clockView {
	c := &clockView{
		face:  widgets.NewText("0:00", widgets.Style{Size: widgets.FigureSize, Bold: true}),
		limit: widgets.NewText(limit, widgets.Style{Size: widgets.TitleSize, Tone: widgets.Muted, Align: fyne.TextAlignTrailing}),
		bar:   widgets.NewBar(6),
	}
	c.view = widgets.Lines(0, frame(nil, nil, nil, c.limit, c.face), c.bar)
	return c
}

// show fills a share of the bar. A pressing clock changes colour.
func (c *clockView) show(shown time.Duration, share float64, pressing bool) {
	colour, tone := widgets.Colours().Accent, widgets.Plain
	if pressing {
		colour, tone = urgentColour(), widgets.Warning
	}
	c.face.Set(clockFace(shown), tone)
	c.bar.Set(widgets.Stripe{Colour: colour, Share: min(share, 1)})
}

// pausedView stands in for a drill whose clock is stopped, so that there is nothing to study meanwhile.
func (t *Tab) pausedView(resume, stop func()) fyne.CanvasObject {
	words := t.words()
	return widgets.Panel(widgets.EmptyState(theme.MediaPauseIcon(), words.Text("trainer.paused"), words.Text("trainer.paused_help"),
		t.backButton("trainer.stop", stop), t.enterButton(words.Text("trainer.resume"), resume)))
}
