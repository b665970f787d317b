package palette

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
)

func contrast(a, b color.NRGBA) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestContrastMatchesPublishedRatios(t *testing.T) {
	assert.InDelta(t, 21, contrast(rgb(0), rgb(0xffffff)), 1e-9)
	assert.InDelta(t, 4.54, contrast(rgb(0x767676), rgb(0xffffff)), 0.01)
}

func TestTextIsReadableInEveryPalette(t *testing.T) {
	const levelAA = 4.5
	for _, options := range []Options{{}, {Light: true}, {ColourBlind: true}, {Light: true, ColourBlind: true}} {
		p := New(options)
		for _, surface := range []color.NRGBA{p.Background, p.Panel, p.Raised} {
			for _, ink := range []color.NRGBA{p.Text, p.Muted, p.Accent, p.Danger, p.Warning, p.Info} {
				assert.GreaterOrEqual(t, contrast(ink, surface), levelAA, "%v on %v in %+v", ink, surface, options)
			}
		}
		assert.GreaterOrEqual(t, contrast(p.OnAccent, p.Accent), levelAA)
		for action, shades := range p.actions {
			for _, shade := range shades {
				assert.GreaterOrEqual(t, contrast(TextOn(shade), shade), levelAA, "%s %v in %+v", action, shade, options)
			}
		}
	}
}
