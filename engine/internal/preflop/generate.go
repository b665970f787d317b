//go:build ignore

// Generate writes the table of preflop matchups to the file named by its argument.
package main

import (
	"log"
	"os"

	"trebol/engine/internal/preflop"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	if err := os.WriteFile(os.Args[1], preflop.Tabulate(), 0o600); err != nil {
		log.Fatal(err)
	}
}
