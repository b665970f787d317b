package sample

import (
	"flag"
	"sync"

	"pgregory.net/rapid"
)

var fixSeed = sync.OnceFunc(func() {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
})

// Check is rapid.Check with the same cases on every run. RAPID_SEED=N tries others.
func Check(t rapid.TB, property func(*rapid.T)) {
	t.Helper()
	fixSeed()
	rapid.Check(t, property)
}
