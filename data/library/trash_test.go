package library_test

import (
	"io/fs"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"trebol/data/library"
)

func trash(t *testing.T, lib *library.Library, path string) library.Trashed {
	t.Helper()
	trashed, err := lib.Trash(path)
	require.NoError(t, err)
	return trashed[0]
}

func TestRestoringReplacesALaterVersionWhereverItIs(t *testing.T) {
	lib := loaded(t, map[string]string{"deep/a.md": rangeText("a", "Old", "AA:1")})
	old := trash(t, lib, find(t, lib, "a").Path)
	later := write(t, lib.Folder(), "a.md", rangeText("a", "Later", "KK:1"))
	require.NoError(t, os.Chtimes(later, time.Time{}, old.When.Add(time.Minute)))
	require.NoError(t, lib.Load(t.Context()))

	_, err := lib.Restore(old)
	require.NoError(t, err)
	require.Equal(t, []string{"Old"}, labels(lib))
	left, err := lib.InTrash()
	require.NoError(t, err)
	require.Len(t, left, 1)
	require.Equal(t, "Later", left[0].Label)
}

func TestRestoringAStrayCopySparesItsOriginal(t *testing.T) {
	lib := loaded(t, map[string]string{"a.md": rangeText("a", "Original", "AA:1"), "a copy.md": rangeText("a", "Copy", "AA:1")})
	_, err := lib.Restore(trash(t, lib, lib.Entries()[0].Path))
	require.NoError(t, err)
	require.Equal(t, []string{"Copy!", "Original"}, labels(lib), "the copy is flagged again")
}

func TestRestoringFromAnEmptiedTrashMovesNothing(t *testing.T) {
	lib := loaded(t, map[string]string{"a.md": rangeText("a", "Old", "AA:1")})
	old := trash(t, lib, find(t, lib, "a").Path)
	later := write(t, lib.Folder(), "a.md", rangeText("a", "Later", "KK:1"))
	require.NoError(t, lib.Load(t.Context()))
	require.NoError(t, lib.EmptyTrash())

	_, err := lib.Restore(old)
	require.ErrorIs(t, err, fs.ErrNotExist)
	require.FileExists(t, later)
}

func TestRevertingAnImportPutsBackEveryByteAndLosesNoLaterEdit(t *testing.T) {
	untidy := rangeText("a", "A", "aa:1, KK:80%")
	lib, source := loaded(t, map[string]string{"deep/a.md": untidy}), t.TempDir()
	for _, id := range []string{"a", "b", "c"} {
		write(t, source, id+".md", rangeText(id, "New "+id, "QQ:1"))
	}
	batch, err := library.ReadBatch(t.Context(), source)
	require.NoError(t, err)
	plan := lib.Preview(batch)
	_, err = lib.Import(t.Context(), plan, library.ImportOptions{Update: true})
	require.NoError(t, err)
	write(t, lib.Folder(), "b.md", rangeText("b", "Edited", "22:1"))
	trash(t, lib, find(t, lib, "c").Path)

	require.NoError(t, lib.Revert(plan))
	require.Equal(t, []string{"A"}, labels(lib))
	require.Equal(t, untidy, read(t, find(t, lib, "a").Path))
	left, err := lib.InTrash()
	require.NoError(t, err)
	var names []string
	for _, file := range left {
		names = append(names, file.Label)
	}
	require.ElementsMatch(t, []string{"New a", "Edited", "New c"}, names)
}
