// Trébol edits and drills poker ranges, calculates equity, and runs club tournaments.
package main

import (
	_ "embed"
	"log"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"trebol/app"
	"trebol/assets"
)

// The manifest is embedded because go install leaves it behind.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	var parsed struct {
		Details    struct{ Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &parsed); err != nil {
		log.Fatal(err)
	}
	details := parsed.Details
	// The ID is for packaging only. Given one, Fyne keeps a preferences file, which Trébol has no use for.
	fyneapp.SetMetadata(fyne.AppMetadata{
		Name: details.Name, Version: details.Version, Migrations: parsed.Migrations,
		Icon: fyne.NewStaticResource("icon.png", assets.Icon()),
	})
	os.Exit(app.Run(app.Options{
		Args: os.Args[1:], Version: details.Version,
		NewApp: func() fyne.App { return fyneapp.NewWithID("") },
	}))
}
