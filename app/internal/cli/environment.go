package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"trebol/assets/text"
	"trebol/data"
	"trebol/data/settings"
)

// environment is what every command shares. Its settings are there by the time a command runs.
type environment struct {
	Options

	settings *settings.Store
	text     text.Translator
	// called turns true once the flags and arguments have been accepted.
	called bool
}

// errReported makes the program exit with 1 when the command has already said what is wrong.
var errReported = errors.New("already reported")

type wrongCallError struct{ error }

func (e wrongCallError) Unwrap() error { return e.error }

// wrongCall marks an error as a misuse of flags or arguments, which exits with 2.
func wrongCall(cause error) error { return wrongCallError{cause} }

func (e *environment) useSettings(store *settings.Store) {
	e.settings = store
	if language := store.Preferences().Language; language != "" {
		e.text = text.New(language)
	}
}

// openDatabase opens the data folder's database. The caller closes it.
func (e *environment) openDatabase() (*data.DB, error) { return data.Open(e.settings.DataFolder()) }

// print writes a line of results to standard output.
func (e *environment) print(line string) { _, _ = fmt.Fprintln(e.Stdout, line) }

// remark writes a line to standard error.
func (e *environment) remark(line string) { _, _ = fmt.Fprintln(e.Stderr, line) }

// printJSON writes a command's result for a script.
func (e *environment) printJSON(result any) error {
	encoder := json.NewEncoder(e.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// printTable writes rows in aligned columns for a person.
func (e *environment) printTable(rows [][]string) error {
	table := tabwriter.NewWriter(e.Stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		if _, err := fmt.Fprintln(table, strings.Join(row, "\t")); err != nil {
			return err
		}
	}
	return table.Flush()
}

// jsonFlag gives a command the --json flag.
func jsonFlag(command *cobra.Command, asJSON *bool) {
	command.Flags().BoolVar(asJSON, "json", false, "print JSON instead of a table")
}

// filesToOpen keeps a mistyped subcommand from opening the window.
func filesToOpen(command *cobra.Command, args []string) error {
	for _, arg := range args {
		if _, err := os.Stat(arg); err != nil {
			if filepath.Ext(arg) == "" {
				return fmt.Errorf("unknown command %q for %q", arg, command.CommandPath())
			}
			return err
		}
	}
	return nil
}
