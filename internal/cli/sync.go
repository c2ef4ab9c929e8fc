package cli

import (
	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
)

func syncCommand(a *app) *cobra.Command {
	var flags loadFlags
	command := &cobra.Command{
		Use:   "sync TABLE FILE",
		Short: "Make a table match a file, writing only the rows that changed",
		Long: `Make a table match a file, writing only the rows that changed.

FILE is a path, - for standard input, a glob or an http(s) URL. Without --mode,
sync updates and inserts, and refuses where it would also have to delete.`,
		Example: `  pgdifflog sync address address.csv --dry-run
  pgdifflog sync address address.csv --mode mirror
  zcat prices.csv.gz | pgdifflog sync shop.price - --mode upsert --key sku`,
		Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			load, err := flags.of(args[0], args[1])
			if err != nil {
				return err
			}
			pool, err := a.connect(command.Context())
			if err != nil {
				return err
			}
			result, err := pgdifflog.Sync(command.Context(), pool, load, a.options())
			return a.reportLoads(command.Context(), err, result)
		},
	}
	flags.addSource(command)
	flags.addWriting(command)
	addDryRun(command)
	return command
}
