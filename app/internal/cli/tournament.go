package cli

import "github.com/spf13/cobra"

func tournamentCommands(*environment) []*cobra.Command { return nil }
