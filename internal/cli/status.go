package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/status"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

func statusCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "status",
		Short: "Show how jobs, consumers and logs stand; exit 1 if one needs a person",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return a.status(command.Context()) },
	}
}

func (a *app) status(ctx context.Context) error {
	config, err := a.optionalConfig()
	if err != nil {
		return err
	}
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	// A run whose process died should not pass for running. A replica or a reader cannot end it, and shows it as it is.
	_ = ledger.Sweep(ctx, pool)
	report, err := status.Read(ctx, pool, config.Jobs, time.Now())
	if err != nil {
		return err
	}
	problems := report.Problems()
	// A watchdog that cannot see what it was set to watch must not give the all-clear.
	for _, part := range report.Denied {
		if part == "jobs" && len(config.Jobs) > 0 || part == "consumers" && len(config.Consumers) > 0 {
			problems = append(problems, status.Finding{Subject: "the " + part, Problem: "this role cannot check on them; connect as the runner's role"})
		}
	}
	if a.wantsJSON() {
		err = a.printJSON(struct {
			*status.Report
			Problems []status.Finding `json:"problems"`
		}{report, problems})
	} else {
		a.printStatus(report, problems)
	}
	if err == nil && len(problems) > 0 {
		return exitFailed
	}
	return err
}

func (a *app) printStatus(report *status.Report, problems []status.Finding) {
	if !a.isQuiet() {
		printSection(a, report.Jobs, jobCells, "JOB", "STATE", "LAST RUN", "CHANGES", "NEXT")
		printSection(a, report.Consumers, consumerCells, "CONSUMER", "STATE", "TABLE", "LAG", "DEAD LETTERS")
		printSection(a, report.Logs, logCells, "LOG OF", "STATE", "SIZE", "KEPT")
	}
	if len(report.Denied) > 0 {
		a.sayf("This role may not see the %s.", strings.Join(report.Denied, " or the "))
	}
	for _, problem := range problems {
		a.printf("%s: %s", a.paint(red, human.Printable(problem.Subject)), human.Printable(problem.Problem))
	}
	if len(problems) == 0 && !a.isQuiet() {
		scope := a.databaseName()
		if len(report.Denied) > 0 {
			scope += " that this role may see"
		}
		a.printf("Nothing in %s needs a person.", scope)
	}
}

func printSection[T any](a *app, items []T, cells func(T) []string, header ...string) {
	if len(items) == 0 {
		return
	}
	rows := make([][]string, len(items))
	for i, item := range items {
		rows[i] = cells(item)
	}
	a.printTable(header, rows)
	a.printf("")
}

func jobCells(job status.Job) []string {
	var last, changes, next string
	if job.Last != nil {
		last = fmt.Sprintf("%d at %s", job.Last.ID, human.Time(job.Last.StartedAt))
	}
	if job.Last != nil && job.Last.Status == spec.Applied { // a refused run has the counts that it planned
		total := spec.Total(job.Last.Tables)
		changes = fmt.Sprintf("+%s ~%s -%s", human.Count(total.Inserted), human.Count(total.Updated), human.Count(total.Deleted))
	}
	if job.Next != nil {
		next = human.Time(*job.Next)
	}
	return []string{job.Name, job.State(), cmp.Or(last, "never"), changes, cmp.Or(next, "on request")}
}

func consumerCells(consumer postprocess.Status) []string {
	lag := human.Count(consumer.Lag)
	if consumer.Oldest != nil {
		lag += ", for " + human.Span(time.Since(*consumer.Oldest))
	}
	return []string{consumer.Consumer, status.ConsumerState(consumer), consumer.Table, lag, human.Count(consumer.DeadLetters)}
}

func logCells(log spec.LogStatus) []string {
	return []string{log.Table, status.LogState(log), human.Bytes(log.Bytes), status.Kept(log)}
}
