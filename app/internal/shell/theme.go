package shell

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/assets/palette"
	"trebol/widgets"
)

// paletteTheme dresses Fyne's own controls in a palette, whatever the system's variant.
type paletteTheme struct {
	fyne.Theme

	palette palette.Palette
	colours map[fyne.ThemeColorName]color.Color
}

func newTheme(p palette.Palette) *paletteTheme {
	veil := func(c color.NRGBA, alpha uint8) color.NRGBA { return color.NRGBA{R: c.R, G: c.G, B: c.B, A: alpha} }
	// A shadow is enough to lift a menu off a light panel, but hardly shows on a dark one.
	menu, shadow := p.Raised, color.NRGBA{A: 0x80}
	if p.Light {
		menu, shadow = p.Panel, color.NRGBA{A: 0x50}
	}
	return &paletteTheme{Theme: theme.DefaultTheme(), palette: p, colours: map[fyne.ThemeColorName]color.Color{
		theme.ColorNameBackground:          p.Background,
		theme.ColorNameOverlayBackground:   p.Panel,
		theme.ColorNameMenuBackground:      menu,
		theme.ColorNameHeaderBackground:    p.Raised,
		theme.ColorNameButton:              p.Raised,
		theme.ColorNameDisabledButton:      palette.Mix(p.Panel, p.Raised, 0.5),
		theme.ColorNameInputBackground:     palette.Mix(p.Panel, p.Raised, 0.7),
		theme.ColorNameInputBorder:         p.Faint,
		theme.ColorNameSeparator:           p.Border,
		theme.ColorNameForeground:          legibleInMenus(p.Text),
		theme.ColorNamePlaceHolder:         p.Muted,
		theme.ColorNameDisabled:            palette.Mix(p.Panel, p.Faint, 0.9),
		theme.ColorNamePrimary:             p.Accent,
		theme.ColorNameHyperlink:           p.Accent,
		theme.ColorNameSuccess:             p.Accent,
		theme.ColorNameWarning:             p.Warning,
		theme.ColorNameError:               p.Danger,
		theme.ColorNameForegroundOnPrimary: p.OnAccent,
		theme.ColorNameForegroundOnSuccess: p.OnAccent,
		theme.ColorNameForegroundOnWarning: palette.TextOn(p.Warning),
		theme.ColorNameForegroundOnError:   palette.TextOn(p.Danger),
		theme.ColorNameHover:               veil(p.Text, 0x14),
		theme.ColorNamePressed:             veil(p.Text, 0x30),
		theme.ColorNameFocus:               veil(p.Accent, 0x48),
		theme.ColorNameSelection:           veil(p.Accent, 0x3c),
		theme.ColorNameScrollBar:           veil(p.Text, 0x58),
		theme.ColorNameScrollBarBackground: color.Transparent,
		theme.ColorNameShadow:              shadow,
	}}
}

// legibleInMenus works round how Fyne colours a menu's shortcuts: it keeps the low byte of 95% of the
// foreground's 16-bit alpha. For an opaque colour that is 0x32; for this all but opaque one, 0xb0.
func legibleInMenus(foreground color.NRGBA) color.Color {
	nearlyOpaque := color.RGBA64Model.Convert(foreground).(color.RGBA64)
	nearlyOpaque.A = 0xff76
	return nearlyOpaque
}

// Palette is how widgets find their colours.
func (t *paletteTheme) Palette() palette.Palette { return t.palette }

func (t *paletteTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if colour, ok := t.colours[name]; ok {
		return colour
	}
	if t.palette.Light {
		return t.Theme.Color(name, theme.VariantLight)
	}
	return t.Theme.Color(name, theme.VariantDark)
}

// Font supplies only the arrows, which Fyne's text font lacks and a computer may have no font for.
// Fyne falls back on that text font, in the style asked for, for every other character.
func (t *paletteTheme) Font(fyne.TextStyle) fyne.Resource { return theme.DefaultSymbolFont() }

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            widgets.BodySize,
	theme.SizeNameCaptionText:     widgets.CaptionSize,
	theme.SizeNameSubHeadingText:  widgets.TitleSize,
	theme.SizeNameHeadingText:     22,
	theme.SizeNameInnerPadding:    6,
	theme.SizeNameInlineIcon:      18,
	theme.SizeNameInputRadius:     6,
	theme.SizeNameSelectionRadius: 5,
	theme.SizeNameScrollBar:       10,
}

func (t *paletteTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return t.Theme.Size(name)
}
