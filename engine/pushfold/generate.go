//go:build ignore

// Generate writes the starter library's push/fold charts into the folder named by its argument.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"trebol/engine/pushfold"
	"trebol/engine/rangefile"
	"trebol/engine/ranges"
)

const notes = "Solved by Trébol for heads-up play in which the small blind can only go all-in or fold. " +
	"EVs are in big blinds, over folding."

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	for stack := ranges.BigBlinds(5); stack <= 20; stack++ {
		if err := write(os.Args[1], pushfold.Game{Stack: stack}); err != nil {
			log.Fatal(err)
		}
	}
}

func write(folder string, game pushfold.Game) error {
	solution, err := pushfold.Solve(context.Background(), game)
	if err != nil {
		return err
	}
	push, call := solution.Situations()
	for _, situation := range []*ranges.Situation{push, call} {
		situation.Notes = notes
		if err := os.WriteFile(filepath.Join(folder, string(situation.ID)+".md"), rangefile.New(situation).Bytes(), 0o600); err != nil {
			return err
		}
	}
	return nil
}
