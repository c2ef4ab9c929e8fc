// Package status says how jobs, consumers and logs stand, and which of them need a person. The status command, the
// web page, the metrics and notify all show this one report.
package status

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

// Report is the state of one database. Its JSON form is a contract: keys are only ever added.
type Report struct {
	Jobs      []Job                `json:"jobs"`
	Consumers []postprocess.Status `json:"consumers"`
	Logs      []spec.LogStatus     `json:"logs"`
	// Denied names the parts above that the role may not read.
	Denied []string `json:"denied,omitempty"`
}

// Read reports on the given jobs, or with none on all that have run. It only reads, so it works on a replica.
func Read(ctx context.Context, pool *pgxpool.Pool, jobs []spec.Job, now time.Time) (*Report, error) {
	report := &Report{Jobs: []Job{}, Consumers: []postprocess.Status{}, Logs: []spec.LogStatus{}}
	return report, pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error {
		if err := migrations.Require(ctx, tx); err != nil {
			return err
		}
		if err := readPart(ctx, tx, report, "jobs", &report.Jobs, func(ctx context.Context, tx pgx.Tx) ([]Job, error) {
			return readJobs(ctx, tx, jobs, now)
		}); err != nil {
			return err
		}
		if err := readPart(ctx, tx, report, "consumers", &report.Consumers, postprocess.Statuses); err != nil {
			return err
		}
		return readPart(ctx, tx, report, "logs", &report.Logs, triggers.Logs)
	})
}

func readPart[T any](ctx context.Context, tx pgx.Tx, report *Report, name string, part *[]T, read func(context.Context, pgx.Tx) ([]T, error)) error {
	err := pg.Savepoint(ctx, tx, func() error {
		items, err := read(ctx, tx)
		*part = append(*part, items...)
		return err
	})
	if pg.Code(err) == pg.InsufficientPrivilege {
		report.Denied = append(report.Denied, name)
		return nil
	}
	return err
}

func readJobs(ctx context.Context, tx pgx.Tx, configs []spec.Job, now time.Time) (jobs []Job, err error) {
	if len(configs) == 0 {
		rows, _ := tx.Query(ctx, "SELECT DISTINCT job FROM difflog.run WHERE job IS NOT NULL ORDER BY job")
		if configs, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (job spec.Job, err error) {
			err = row.Scan(&job.Name)
			return job, err
		}); err != nil {
			return nil, err
		}
	}
	for _, config := range configs {
		job, err := readJob(ctx, tx, config, now)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, job)
	}
	return jobs, nil
}

// Finding is a verdict on one thing.
type Finding struct {
	// Subject names the thing, as in "job kladr-weekly".
	Subject string `json:"subject"`
	// Problem is empty where all is well.
	Problem string `json:"problem"`
}

// Findings judges everything in the report, except jobs for which it is too early to tell.
func (r *Report) Findings() []Finding {
	findings := []Finding{}
	for _, job := range r.Jobs {
		if job.Problem != "" || !job.Retrying {
			findings = append(findings, Finding{"job " + job.Name, job.Problem})
		}
	}
	for _, consumer := range r.Consumers {
		stopped, letters := Finding{Subject: "consumer " + consumer.Consumer}, Finding{Subject: "dead letters of " + consumer.Consumer}
		if consumer.Error != "" {
			stopped.Problem = "stopped: " + consumer.Error
		}
		if consumer.DeadLetters > 0 {
			letters.Problem = human.Plural(consumer.DeadLetters, "change") + " could not be handled; mend the cause, then run: " +
				"pgdifflog process " + consumer.Consumer + " --retry"
		}
		findings = append(findings, stopped, letters)
	}
	for _, log := range r.Logs {
		if log.Active || log.Problem != "" {
			finding := Finding{Subject: "log of " + log.Table}
			if log.Problem != "" {
				finding.Problem = log.Problem + "; run: pgdifflog track " + log.Table
			}
			findings = append(findings, finding)
		}
	}
	return findings
}

// Problems lists what needs a person.
func (r *Report) Problems() []Finding {
	return slices.DeleteFunc(r.Findings(), func(f Finding) bool { return f.Problem == "" })
}

// ConsumerState is a consumer in a word: stopped, backfilling, behind or idle.
func ConsumerState(consumer postprocess.Status) string {
	switch {
	case consumer.Error != "":
		return "stopped"
	case consumer.Backfilling:
		return "backfilling"
	case consumer.Lag > 0:
		return "behind"
	}
	return "idle"
}

// LogState is a log in a word: faulty, tracked or untracked.
func LogState(log spec.LogStatus) string {
	switch {
	case log.Problem != "":
		return "faulty"
	case log.Active:
		return "tracked"
	}
	return "untracked"
}

// Kept says how long a log keeps its changes.
func Kept(log spec.LogStatus) string {
	if log.Keep == 0 {
		return "for ever"
	}
	return human.Span(log.Keep)
}
