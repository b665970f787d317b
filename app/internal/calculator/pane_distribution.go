package calculator

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"trebol/assets/text"
	"trebol/widgets"
)

// newDistributionPane draws every player's hands from weakest to strongest, over the chosen player's bands of equity.
func newDistributionPane(t *Tab) pane {
	words, colours := t.shell.Text, widgets.Colours()
	chart, legend, bar := widgets.NewLineChart(), widgets.Flow(), widgets.NewBar(10)
	bands := container.NewGridWithColumns(equityBands)
	var figures [equityBands]*widgets.Text
	var stripes [equityBands]widgets.Stripe
	for band := range equityBands {
		stripes[band].Colour = colours.Heat(float64(band) / (equityBands - 1))
		figures[band] = widgets.NewText("", widgets.Style{Size: widgets.TitleSize, Bold: true})
		name := words.With("calculator.band", text.Args{
			"From": words.Number(100*float64(band)/equityBands, 0), "To": words.Percent(float64(band+1)/equityBands, 0),
		})
		bands.Add(widgets.Lines(2, widgets.NewLegendItem(stripes[band].Colour, name, ""), figures[band]))
	}
	caption := widgets.NewCaption("")
	root := widgets.Border(
		widgets.Column(widgets.NewParagraph(words.Text("calculator.distribution_hint"), widgets.Style{Tone: widgets.Muted}), legend),
		widgets.PadAbove(widgets.Column(caption, bar, bands)), nil, nil, widgets.PadAbove(chart),
	)
	axis := widgets.Axis{Max: 1, Step: 0.25, Label: func(share float64) string { return words.Short(100*share, 1) + "\u00a0%" }}

	return pane{root: root, refresh: func() {
		if len(legend.Objects) != len(t.setup.Players) {
			legend.Objects = make([]fyne.CanvasObject, len(t.setup.Players))
			for player := range legend.Objects {
				legend.Objects[player] = widgets.NewLegendItem(colours.Series[player], t.playerName(player), "")
			}
			legend.Refresh()
		}
		plot := widgets.Plot{X: axis, Y: axis}
		for player, result := range t.answer.Players {
			plot.Series = append(plot.Series, widgets.Series{Name: t.playerName(player), Colour: colours.Series[player], Points: distribution(result.Combos)})
		}
		chart.Set(plot)

		caption.SetText(words.With("calculator.bands_caption", text.Args{"Player": t.playerName(t.chosen)}))
		shown := stripes
		for band, share := range bandShares(t.chosenCombos()) {
			shown[band].Share = share
			if t.hasResult() {
				figures[band].SetText(words.Percent(share, 1))
			} else {
				figures[band].SetText(noFigure)
			}
		}
		bar.Set(shown[:]...)
	}}
}
