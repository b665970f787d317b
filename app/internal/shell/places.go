package shell

import (
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/adrg/xdg"

	"trebol/assets/text"
)

// place is a folder that a file chooser offers in one click.
type place struct {
	name, folder string
	isDrive      bool
}

// places lists the user's own folders and then the drives, as events and ranges travel on memory sticks.
func places(words text.Translator) []place {
	var found []place
	for _, own := range []place{
		{name: words.Text("shell.home"), folder: xdg.Home},
		{name: words.Text("shell.desktop"), folder: xdg.UserDirs.Desktop},
		{name: words.Text("shell.documents"), folder: xdg.UserDirs.Documents},
		{name: words.Text("shell.downloads"), folder: xdg.UserDirs.Download},
	} {
		if IsFolder(own.folder) && !slices.ContainsFunc(found, func(p place) bool { return p.folder == filepath.Clean(own.folder) }) {
			found = append(found, own)
		}
	}
	return append(found, drives()...)
}

func drives() []place {
	var found []place
	if runtime.GOOS == "windows" {
		for letter := 'C'; letter <= 'Z'; letter++ {
			if name := string(letter) + ":"; IsFolder(name + `\`) {
				found = append(found, place{name: name, folder: name + `\`, isDrive: true})
			}
		}
		return found
	}
	mountPoints := []string{"/Volumes"}
	if current, err := user.Current(); err == nil {
		mountPoints = append(mountPoints, "/media/"+current.Username, "/run/media/"+current.Username)
	}
	for _, parent := range mountPoints {
		mounted, _ := os.ReadDir(parent) // each system has at most one of them
		for _, drive := range mounted {
			found = append(found, place{name: drive.Name(), folder: filepath.Join(parent, drive.Name()), isDrive: true})
		}
	}
	return found
}
