package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/spec"
)

func revertCommand(a *app) *cobra.Command {
	var what spec.Revert
	command := &cobra.Command{
		Use:   "revert RUN",
		Short: "Undo a run from the log, as a new run",
		Long: `Undoes a run in all its tables, in one transaction and as a new run. It refuses, with the reason,
what the log cannot restore whole. A schedule does not load the reverted bytes again.`,
		Example: `  pgdifflog revert 17 --dry-run
  pgdifflog revert 17 --conflicts skip`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) (err error) {
			if what.Run, err = parseRun(args[0]); err != nil {
				return err
			}
			pool, err := a.connect(command.Context())
			if err != nil {
				return err
			}
			result, err := pgdifflog.Revert(command.Context(), pool, what, a.options())
			return a.report(err, result)
		},
	}
	flags := command.Flags()
	addChoice(command, &what.Conflicts, "conflicts", spec.ConflictsChoices, "for rows that have changed since: refuse (default), skip or overwrite")
	flags.BoolVar(&what.Cascade, "cascade", false, "allow deletes that a foreign key carries into rows added since")
	flags.DurationVar(&what.LockTimeout, "lock-timeout", spec.DefaultLockTimeout, "give way to other sessions after this `TIME`, and retry")
	addDryRun(command)
	return command
}

func parseRun(text string) (int64, error) {
	run, err := strconv.ParseInt(text, 10, 64)
	if err != nil || run < 1 {
		return 0, spec.Usagef("%q is not a run's number; list them with: pgdifflog runs", text)
	}
	return run, nil
}
