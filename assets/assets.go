// Package assets embeds the files that ship inside the program.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed icon.png starter docs/*.md docs/es
var files embed.FS

// Icon returns the program's icon as a PNG.
func Icon() []byte {
	icon, _ := files.ReadFile("icon.png") // embedded, so it is there
	return icon
}

// Starter returns the range files that a new library begins with, in a folder for each kind of spot.
func Starter() fs.FS { return folder("starter") }

// Manual returns the pages of the manual. It begins at index.md, and in Spanish at es/index.md.
func Manual() fs.FS { return folder("docs") }

func folder(name string) fs.FS {
	sub, _ := fs.Sub(files, name) // fails only on a malformed name
	return sub
}
