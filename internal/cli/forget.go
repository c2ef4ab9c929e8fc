package cli

import (
	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
)

func forgetCommand(a *app) *cobra.Command {
	var what spec.Forget
	var key []string
	command := &cobra.Command{
		Use:   "forget TABLE --key COLUMN=VALUE",
		Short: "Erase a row's values from the log, for good",
		Long: `Erases every logged version of the rows that have, or ever had, the key's values, also from dead
letters and error messages, and records who did so. It leaves the table alone: delete the row
there first, as that delete is logged too. difflog.as_of cannot look back past an erased change.`,
		Example: `  pgdifflog forget client --key email=ann@example.org --dry-run
  pgdifflog forget client --key id=42 --columns phone,address
  pgdifflog forget client --columns password_hash`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) (err error) {
			// An unset shell variable must not widen an erasure to the whole row.
			if command.Flags().Changed("columns") && len(what.Columns) == 0 {
				return spec.Usagef("--columns is empty")
			}
			if what.Key, err = parseKey(key); err != nil {
				return err
			}
			what.Table = args[0]
			return a.forget(command, what)
		},
	}
	command.Flags().StringArrayVar(&key, "key", nil, "erase rows with this `COLUMN=VALUE`; repeat it for a composite key")
	command.Flags().StringSliceVar(&what.Columns, "columns", nil, "erase only these `COLUMNS`; without --key, in every row")
	addDryRun(command)
	return command
}

func (a *app) forget(command *cobra.Command, what spec.Forget) error {
	pool, err := a.connect(command.Context())
	if err != nil {
		return err
	}
	result, err := pgdifflog.Forget(command.Context(), pool, what, a.options())
	if err != nil {
		return err
	}
	if result.LiveRows > 0 && len(what.Columns) == 0 {
		a.sayf("%s still has %s with that key, whose next change will be logged; delete it, then forget again.",
			result.Table, human.Plural(result.LiveRows, "row"))
	}
	if a.wantsJSON() {
		return a.printJSON(result)
	}
	if !a.isQuiet() {
		a.printf("%s: erase values from %s, %s and %s", human.Printable(result.Table), human.Plural(result.Changes, "change"),
			human.Plural(result.DeadLetters, "dead letter"), human.Plural(result.Errors, "error message"))
		a.printDone()
	}
	return nil
}
