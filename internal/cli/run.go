package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/spec"
)

func runCommand(a *app) *cobra.Command {
	var (
		options spec.RunOptions
		sets    []string
	)
	command := &cobra.Command{
		Use:   "run JOB",
		Short: "Run a job from pgdifflog.yaml",
		Example: `  pgdifflog run kladr-weekly --dry-run
  pgdifflog run enrich-positions --set feed=12345
  pgdifflog run kladr-weekly --accept 17`,
		Args: cobra.ExactArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (jobs []string, _ cobra.ShellCompDirective) {
			if config, err := a.config(); err == nil {
				for _, job := range config.Jobs {
					jobs = append(jobs, job.Name)
				}
			}
			return jobs, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("from") && options.From == "" {
				return spec.Usagef("--from is empty")
			}
			options.Options, options.Set = a.options(), map[string]string{}
			if err := pairs("set", "NAME=VALUE", sets, func(name, value string) { options.Set[name] = value }); err != nil {
				return err
			}
			return a.runJob(command.Context(), args[0], options)
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.From, "from", "", "read this `FILE` in place of the source of a job with one load")
	flags.StringArrayVar(&sets, "set", nil, "give @NAME in the job's SQL a value, as `NAME=VALUE`; repeatable")
	flags.Int64Var(&options.Accept, "accept", 0, "lift the guard that refused this `RUN`, for the same bytes only")
	flags.BoolVar(&options.Again, "again", false, "load a file that files: each has had, or bytes that were reverted")
	addDryRun(command)
	return command
}

func (a *app) runJob(ctx context.Context, name string, options spec.RunOptions) error {
	config, err := a.config()
	if err != nil {
		return err
	}
	job, err := config.Job(name)
	if err != nil {
		return err
	}
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	results, err := pgdifflog.Run(ctx, pool, job, options)
	return a.reportLoads(ctx, err, results...)
}

// reportLoads prints the results of sync or run.
func (a *app) reportLoads(ctx context.Context, err error, results ...spec.Result) error {
	if slices.ContainsFunc(results, func(result spec.Result) bool { return result.Run != nil && result.Status == spec.Applied }) {
		defer a.noteWaiting(ctx)
	}
	return a.report(err, results...)
}
