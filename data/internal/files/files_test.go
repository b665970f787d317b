package files_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/data/internal/files"
)

func TestDecodeText(t *testing.T) {
	for name, content := range map[string]string{
		"UTF-8":            "Peña€",
		"UTF-8 with mark":  "\xef\xbb\xbfPeña€",
		"Windows-1252":     "Pe\xf1a\x80",
		"UTF-16LE":         "\xff\xfeP\x00e\x00\xf1\x00a\x00\xac\x20",
		"UTF-16BE":         "\xfe\xff\x00P\x00e\x00\xf1\x00a\x20\xac",
		"UTF-16LE no mark": "P\x00e\x00\xf1\x00a\x00\xac\x20",
		"UTF-16BE no mark": "\x00P\x00e\x00\xf1\x00a\x20\xac",
	} {
		require.Equal(t, "Peña€", files.DecodeText([]byte(content)), name)
	}
}

func TestReadLimited(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big.md")
	require.NoError(t, os.WriteFile(path, make([]byte, 1<<20), 0o600))
	content, err := files.ReadLimited(path, 1)
	require.NoError(t, err)
	require.Len(t, content, 1<<20)

	require.NoError(t, os.Truncate(path, 1<<20+1))
	_, err = files.ReadLimited(path, 1)
	require.Equal(t, files.TooLargeError{Path: path, Megabytes: 1}, err)
}

func TestWriteAtomicKeepsLinksAndPermissions(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target.md"), filepath.Join(folder, "link.md")
	require.NoError(t, os.WriteFile(target, []byte("old"), 0o600))
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, files.WriteAtomic(link, []byte("new")))

	content, err := os.ReadFile(target)
	require.NoError(t, err)
	require.Equal(t, "new", string(content))
	info, err := os.Stat(target)
	require.NoError(t, err)
	require.Equal(t, fs.FileMode(0o600), info.Mode().Perm())
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	require.Len(t, left, 2)
}

func TestWriteAtomicNamesTheUsersFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent", "range.md")
	require.ErrorContains(t, files.WriteAtomic(path, nil), path)
}
