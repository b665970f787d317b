package app

import (
	"os"
	"path/filepath"
	"runtime/debug"
)

func crashLog(dataFolder string) string { return filepath.Join(dataFolder, "crash.log") }

// catchCrashes has the runtime write any crash to the data folder. Failing at this is no reason not to start.
func catchCrashes(dataFolder string) {
	_ = os.MkdirAll(dataFolder, 0o750)
	if file, err := os.OpenFile(crashLog(dataFolder), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600); err == nil {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
		_ = file.Close() // the runtime keeps a copy of its own
	}
}

// takeCrashReport gives the last run's crash, if it had one, a dated name, and returns its path.
func takeCrashReport(dataFolder string) string {
	info, err := os.Stat(crashLog(dataFolder))
	if err != nil || info.Size() == 0 {
		return ""
	}
	dated := filepath.Join(dataFolder, info.ModTime().Format("crash-20060102-150405.txt"))
	if os.Rename(crashLog(dataFolder), dated) != nil {
		return ""
	}
	return dated
}
