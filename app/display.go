package app

import (
	"net"
	"os"
	"runtime"
	"strings"
)

type noDisplayError struct{}

func (noDisplayError) Error() string     { return "no display" }
func (noDisplayError) MessageID() string { return "cli.no_display" }

// displayIsReachable looks before the window system is started, because that panics without a display.
func displayIsReachable() bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return true
	}
	host, screen, found := strings.Cut(os.Getenv("DISPLAY"), ":")
	if !found || host != "" && host != "unix" {
		return found // a forwarded display is taken on trust
	}
	number, _, _ := strings.Cut(screen, ".")
	socket := "/tmp/.X11-unix/X" + number
	return knock(socket) == nil || knock("@"+socket) == nil
}

func knock(socket string) error {
	connection, err := net.Dial("unix", socket)
	if err != nil {
		return err
	}
	return connection.Close()
}
