package assets_test

import (
	"io/fs"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/assets"
	"trebol/engine/rangefile"
)

func TestStarterRangesAreFlawlessAndSayWhoWroteThem(t *testing.T) {
	for folder, count := range map[string]int{"open": 5, "defence": 12} {
		names, err := fs.Glob(assets.Starter(), folder+"/*.md")
		require.NoError(t, err)
		require.Len(t, names, count)
		for _, name := range names {
			content, err := fs.ReadFile(assets.Starter(), name)
			require.NoError(t, err)
			file := rangefile.Parse(string(content))
			assert.Empty(t, file.Problems, name)
			assert.Contains(t, file.Situation.Notes, "model-written baseline", name)
		}
	}
}

func TestEveryPageOfTheManualIsLinkedAndEveryLinkLeadsToAPage(t *testing.T) {
	pages, err := fs.Glob(assets.Manual(), "*.md")
	require.NoError(t, err)
	index, err := fs.ReadFile(assets.Manual(), "index.md")
	require.NoError(t, err)
	link := regexp.MustCompile(`\]\(([^):#]+\.md)[#)]`)
	for _, page := range pages {
		if page != "index.md" {
			assert.Contains(t, string(index), "]("+page+")")
		}
		content, err := fs.ReadFile(assets.Manual(), page)
		require.NoError(t, err)
		for _, target := range link.FindAllSubmatch(content, -1) {
			assert.Contains(t, pages, string(target[1]), "linked from %s", page)
		}
	}
}
