package cli

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"trebol/assets/text"
	"trebol/engine/drill"
)

// longestSeconds keeps --seconds within what a duration can hold.
const longestSeconds = 1e9

type gradeJSON struct {
	Accuracy    float64          `json:"accuracy"`
	Multiplier  float64          `json:"multiplier"`
	Score       int              `json:"score"`
	Differences []differenceJSON `json:"differences"`
}

type differenceJSON struct {
	Hand string               `json:"hand"`
	Kind drill.DifferenceKind `json:"kind"`
	Cost float64              `json:"cost"`
}

func rangeGradeCommands(env *environment) []*cobra.Command {
	var seconds float64
	var level string
	var asJSON bool
	command := &cobra.Command{
		Use: "grade ANSWER SOLUTION --seconds N", Short: "Score one range file against another, as the trainer does", Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, paths []string) error {
			if usable := seconds >= 0 && seconds <= longestSeconds; !usable || !command.Flags().Changed("seconds") {
				return wrongCall(errors.New(env.text.Text("trainer.cli_seconds")))
			}
			if !slices.Contains(drill.Levels(), drill.Level(level)) {
				return wrongCall(errors.New(env.text.With("trainer.cli_level", text.Args{"Level": level})))
			}
			answer, err := env.readRangeFile(paths[0])
			if err != nil {
				return err
			}
			solution, err := env.readRangeFile(paths[1])
			if err != nil {
				return err
			}
			grade := drill.Level(level).Grade(answer.Situation, solution.Situation, time.Duration(seconds*float64(time.Second)))
			if asJSON {
				return env.printJSON(gradeAsJSON(grade))
			}
			return env.printGrade(grade)
		},
	}
	command.Flags().Float64Var(&seconds, "seconds", 0, "the time that the answer took")
	command.Flags().StringVar(&level, "level", string(drill.Simple), "simple, quarters or exact")
	jsonFlag(command, &asJSON)
	return []*cobra.Command{command}
}

func gradeAsJSON(grade drill.Grade) gradeJSON {
	result := gradeJSON{Accuracy: grade.Accuracy, Multiplier: grade.Multiplier, Score: grade.Points, Differences: []differenceJSON{}}
	for _, difference := range grade.Differences {
		result.Differences = append(result.Differences, differenceJSON{Hand: difference.Class.String(), Kind: difference.Kind, Cost: difference.Cost})
	}
	return result
}

func (e *environment) printGrade(grade drill.Grade) error {
	const mostDifferences = 10
	rows := [][]string{
		{e.text.Text("trainer.accuracy"), e.text.Percent(grade.Accuracy, 1)},
		{e.text.Text("trainer.multiplier"), e.text.Number(grade.Multiplier, 2)},
		{e.text.Text("trainer.score"), strconv.Itoa(grade.Points)},
	}
	if len(grade.Differences) > 0 {
		rows = append(rows, nil, []string{e.text.Text("trainer.costliest")})
	}
	for _, difference := range grade.Differences[:min(len(grade.Differences), mostDifferences)] {
		rows = append(rows, []string{difference.Class.String(), e.text.Say(difference.Kind), "−" + e.text.Percent(difference.Cost, 1)})
	}
	return e.printTable(rows)
}
