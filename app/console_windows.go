package app

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lets the packaged program, which Windows starts with no console, print to the one that
// it was called from. Streams that were redirected stay as they are.
func attachConsole() {
	const parentProcess = ^uint32(0)
	attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess))
	if attached == 0 {
		return
	}
	for stream, device := range map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"} {
		if _, err := (*stream).Stat(); err == nil {
			continue
		}
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
