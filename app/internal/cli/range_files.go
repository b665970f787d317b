package cli

import "github.com/spf13/cobra"

func rangeFileCommands(*environment) []*cobra.Command { return nil }
