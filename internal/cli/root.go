// Package cli is the command line, and the only package that knows about terminals. Each command has a file of its
// own; app holds what they share.
package cli

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

// Main runs the command that the process's arguments name, and returns its exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	a := newApp()
	defer a.close()
	command, err := rootCommand(a).ExecuteContextC(ctx)
	return a.finish(ctx, command, err)
}

func rootCommand(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "pgdifflog",
		Short: "Make Postgres tables match files, log what changed, and act on the log",
		Long: `pgdifflog makes a live Postgres table match a file by writing only the rows that changed,
logs every change, and runs handlers on that log. To see it work, run: pgdifflog demo

The database comes from --db, PGDIFFLOG_DB, the config's db, then the PG* variables,
.pgpass and service files, in that order.

Exit codes: 0 done, 1 failed, 2 wrong usage or config, 3 done with rejected lines or
dead letters, 4 refused by a guard, 5 stopped part-way (run it again to resume),
6 lost the connection during COMMIT and cannot tell whether it happened.`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			return a.begin(command)
		},
	}
	flags := root.PersistentFlags()
	flags.String("db", "", "database `URL` or connection string")
	flags.String("config", "", "config `FILE` (default "+defaultConfigFile+")")
	flags.Bool("json", false, "print results as JSON, one object a line")
	flags.BoolP("quiet", "q", false, "print no progress, notes or summary")
	flags.IntP("workers", "j", 0, "work on up to `N` connections at once (default: the processors, at most 4)")
	cobra.CheckErr(root.MarkPersistentFlagFilename("config", "yaml", "yml"))
	root.AddCommand(
		demoCommand(a), syncCommand(a), initCommand(a), runCommand(a), exportCommand(a),
		migrateCommand(a), trackCommand(a), untrackCommand(a), processCommand(a),
		logCommand(a), runsCommand(a), revertCommand(a), forgetCommand(a), serveCommand(a), statusCommand(a),
	)
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// addDryRun gives --dry-run to a command that writes. app.options passes it on.
func addDryRun(command *cobra.Command) {
	command.Flags().Bool("dry-run", false, "show what would change, and change nothing")
}
