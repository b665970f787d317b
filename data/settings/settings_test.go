package settings_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/assets/text"
	"trebol/data/settings"
)

const lastFile settings.Memory[string] = "last_file"

func TestSettingsSurviveARestart(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	store := settings.Load(folder)
	require.Equal(t, filepath.Join(folder, "ranges"), store.LibraryFolder())
	require.NoError(t, store.Change(func(p *settings.Preferences) { p.Language, p.Library = text.Spanish, "/charts" }))
	lastFile.Remember(store, "btn.md")
	require.NoError(t, store.Save())

	reopened := settings.Load(folder)
	require.Equal(t, text.Spanish, reopened.Preferences().Language)
	require.Equal(t, "/charts", reopened.LibraryFolder())
	require.Equal(t, "btn.md", lastFile.Recall(reopened))
	require.Zero(t, settings.Memory[int](lastFile).Recall(reopened), "a value of another type is forgotten")
}

func TestABrokenFileIsSetAside(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "settings.json"), []byte("{oops"), 0o600))
	require.Zero(t, settings.Load(folder).Preferences())
	require.FileExists(t, filepath.Join(folder, "settings.json.bad"))
}
