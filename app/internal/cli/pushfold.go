package cli

import (
	"github.com/spf13/cobra"

	"trebol/assets/text"
	"trebol/data/library"
	"trebol/engine/notation"
	"trebol/engine/pushfold"
)

type pushFoldReport struct {
	Push           float64 `json:"push"`
	Call           float64 `json:"call"`
	Exploitability float64 `json:"exploitability"`
	PushRange      string  `json:"push_range"`
	CallRange      string  `json:"call_range"`
}

func pushFoldCommand(env *environment) *cobra.Command {
	var game pushfold.Game
	var folder string
	var asJSON bool
	command := &cobra.Command{
		Use:     "pushfold --stack BB",
		Short:   "Solve heads-up push or fold",
		Example: "  trebol pushfold --stack 10 --ante 0.125 --into ranges",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			solution, err := pushfold.Solve(command.Context(), game)
			if err != nil {
				return err
			}
			if folder != "" {
				push, call := solution.Situations()
				if err := library.New(folder).Put(command.Context(), push, call); err != nil {
					return err
				}
				env.remark(env.text.With("pushfold.written", text.Args{"Push": push.Title, "Call": call.Title, "Folder": folder}))
			}
			if asJSON {
				return env.printJSON(reportOfSolution(solution))
			}
			return env.printPushFold(reportOfSolution(solution))
		},
	}
	command.Flags().Float64Var((*float64)(&game.Stack), "stack", 0, "the shorter stack in big blinds, before posting")
	command.Flags().Float64Var((*float64)(&game.Ante), "ante", 0, "each player's ante in big blinds")
	command.Flags().StringVar(&folder, "into", "", "write both strategies into this folder as range files")
	cobra.CheckErr(command.MarkFlagRequired("stack"))
	jsonFlag(command, &asJSON)
	return command
}

func reportOfSolution(solution *pushfold.Solution) pushFoldReport {
	pushes, calls := solution.Push.Hands.Range(), solution.Call.Hands.Range()
	return pushFoldReport{
		Push: solution.Push.Share(), Call: solution.Call.Share(), Exploitability: float64(solution.Exploitability),
		PushRange: notation.Compact(&pushes), CallRange: notation.Compact(&calls),
	}
}

func (e *environment) printPushFold(report pushFoldReport) error {
	return e.printTable([][]string{
		{e.text.Text("pushfold.pushes"), e.text.Percent(report.Push, 1), report.PushRange},
		{e.text.Text("pushfold.calls"), e.text.Percent(report.Call, 1), report.CallRange},
		{e.text.Text("pushfold.exploitability"), e.text.Number(report.Exploitability, 8) + " bb"},
	})
}
