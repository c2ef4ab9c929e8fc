package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
)

func migrateCommand(a *app) *cobra.Command {
	var what spec.Migration
	command := &cobra.Command{
		Use:   "migrate",
		Short: "Install or upgrade the difflog schema, and the config's triggers and consumers",
		Long: `Installs or upgrades the difflog and difflog_staging schemas, then tracks the tables and
installs the consumers that the config names, all in one transaction. It is safe to repeat,
and needs no superuser. It also mends the triggers of every table that is already tracked.`,
		Example: `  pgdifflog migrate --dry-run
  pgdifflog migrate
  pgdifflog migrate --down --drop-logs`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return a.migrate(command, what) },
	}
	flags := command.Flags()
	flags.BoolVar(&what.Prune, "prune", false, "drop consumers that have left the config, with their positions")
	flags.BoolVar(&what.Down, "down", false, "remove the schemas, triggers and consumers")
	flags.BoolVar(&what.DropLogs, "drop-logs", false, "let --down remove logs too")
	command.MarkFlagsMutuallyExclusive("down", "prune")
	addDryRun(command)
	return command
}

func (a *app) migrate(command *cobra.Command, what spec.Migration) error {
	if what.DropLogs && !what.Down {
		return spec.Usagef("--drop-logs goes with --down")
	}
	if !what.Down {
		config, err := a.optionalConfig()
		if err != nil {
			return err
		}
		what.Track, what.Consumers = config.Track, config.Consumers
	}
	pool, err := a.connect(command.Context())
	if err != nil {
		return err
	}
	result, err := pgdifflog.Migrate(command.Context(), pool, what, a.options())
	if a.wantsJSON() {
		result.Steps = append([]string{}, result.Steps...)
		return cmp.Or(err, a.printJSON(result))
	}
	if a.isQuiet() || err != nil && !a.options().DryRun {
		return err
	}
	for _, step := range result.Steps {
		a.printf("%s", human.Printable(step))
	}
	switch {
	case err != nil:
	case len(result.Steps) == 0:
		a.printf("Nothing to do in %s.", a.databaseName())
	default:
		a.printDone()
	}
	return err
}
