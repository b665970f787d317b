package cli

import "github.com/spf13/cobra"

func pokerCommands(*environment) []*cobra.Command { return nil }
