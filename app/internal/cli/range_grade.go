package cli

import "github.com/spf13/cobra"

func rangeGradeCommands(*environment) []*cobra.Command { return nil }
