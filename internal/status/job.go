package status

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/schedule"
	"github.com/pgdifflog/pgdifflog/internal/timetable"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// patience is how long a scheduled time may wait for a runner before that is a problem.
const patience = 10 * time.Minute

var jobSQL = sql.Fixed("status/job")

// Job is how one job stands.
type Job struct {
	Name     string `json:"job"`
	Schedule string `json:"schedule,omitempty"`
	Timezone string `json:"timezone,omitempty"`
	Running  bool   `json:"running"`
	// Last is the last run that ended, and Applied the last that loaded something.
	Last    *spec.Run `json:"last"`
	Applied *spec.Run `json:"last_applied"`
	// Next is nil for a job that runs only on request.
	Next *time.Time `json:"next"`
	// Retrying says that the last run failed and another try is under way or to come, so it is too early to tell.
	Retrying bool `json:"retrying"`
	// Problem says why the job needs a person. It is empty where it does not.
	Problem string `json:"problem,omitempty"`
}

func readJob(ctx context.Context, tx pgx.Tx, config spec.Job, now time.Time) (Job, error) {
	job := Job{Name: config.Name, Schedule: config.Schedule, Timezone: config.Timezone}
	failures, err := job.readRuns(ctx, tx)
	if err != nil {
		return job, err
	}
	standing, err := schedule.ReadStanding(ctx, tx, job.Name)
	if err != nil {
		return job, err
	}
	if job.Schedule != "" {
		times, err := timetable.Parse(job.Schedule, job.Timezone)
		if err != nil {
			return job, err
		}
		_, due := standing.Next(times, now)
		job.Next = &due
	}
	job.Running = standing.Running
	job.Retrying = failures == 1 && (standing.WillRetry() || standing.Running)
	job.Problem = job.problem(config.ExpectEvery, standing.Since, now)
	return job, nil
}

func (j *Job) readRuns(ctx context.Context, tx pgx.Tx) (failures int, err error) {
	var last, applied *int64
	if err := tx.QueryRow(ctx, jobSQL.String(), j.Name).Scan(&last, &applied, &failures); err != nil {
		return 0, err
	}
	if j.Last, err = runOrNil(ctx, tx, last); err != nil {
		return 0, err
	}
	j.Applied, err = runOrNil(ctx, tx, applied)
	return failures, err
}

func runOrNil(ctx context.Context, tx pgx.Tx, id *int64) (*spec.Run, error) {
	if id == nil {
		return nil, nil
	}
	run, err := ledger.Get(ctx, tx, *id)
	return &run, err
}

// problem counts a job's silence from its last applied run, or else from when a runner first knew of it.
func (j *Job) problem(expectEvery time.Duration, known, now time.Time) string {
	if j.Last != nil && j.Last.Status != spec.Applied && j.Last.Status != spec.Skipped && !j.Retrying {
		outcome := map[spec.Status]string{spec.Failed: "failed", spec.Refused: "was refused", spec.Partial: "stopped part-way"}
		return fmt.Sprintf("run %d %s: %s", j.Last.ID, outcome[j.Last.Status], j.Last.Error)
	}
	silentSince := known
	if j.Applied != nil {
		silentSince = *j.Applied.FinishedAt
	}
	if silence := now.Sub(silentSince); expectEvery > 0 && !silentSince.IsZero() && silence > expectEvery {
		return fmt.Sprintf("overdue: no run has applied for %s, and expect_every is %s", human.Span(silence), human.Span(expectEvery))
	}
	justEnded := j.Last != nil && now.Sub(*j.Last.FinishedAt) < patience
	if j.Next != nil && now.Sub(*j.Next) > patience && !j.Running && !justEnded {
		return fmt.Sprintf("it was due %s ago and has not started; is pgdifflog serve running?", human.Span(now.Sub(*j.Next)))
	}
	return ""
}

// State is the job in a word: running, retrying, new, or its last run's status.
func (j Job) State() string {
	switch {
	case j.Running:
		return "running"
	case j.Retrying:
		return "retrying"
	case j.Last == nil:
		return "new"
	}
	return string(j.Last.Status)
}
