package shell_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"trebol/app/internal/shell"
	"trebol/app/internal/shell/shelltest"
)

func TestAJobDeliversOnlyItsLatestResult(t *testing.T) {
	h := shelltest.New(t)
	h.Clock.Hold = true
	var job shell.Job
	var seen []string
	for _, name := range []string{"stale", "fresh"} {
		shell.Start(h.Shell, &job, func(ctx context.Context) (string, error) {
			report := shell.Progress(ctx, h.Shell, func(step string) { seen = append(seen, step) })
			report(name + " progress")
			report("too soon")
			return name, ctx.Err()
		}, func(result string, err error) {
			require.NoError(t, err)
			seen = append(seen, result)
		})
	}
	require.True(t, job.Running())
	h.Clock.Release()
	require.Equal(t, []string{"fresh progress", "fresh"}, seen)
	require.False(t, job.Running())
}

func TestSlowWorkCanBeCancelledFromItsDialog(t *testing.T) {
	h := shelltest.New(t)
	h.Clock.Hold = true
	shell.StartWaiting(h.Shell, "Importing", func(ctx context.Context, _ func(float64)) (int, error) { return 0, ctx.Err() },
		func(int) { t.Error("cancelled work was delivered") })
	require.False(t, h.Covered())
	h.Clock.Advance(time.Second)
	h.Tap("Cancel")
	h.Clock.Release()
	require.False(t, h.Covered())
}

func TestEveryCanStopItself(t *testing.T) {
	h := shelltest.New(t)
	ticks := 0
	var stop func()
	stop = h.Every(time.Second, func() {
		if ticks++; ticks == 3 {
			stop()
		}
	})
	h.Clock.Advance(time.Minute)
	require.Equal(t, 3, ticks)
}

func TestARefusedPromptKeepsWhatWasTyped(t *testing.T) {
	h := shelltest.New(t)
	h.Ask(shell.Prompt{Title: "Rename", Confirm: "Go", OnConfirm: func(string) error { return errors.New("that name is taken") }})
	h.Enter("Winter Open")
	require.Contains(t, h.Words(), "Winter Open")
	require.Contains(t, h.Words(), "that name is taken")
	require.True(t, h.DialogKey(fyne.KeyEscape))
	require.False(t, h.Covered())
}

func TestADialogOpenedByAnotherOutlivesIt(t *testing.T) {
	h := shelltest.New(t)
	h.Confirm("First", "", "Go", func() error {
		h.Tell("Second", "")
		return nil
	})
	h.Tap("Go")
	require.Contains(t, h.Words(), "Second")
	h.Tap("Close")
	require.False(t, h.Covered())
}

func TestChoosingATargetAsksBeforeReplacingAndWritesNothing(t *testing.T) {
	h, folder := shelltest.New(t), t.TempDir()
	existing := filepath.Join(folder, "chart.png")
	require.NoError(t, os.WriteFile(existing, []byte("kept"), 0o600))
	var chosen string
	h.ChooseTarget("Export", "a/b.png", func(path string) { chosen = path })
	h.Enter(filepath.Join(folder, "absent", "chart"))
	require.Contains(t, h.Words(), "does not exist")
	h.Enter(filepath.Join(folder, "chart"))
	require.Empty(t, chosen)
	h.Tap("Replace")
	require.Equal(t, existing, chosen)
	require.False(t, h.Covered())
	content, err := os.ReadFile(existing)
	require.NoError(t, err)
	require.Equal(t, "kept", string(content))
}

func TestChoosingAFileListsOnlyItsKind(t *testing.T) {
	h, folder := shelltest.New(t), t.TempDir()
	for _, name := range []string{"btn.MD", "photo.jpg"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	var chosen string
	h.ChooseFile("Import", []string{".md"}, func(path string) { chosen = path })
	h.Enter(folder)
	require.Contains(t, h.Words(), "btn.MD")
	require.NotContains(t, h.Words(), "photo.jpg")
	h.Enter("btn.MD")
	require.Equal(t, filepath.Join(folder, "btn.MD"), chosen)
}

func TestAFileCanBeChosenWithTheArrowsAlone(t *testing.T) {
	h, folder := shelltest.New(t), t.TempDir()
	wanted := filepath.Join(folder, "opens", "sb.md")
	require.NoError(t, os.Mkdir(filepath.Dir(wanted), 0o750))
	for _, path := range []string{wanted, filepath.Join(folder, "opens", "btn.md")} {
		require.NoError(t, os.WriteFile(path, nil, 0o600))
	}
	var chosen string
	h.ChooseFile("Import", nil, func(path string) { chosen = path })
	h.Enter(filepath.Dir(wanted))
	for _, key := range []fyne.KeyName{fyne.KeyPageUp, fyne.KeyDown, fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn} {
		h.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
	require.Equal(t, wanted, chosen)
}

func TestTheNameToSaveUnderSurvivesAMoveToANewFolder(t *testing.T) {
	h, folder := shelltest.New(t), t.TempDir()
	var chosen string
	h.ChooseTarget("Export", "draw.pdf", func(path string) { chosen = path })
	h.Enter(folder)
	h.Tap("New folder")
	h.Enter("9/1")
	h.Tap("Save")
	require.Equal(t, filepath.Join(folder, "9-1", "draw.pdf"), chosen)
}
