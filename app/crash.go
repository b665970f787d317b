package app

import (
	"os"
	"path/filepath"
	"runtime/debug"
)

// catchCrashes has the runtime write any crash to the data folder. If the last run left one there, it
// gives it a dated name and returns its path. Failing at this is no reason not to start.
func catchCrashes(dataFolder string) (lastReport string) {
	pending := filepath.Join(dataFolder, "crash.log")
	if info, err := os.Stat(pending); err == nil && info.Size() > 0 {
		dated := filepath.Join(dataFolder, info.ModTime().Format("crash-20060102-150405.txt"))
		if os.Rename(pending, dated) == nil {
			lastReport = dated
		}
	}
	_ = os.MkdirAll(dataFolder, 0o750)
	if file, err := os.OpenFile(pending, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600); err == nil {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
		_ = file.Close() // the runtime keeps a copy of its own
	}
	return lastReport
}
