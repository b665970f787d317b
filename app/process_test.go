package app

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"trebol/data/library"
	"trebol/engine/ranges"
)

var kills = flag.Int("kills", 6, "how many times each test kills the program")

// asProgram makes the test binary the real program, so that tests can run it, race it and kill it.
const asProgram = "TREBOL_TEST_PROGRAM"

func TestMain(m *testing.M) {
	switch os.Getenv(asProgram) {
	case "":
		m.Run()
	case "crash":
		catchCrashes(os.Getenv("TREBOL_DATA"))
		panic("a fault, on purpose")
	default:
		os.Exit(Run(Options{Args: os.Args[1:]}))
	}
}

// installation is a data folder, with an awkward name, to run the program on.
type installation struct {
	t      *testing.T
	folder string
}

func install(t *testing.T) installation {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "Pádel club #1 ¿sí?")
	require.NoError(t, os.Mkdir(folder, 0o750))
	return installation{t, folder}
}

func (i installation) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(i.t.Context(), os.Args[0], args...)
	command.Env = append(os.Environ(), asProgram+"=run", "TREBOL_DATA="+i.folder, "LANGUAGE=en")
	return command
}

func (i installation) succeed(args ...string) []byte {
	i.t.Helper()
	command, stderr := i.command(args...), &bytes.Buffer{}
	command.Stderr = stderr
	output, err := command.Output()
	require.NoError(i.t, err, stderr.String())
	return output
}

func (i installation) write(name, content string) string {
	i.t.Helper()
	path := filepath.Join(i.t.TempDir(), name)
	require.NoError(i.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// newEvent makes event 1, and draws it.
func (i installation) newEvent(format string, entrants int) {
	line := "Ana Fernández %c / María del Carmen Ruiz %[1]c\n"
	if slices.Contains([]string{"americano", "mexicano"}, format) {
		line = "María del Carmen Ruiz %c\n"
	}
	var list strings.Builder
	for n := range entrants {
		fmt.Fprintf(&list, line, 'A'+n)
	}
	i.succeed("tournament", "new", "Winter Open", "--format", format, "--seed", "1", "--entrants", i.write("list.txt", list.String()))
}

// startLeague makes an event whose 276 matches are all ready to be played.
func (i installation) startLeague() { i.newEvent("league", 24) }

// scores returns event 1's results by match.
func (i installation) scores() map[string]string {
	var event struct {
		Categories []struct {
			Matches []struct{ ID, Status, Score string }
		}
	}
	require.NoError(i.t, json.Unmarshal(i.succeed("tournament", "show", "1", "--json"), &event))
	scores := map[string]string{}
	for _, match := range event.Categories[0].Matches {
		if match.Status == "done" {
			scores[match.ID] = match.Score
		}
	}
	return scores
}

// killer runs commands and kills them at moments that home in on the end of their work, where they write.
type killer struct {
	random *rand.Rand
	aim    time.Duration
	killed int
}

func newKiller() *killer {
	return &killer{random: rand.New(rand.NewPCG(1, 2)), aim: 30 * time.Millisecond}
}

// run reports whether the command said that it had done its work.
func (k *killer) run(t *testing.T, command *exec.Cmd) (acknowledged bool) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	require.NoError(t, command.Start())
	timer := time.AfterFunc(time.Duration(float64(k.aim)*(0.6+0.6*k.random.Float64())), func() { _ = command.Process.Kill() })
	defer timer.Stop()
	if command.Wait() == nil {
		k.aim = k.aim * 3 / 4
		return true
	}
	require.False(t, command.ProcessState.Exited(), "it failed by itself: %s", &stderr)
	k.killed, k.aim = k.killed+1, k.aim*5/4
	return stdout.Len() > 0
}

func TestKillingLosesNoAcknowledgedResult(t *testing.T) {
	club, k := install(t), newKiller()
	club.startLeague()
	for step := 0; k.killed < *kills; step++ {
		match, score := fmt.Sprint(1+step%276), fmt.Sprintf("6-%d 6-%d", step%5, step/276%5)
		before := club.scores()
		acknowledged := k.run(t, club.command("tournament", "result", "1", match, score))
		after := club.scores()
		if acknowledged || after[match] == score {
			before[match] = score
		}
		require.Equal(t, before, after)
	}
}

func TestKillingLeavesNoRangeFileHalfWritten(t *testing.T) {
	const situations = 30
	coach, k := install(t), newKiller()
	folder := filepath.Join(coach.folder, "ranges")
	update := func(frequency ranges.Frequency) []string {
		var collection strings.Builder
		for n := range situations {
			fmt.Fprintf(&collection, "## Opens\n### Spot %d [spot_%[1]d]\n#### Raise\n**`AA:%v,22:%[2]v`**\n", n, frequency)
		}
		return []string{"range", "import", coach.write("collection.md", collection.String()), "--into", folder, "--update"}
	}
	coach.succeed(update(1)...)
	for version, settled := ranges.Frequency(2), ranges.Frequency(1); k.killed < *kills; version++ {
		command := coach.command(update(version)...)
		if k.run(t, command); command.ProcessState.Success() {
			settled = version
		}
		files := library.New(folder)
		require.NoError(t, files.Load(t.Context()))
		require.Len(t, files.Entries(), situations)
		require.Len(t, files.Situations(), situations)
		for _, situation := range files.Situations() {
			hands := situation.Sections[0].Hands
			require.Equal(t, hands[0], hands[len(hands)-1])
			require.GreaterOrEqual(t, hands[0], settled)
		}
	}
}

func TestTwoProgramsShareADataFolder(t *testing.T) {
	club := install(t)
	club.startLeague()
	var both sync.WaitGroup
	for _, first := range []int{1, 101} {
		both.Go(func() {
			for match := first; match < first+6; match++ {
				output, err := club.command("tournament", "result", "1", fmt.Sprint(match), "63 64").CombinedOutput()
				assert.NoError(t, err, string(output))
			}
		})
	}
	both.Wait()
	require.Len(t, club.scores(), 12)
}

func TestACrashIsReportedAtTheNextStartOnly(t *testing.T) {
	club := install(t)
	command := club.command()
	command.Env = append(command.Env, asProgram+"=crash")
	require.Error(t, command.Run())

	report, err := os.ReadFile(takeCrashReport(club.folder))
	require.NoError(t, err)
	require.Contains(t, string(report), "a fault, on purpose")
	require.Empty(t, takeCrashReport(club.folder))
}
