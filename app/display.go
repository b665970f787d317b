package app

import (
	"net"
	"os"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"trebol/app/internal/shell"
	"trebol/widgets"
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

// cannotStart is all that the window shows when the data folder cannot be used.
func cannotStart(s *shell.Shell, cause error) fyne.CanvasObject {
	quit := widgets.NewPrimaryButton(s.Text.Text("menu.quit"), nil, s.Window.Close)
	return widgets.AtLeast(560, 360, widgets.EmptyState(theme.ErrorIcon(), s.Text.Text("shell.cannot_start"), s.Text.Error(cause), quit))
}
