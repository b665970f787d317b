//go:build !windows

package bell_test

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/app/internal/bell"
)

func TestTheFirstPlayerThatWorksGetsThreeSecondsOfSound(t *testing.T) {
	players, scratch := t.TempDir(), t.TempDir()
	t.Setenv("PATH", players)
	t.Setenv("TMPDIR", scratch)
	require.ErrorIs(t, bell.Ring(t.Context()), exec.ErrNotFound)

	require.NoError(t, os.WriteFile(filepath.Join(players, "paplay"), []byte("#!/bin/sh\nexit 1\n"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(players, "aplay"), []byte("#!/bin/sh\n/bin/cp \"$1\" \"$0.heard\"\n"), 0o700))
	require.NoError(t, bell.Ring(t.Context()))
	heard, err := os.ReadFile(filepath.Join(players, "aplay.heard"))
	require.NoError(t, err)
	number := func(at int) int { return int(binary.LittleEndian.Uint32(heard[at:])) }
	assert.Equal(t, "RIFF WAVEfmt data", string(heard[:4])+" "+string(heard[8:16])+string(heard[36:40]))
	assert.Equal(t, []int{len(heard) - 8, len(heard) - 44, 3 * number(28)}, []int{number(4), number(40), number(40)})
	assert.Greater(t, int16(binary.LittleEndian.Uint16(heard[44+2*4:])), int16(20_000), "the first crest is loud")

	left, err := os.ReadDir(scratch)
	require.NoError(t, err)
	assert.Empty(t, left)
}
