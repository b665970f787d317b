package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"trebol/data/settings"
)

// outcome is what a script sees of one run.
type outcome struct {
	code           int
	stdout, stderr string
	// window holds the files that the window was opened on, and is nil if it was not opened.
	window []string
}

// terminal runs commands against one temporary data folder.
type terminal struct {
	t      *testing.T
	folder string
	stdin  string
}

func newTerminal(t *testing.T) *terminal {
	t.Helper()
	return &terminal{t: t, folder: t.TempDir()}
}

func (term *terminal) run(args ...string) outcome {
	var result outcome
	var stdout, stderr strings.Builder
	result.code = Run(term.t.Context(), Options{
		Args: append([]string{"--data", term.folder}, args...), Version: "1.2.3",
		Stdin: strings.NewReader(term.stdin), Stdout: &stdout, Stderr: &stderr,
		OpenWindow: func(_ *settings.Store, files []string) error {
			result.window = append([]string{}, files...)
			return nil
		},
	})
	result.stdout, result.stderr = stdout.String(), stderr.String()
	return result
}

// succeed runs a command that must exit with 0, and returns its standard output.
func (term *terminal) succeed(args ...string) string {
	term.t.Helper()
	result := term.run(args...)
	require.Equal(term.t, exitSuccess, result.code, result.stderr)
	return result.stdout
}

// write makes a file in the data folder and returns its path.
func (term *terminal) write(name, content string) string {
	term.t.Helper()
	path := filepath.Join(term.folder, name)
	require.NoError(term.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestWithoutASubcommandTheWindowOpens(t *testing.T) {
	term := newTerminal(t)
	require.Equal(t, outcome{window: []string{}}, term.run())
	file := term.write("btn.md", "")
	require.Equal(t, outcome{window: []string{file}}, term.run(file))
}

func TestWrongCallsExitWithTwo(t *testing.T) {
	for _, args := range [][]string{{"equty"}, {"--nonsense"}, {"range"}, {"range", "nonsense"}, {"absent.md"}} {
		result := newTerminal(t).run(args...)
		require.Equal(t, exitWrongCall, result.code, args)
		require.Contains(t, result.stderr, args[len(args)-1])
		require.Empty(t, result.stdout)
		require.Nil(t, result.window)
	}
}

func TestVersion(t *testing.T) {
	require.Equal(t, "trebol version 1.2.3\n", newTerminal(t).succeed("--version"))
}
