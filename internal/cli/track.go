package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func trackCommand(a *app) *cobra.Command {
	var track spec.Track
	var keep string
	command := &cobra.Command{
		Use:   "track TABLE...",
		Short: "Log every change to tables",
		Long: `Logs every change to the tables, whoever makes it, in difflog."TABLE$log". For a table that is
already tracked it changes the options that are given, and mends missing triggers.`,
		Example: `  pgdifflog track kladr
  pgdifflog track client --exclude password_hash --keep 400d --readers auditor`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, tables []string) (err error) {
			if track.Exclude, err = namesOrNone(command, "exclude"); err != nil {
				return err
			}
			if track.Readers, err = namesOrNone(command, "readers"); err != nil {
				return err
			}
			if keep == "forever" {
				track.Keep = spec.KeepForever
			} else if command.Flags().Changed("keep") {
				if track.Keep, err = spec.ParseDuration(keep); err != nil {
					return err
				}
			}
			return a.track(command, tables, track)
		},
	}
	flags := command.Flags()
	flags.StringSlice("exclude", nil, "never log the values of these `COLUMNS`; - for none")
	flags.StringVar(&keep, "keep", "", "remove changes after this `TIME`, such as 400d, or forever (default for a new log)")
	flags.StringSlice("readers", nil, "let these `ROLES` read the log; - for none")
	addDryRun(command)
	return command
}

// namesOrNone reads a list that replaces another. An unset shell variable must not empty it, so that takes a dash.
func namesOrNone(command *cobra.Command, flag string) ([]string, error) {
	names, err := command.Flags().GetStringSlice(flag)
	switch {
	case err != nil || !command.Flags().Changed(flag):
		return nil, err
	case len(names) == 0:
		return nil, spec.Usagef("--%s is empty; for none, pass --%[1]s -", flag)
	case slices.Equal(names, []string{"-"}):
		return []string{}, nil
	}
	return names, nil
}

func (a *app) track(command *cobra.Command, tables []string, track spec.Track) error {
	pool, err := a.connect(command.Context())
	if err != nil {
		return err
	}
	var tracks []spec.Track
	for _, track.Table = range tables {
		tracks = append(tracks, track)
	}
	logs, err := pgdifflog.Track(command.Context(), pool, tracks, a.options())
	if err != nil {
		return err
	}
	return a.printLogs(logs, func(log spec.LogStatus) string { return "track " + triggers.Describe(log) })
}

func untrackCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:               "untrack TABLE...",
		Short:             "Stop logging tables, and keep their logs",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, tables []string) error {
			pool, err := a.connect(command.Context())
			if err != nil {
				return err
			}
			logs, err := pgdifflog.Untrack(command.Context(), pool, tables, a.options())
			if err != nil {
				return err
			}
			return a.printLogs(logs, func(log spec.LogStatus) string { return "untrack " + log.Table + "; its log stays in " + log.Log })
		},
	}
	addDryRun(command)
	return command
}

func (a *app) printLogs(logs []spec.LogStatus, describe func(spec.LogStatus) string) error {
	if a.wantsJSON() {
		for _, log := range logs {
			if err := a.printJSON(log); err != nil {
				return err
			}
		}
	} else if !a.isQuiet() {
		for _, log := range logs {
			a.printf("%s", human.Printable(describe(log)))
		}
		a.printDone()
	}
	return nil
}
