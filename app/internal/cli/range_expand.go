package cli

import "github.com/spf13/cobra"

func rangeExpandCommands(*environment) []*cobra.Command { return nil }
