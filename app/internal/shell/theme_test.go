package shell

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"

	"trebol/assets/palette"
)

func TestTheCatalogueAndTheManualNeedNoFontOfTheComputers(t *testing.T) {
	var fonts []*sfnt.Font
	for _, embedded := range []fyne.Resource{newTheme(palette.New(palette.Options{})).Font(fyne.TextStyle{}), theme.DefaultTextFont()} {
		font, err := sfnt.Parse(embedded.Content())
		require.NoError(t, err)
		fonts = append(fonts, font)
	}
	assets := os.DirFS("../../../assets")
	require.NoError(t, fs.WalkDir(assets, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".md", ".toml", ".json"}, path.Ext(name)) {
			return err
		}
		content, err := fs.ReadFile(assets, name)
		for _, character := range string(content) {
			drawn := func(font *sfnt.Font) bool {
				glyph, _ := font.GlyphIndex(nil, character)
				return glyph != 0
			}
			if character > unicode.MaxASCII {
				assert.True(t, slices.ContainsFunc(fonts, drawn), "%c in %s", character, name)
			}
		}
		return err
	}))
}
