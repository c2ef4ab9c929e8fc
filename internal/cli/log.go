package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	// logPage bounds the memory of a long listing.
	logPage = 5000
	// shownTime can be pasted into --since and difflog.as_of.
	shownTime = "2006-01-02 15:04:05Z07:00"
)

func logCommand(a *app) *cobra.Command {
	var query spec.LogQuery
	var key []string
	var since, until string
	command := &cobra.Command{
		Use:   "log TABLE",
		Short: "Show a table's changes, newest first",
		Long: `Shows a table's changes, old and new side by side, newest first. A TIME is a date, a date with a
time of day (in this machine's zone unless it has an offset), or how long ago: 90m, 7d.`,
		Example: `  pgdifflog log kladr --run 17
  pgdifflog log client --key id=42
  pgdifflog log invoice --column sum --since 7d --actor billing-api --limit 0 --json`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) (err error) {
			if query.Limit < 0 || command.Flags().Changed("run") && query.Run < 1 {
				return spec.Usagef("--run counts from 1, and --limit cannot be negative")
			}
			if query.Key, err = parseKey(key); err != nil {
				return err
			}
			if query.Since, err = parseTime(since); err != nil {
				return err
			}
			if query.Until, err = parseTime(until); err != nil {
				return err
			}
			query.Table = args[0]
			return a.log(command.Context(), query)
		},
	}
	flags := command.Flags()
	flags.StringArrayVar(&key, "key", nil, "only rows with this `COLUMN=VALUE`, before or after; repeatable")
	flags.Int64Var(&query.Run, "run", 0, "only the changes of run `N`")
	flags.StringVar(&since, "since", "", "only changes from this `TIME` on")
	flags.StringVar(&until, "until", "", "only changes before this `TIME`")
	flags.StringVar(&query.Column, "column", "", "only changes to this `COLUMN`")
	flags.StringVar(&query.Actor, "actor", "", "only changes by this actor or role `NAME`")
	flags.IntVar(&query.Limit, "limit", spec.DefaultLogLimit, "show at most `N` changes; 0 for all")
	return command
}

func parseTime(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	if ago, err := spec.ParseDuration(text); err == nil {
		return time.Now().Add(-ago), nil
	}
	for _, clock := range []string{"", " 15:04", " 15:04:05"} {
		for _, zone := range []string{"", "Z07:00", "Z07"} {
			if at, err := time.ParseInLocation(time.DateOnly+clock+zone, strings.Replace(text, "T", " ", 1), time.Local); err == nil {
				return at, nil
			}
		}
	}
	return time.Time{}, spec.Usagef("%q is not a time such as 2026-06-01, '2026-06-01 14:30' or 7d (ago)", text)
}

func (a *app) log(ctx context.Context, query spec.LogQuery) error {
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	var last spec.Change
	for limit, shown := query.Limit, 0; ; query.Before = last.Cursor {
		if query.Limit = logPage; limit > 0 {
			query.Limit = min(logPage, limit-shown+1) // one more tells whether there are more
		}
		changes, err := pgdifflog.Log(ctx, pool, query)
		if err != nil {
			return err
		}
		for _, change := range changes {
			if shown++; limit > 0 && shown > limit {
				a.notef("There are older changes; pass a higher --limit, or 0 for all.")
				return nil
			}
			if err := a.printChange(change, last); err != nil {
				return err
			}
			last = change
		}
		if shown == 0 {
			a.notef("No changes.")
		}
		if len(changes) < query.Limit {
			return nil
		}
	}
}

func (a *app) printChange(change, previous spec.Change) error {
	if a.wantsJSON() {
		return a.printJSON(change)
	}
	if heading := changeHeading(change); previous.Cursor == "" || heading != changeHeading(previous) {
		a.printf("%s", a.paint(bold, human.Printable(heading)))
	}
	if change.Op == spec.OpTruncate {
		a.printf("  %s", a.paint(red, "! TRUNCATE"))
		return nil
	}
	a.printDiff("  ", change.RowDiff)
	if len(change.Hidden) > 0 {
		a.printf("      %s", a.paint(faint, "changed, values not in the log: "+human.Printable(strings.Join(change.Hidden, ", "))))
	}
	if change.Erased {
		a.printf("      %s", a.paint(faint, "values erased by forget"))
	}
	return nil
}

func changeHeading(change spec.Change) string {
	heading := change.At.Local().Format(shownTime) + "  " + change.Role
	if change.Login != change.Role {
		heading += " (login " + change.Login + ")"
	}
	if change.Actor != nil {
		heading += fmt.Sprintf("  actor %q", *change.Actor)
	}
	if change.Run != nil {
		heading += fmt.Sprintf("  run %d", *change.Run)
	}
	return heading
}
