// Package plainlocale keeps Fyne from complaining on standard error, even in a subcommand, about a
// locale such as C.UTF-8. Fyne reads the locale while it is being initialised, so this has to be an init
// too. It runs first because it imports so little, and a journey checks that it still does.
package plainlocale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name, _, _ := strings.Cut(locale, "."); name == "" || name == "C" || name == "POSIX" {
		_ = os.Setenv("LANGUAGE", "en")
	}
}
