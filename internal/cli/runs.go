package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
)

func runsCommand(a *app) *cobra.Command {
	var filter spec.RunFilter
	command := &cobra.Command{
		Use:               "runs [N]",
		Short:             "List syncs, jobs and reverts, or show one",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if filter.Limit < 1 {
				return spec.Usagef("--limit takes a number of runs, 1 or more")
			}
			pool, err := a.connect(command.Context())
			if err != nil {
				return err
			}
			if len(args) == 0 {
				return a.listRuns(command.Context(), pool, filter)
			}
			return a.showRun(command.Context(), pool, args[0])
		},
	}
	command.Flags().StringVar(&filter.Job, "job", "", "list only the runs of this `JOB`")
	command.Flags().IntVar(&filter.Limit, "limit", spec.DefaultRunLimit, "list at most `N` runs")
	return command
}

func (a *app) listRuns(ctx context.Context, pool *pgxpool.Pool, filter spec.RunFilter) error {
	runs, err := pgdifflog.Runs(ctx, pool, filter)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, run := range runs {
		if a.wantsJSON() {
			if err := a.printJSON(run); err != nil {
				return err
			}
			continue
		}
		var total spec.TableResult
		if hasWritten(run) {
			total = spec.Total(run.Tables)
		}
		rows = append(rows, []string{fmt.Sprint(run.ID), run.StartedAt.Local().Format(shownTime), runTitle(run), runStatus(run),
			human.Count(total.Inserted), human.Count(total.Updated), human.Count(total.Deleted), human.Seconds(run.Seconds)})
	}
	if len(runs) == 0 {
		a.notef("No runs.")
	} else if !a.wantsJSON() {
		a.printTable([]string{"RUN", "STARTED", "WHAT", "STATUS", "INSERTED", "UPDATED", "DELETED", "TIME"}, rows)
	}
	return nil
}

func hasWritten(run spec.Run) bool { return run.Status == spec.Applied || run.Status == spec.Partial }

func runTitle(run spec.Run) string {
	if run.Reverts != nil {
		return fmt.Sprint("revert of run ", *run.Reverts)
	}
	var tables []string
	for _, table := range run.Tables {
		tables = append(tables, table.Table)
	}
	return strings.TrimSpace(string(run.Kind) + " " + cmp.Or(run.Job, strings.Join(tables, ", ")))
}

func runStatus(run spec.Run) string {
	if run.RevertedBy != nil {
		return fmt.Sprintf("%s, reverted by %d", run.Status, *run.RevertedBy)
	}
	return string(run.Status)
}

func (a *app) showRun(ctx context.Context, pool *pgxpool.Pool, number string) error {
	id, err := parseRun(number)
	if err != nil {
		return err
	}
	run, err := pgdifflog.InspectRun(ctx, pool, id)
	if err != nil {
		return err
	}
	if a.wantsJSON() {
		return a.printJSON(run)
	}
	a.printf("%s", a.paint(bold, human.Printable(fmt.Sprintf("Run %d: %s, %s", run.ID, runTitle(run.Run), runStatus(run.Run)))))
	a.printf("Started %s by %s, and took %s.", run.StartedAt.Local().Format(shownTime), human.Printable(run.Role), human.Seconds(run.Seconds))
	if run.ScheduledFor != nil {
		a.printf("Scheduled for %s.", run.ScheduledFor.Local().Format(shownTime))
	}
	for _, table := range run.Tables {
		if hasWritten(run.Run) || run.Status == spec.Refused {
			a.printTableResult(table)
		} else {
			a.printf("%s:", a.paint(bold, human.Printable(table.Table)))
		}
		if table.Source != "" {
			a.printf("  source: %s", human.Printable(table.Source))
		}
		if table.Checksum != "" {
			a.printf("  checksum: %s", human.Printable(table.Checksum))
		}
	}
	if run.Error != "" {
		a.printf("%s %s", a.paint(red, "Error:"), human.Printable(run.Error))
	}
	if run.Revertible {
		a.printf("It can be reverted, unless its rows have changed since: pgdifflog revert %d --dry-run", run.ID)
	} else {
		a.printf("It cannot be reverted: %s.", human.Printable(run.Obstacle))
	}
	return nil
}
