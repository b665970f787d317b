package cli

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestServeRunsUntilItIsStopped(t *testing.T) {
	term := newTerminal(t)
	term.succeed("tournament", "new", "Cup", "--format", "single", "--entrants", term.write("list.txt", "Ana\nEva\n"))
	running, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	exited := make(chan int, 1)
	go func() {
		defer stdout.Close()
		// An address with no host is loopback.
		exited <- Run(running, Options{Args: []string{"--data", term.folder, "serve", "--listen", ":0"}, Stdout: stdout, Stderr: io.Discard})
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	require.Regexp(t, `^http://127\.0\.0\.1:\d+/\n$`, line)

	term.succeed("tournament", "publish", "1")
	response, err := http.Get(strings.TrimSpace(line) + "api/tournaments/1/bracket")
	require.NoError(t, err)
	defer response.Body.Close()
	served, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.JSONEq(t, term.succeed("tournament", "show", "1", "--json"), string(served))

	second := term.run("serve", "--listen", response.Request.URL.Host)
	require.Equal(t, exitRefused, second.code)
	require.Contains(t, second.stderr, "Choose another port")
	require.Equal(t, exitWrongCall, term.run("serve", "--listen", "8080").code)

	stop()
	require.Equal(t, exitSuccess, <-exited)
}
