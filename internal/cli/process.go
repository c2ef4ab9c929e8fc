package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/config"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

func processCommand(a *app) *cobra.Command {
	var options pgdifflog.ProcessOptions
	var follow, list bool
	command := &cobra.Command{
		Use:   "process [CONSUMER...]",
		Short: "Run consumers until they have caught up, then apply retention",
		Example: `  pgdifflog process
  pgdifflog process --follow
  pgdifflog process crm --backfill
  pgdifflog process --dead-letters`,
		RunE: func(command *cobra.Command, names []string) error {
			ctx := command.Context()
			config, err := a.consumerConfig(ctx, names)
			if err != nil {
				return err
			}
			if options.Consumers, err = postprocess.Named(config.Consumers, names); err != nil {
				return err
			}
			pool, err := a.connect(ctx)
			if err != nil {
				return err
			}
			options.Options = a.options()
			switch {
			case list:
				return a.listDeadLetters(ctx, pool, names)
			case follow:
				a.notef("Following %s in %s; Ctrl-C stops.", human.Plural(int64(len(options.Consumers)), "consumer"), a.databaseName())
				return pgdifflog.Follow(ctx, pool, options)
			}
			results, err := pgdifflog.Process(ctx, pool, options)
			return a.reportConsumers(ctx, pool, results, err)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&follow, "follow", false, "keep going, and handle changes as they commit")
	flags.BoolVar(&options.Backfill, "backfill", false, "feed every existing row first, as an insert")
	flags.BoolVar(&options.Retry, "retry", false, "replay dead letters")
	flags.BoolVar(&options.Discard, "discard", false, "delete dead letters; with --retry, those that fail again")
	flags.BoolVar(&options.Isolate, "isolate", false, "make dead letters even where the handler takes no change at all")
	flags.BoolVar(&list, "dead-letters", false, "list dead letters with their errors, and run nothing")
	addDryRun(command)
	command.MarkFlagsMutuallyExclusive("follow", "dry-run")
	for _, other := range []string{"follow", "backfill", "retry", "discard", "isolate"} {
		command.MarkFlagsMutuallyExclusive("dead-letters", other)
	}
	return command
}

// consumerConfig does without a config only where the database has no consumer that would be left waiting. That lets
// tables that were tracked by command have their retention.
func (a *app) consumerConfig(ctx context.Context, names []string) (*config.Config, error) {
	if a.hasConfig() || len(names) > 0 {
		return a.config()
	}
	pool, err := a.connect(ctx)
	if err != nil {
		return nil, err
	}
	var installed []postprocess.Status
	err = pg.ReadOnly(ctx, pool, func(tx pgx.Tx) (err error) {
		if _, err = migrations.RequireReadable(ctx, tx); err == nil {
			installed, err = postprocess.Statuses(ctx, tx)
		}
		return err
	})
	if len(installed) > 0 {
		return a.config()
	}
	return &config.Config{}, err
}

func (a *app) reportConsumers(ctx context.Context, pool *pgxpool.Pool, results []postprocess.Result, err error) error {
	var hasLetters bool
	for _, result := range results {
		hasLetters = hasLetters || result.DeadLetters > 0 && result.Discarded == 0
		if a.wantsJSON() {
			if err := a.printJSON(result); err != nil {
				return err
			}
		} else if !a.isQuiet() {
			a.printConsumerResult(result)
		}
	}
	if len(results) > 0 && ctx.Err() == nil {
		a.noteDeadLetters(ctx, pool, results)
	}
	switch {
	case err != nil:
		return err
	case a.wantsJSON() || a.isQuiet():
	case a.options().DryRun:
		a.printDone()
	case len(results) == 0:
		a.printf("Applied retention in %s. There is no consumer to run.", a.databaseName())
	default:
		a.printf("Caught up in %s.", a.databaseName())
	}
	if hasLetters {
		return exitRejects
	}
	return nil
}

func (a *app) printConsumerResult(result postprocess.Result) {
	parts := []string{human.Plural(result.Changes, "change")}
	for _, count := range []struct {
		n          int64
		noun, verb string
	}{
		{result.Backfilled, "row", " backfilled"}, {result.Retried, "dead letter", " replayed"},
		{result.Superseded, "dead letter", " superseded"}, {result.Discarded, "dead letter", " discarded"},
		{result.DeadLetters, "dead letter", ""},
	} {
		if count.n > 0 {
			parts = append(parts, human.Plural(count.n, count.noun)+count.verb)
		}
	}
	summary := strings.Join(parts, ", ")
	switch result.Status {
	case spec.Planned:
		summary = fmt.Sprintf("%s waiting; its first batch has %s", human.Plural(result.Waiting, "change"), summary)
	case spec.Applied:
		summary += " in " + human.Seconds(result.Seconds)
	default:
		summary = "stopped after " + summary
	}
	a.printf("%s: %s", a.paint(bold, human.Printable(result.Consumer)), summary)
	if derived := result.Derived; derived != nil {
		a.printf("  %s: %s", human.Printable(derived.Table), counts(*derived))
		for _, sample := range derived.Samples {
			a.printDiff("  ", sample)
		}
	}
}

// noteWaiting tells, after a load, of the consumers that now have work.
func (a *app) noteWaiting(ctx context.Context) {
	if a.isQuiet() {
		return
	}
	var waiting []string
	for _, status := range postprocess.Waiting(ctx, a.pool) {
		work := human.Plural(status.Lag, "change")
		if status.Backfilling {
			work = "a backfill"
		}
		waiting = append(waiting, fmt.Sprintf("%s (%s)", status.Consumer, work))
	}
	if len(waiting) > 0 {
		a.notef("Consumers have changes waiting: %s. Run pgdifflog process, unless serve or a follower is running.", strings.Join(waiting, ", "))
	}
}
