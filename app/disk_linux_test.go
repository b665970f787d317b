package app

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// onSmallDisk returns an installation on a file system of its own, holding a result and a range file.
func onSmallDisk(t *testing.T) (club installation, changes [][]string) {
	t.Helper()
	club = install(t)
	if err := syscall.Mount("tmpfs", club.folder, "tmpfs", 0, "size=2m"); err != nil {
		t.Skipf("skipped: it needs the right to mount a file system (%v)", err)
	}
	t.Cleanup(func() { require.NoError(t, syscall.Unmount(club.folder, 0)) })
	importing := func(block string) []string {
		collection := club.write("collection.md", "## Opens\n### Spot [spot]\n#### Raise\n**`"+block+"`**\n")
		return []string{"range", "import", collection, "--into", filepath.Join(club.folder, "ranges"), "--update"}
	}
	club.startLeague()
	club.succeed("tournament", "result", "1", "1", "63 64")
	club.succeed(importing("AA:1")...)
	return club, [][]string{{"tournament", "result", "1", "2", "60 60"}, importing("KK:1")}
}

func (i installation) requireRefusedAndIntact(changes [][]string, reason string, mend func()) {
	i.t.Helper()
	for _, change := range changes {
		command := i.command(change...)
		said, _ := command.CombinedOutput()
		require.Equal(i.t, 1, command.ProcessState.ExitCode(), string(said))
		require.Contains(i.t, string(said), reason)
	}
	mend()
	require.Equal(i.t, map[string]string{"1": "6-3 6-4"}, i.scores())
	require.Contains(i.t, string(i.succeed("range", "show", filepath.Join(i.folder, "ranges", "spot.md"))), "AA")
}

func TestAFullDiskIsNamedAndLosesNothing(t *testing.T) {
	club, changes := onSmallDisk(t)
	ballast := filepath.Join(club.folder, "ballast")
	require.ErrorIs(t, os.WriteFile(ballast, make([]byte, 4<<20), 0o600), syscall.ENOSPC)
	club.requireRefusedAndIntact(changes, "The disk is full", func() { require.NoError(t, os.Remove(ballast)) })
}

func TestAReadOnlyFolderIsNamedAndLosesNothing(t *testing.T) {
	club, changes := onSmallDisk(t)
	require.NoError(t, syscall.Mount("", club.folder, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	club.requireRefusedAndIntact(changes, "is read-only", func() {
		require.NoError(t, syscall.Mount("", club.folder, "", syscall.MS_REMOUNT, ""))
	})
}
