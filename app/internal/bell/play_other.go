//go:build !windows

package bell

import (
	"context"
	"errors"
	"os/exec"
)

// play tries the players of PipeWire, PulseAudio, ALSA and macOS in turn.
func play(ctx context.Context, path string) error {
	var failures []error
	for _, player := range []string{"pw-play", "paplay", "aplay", "afplay"} {
		err := exec.CommandContext(ctx, player, path).Run()
		if err == nil {
			return nil
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
