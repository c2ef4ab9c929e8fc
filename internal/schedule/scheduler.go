// Package schedule runs jobs at their scheduled times: each time once, however many processes share the database.
// The processes keep no state and do not know of each other. Each asks the ledger what is due and tries to record
// that turn, and the ledger lets one of them.
package schedule

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/timetable"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

const (
	// MaxAtOnce is how many jobs one process runs at a time, which bounds its connections and memory.
	MaxAtOnce = 4
	// shortSleep is the pause while another process runs the job, or the database is away.
	shortSleep = time.Second
	// longestSleep bounds how late a step of the system clock, or another runner's retry, is noticed.
	longestSleep = 30 * time.Second
)

var enrollSQL = sql.Fixed("schedule/enroll")

// Scheduler runs jobs on their schedules.
type Scheduler struct {
	Pool   *pgxpool.Pool
	Clock  Clock
	Logger *slog.Logger
	// RunJob runs a job, and records it in the ledger under the turn. It returns ledger.ErrAlreadyRan where
	// another process took that turn.
	RunJob func(context.Context, spec.Job, Turn) ([]spec.Result, error)
}

// Run keeps the jobs' schedules until ctx ends, and returns when no job is running any more. A run that the end
// of ctx cuts short is rolled back and left for the next runner. Only a bad schedule is an error.
func (s *Scheduler) Run(ctx context.Context, jobs []spec.Job) error {
	slots := semaphore.NewWeighted(MaxAtOnce)
	keepers := make([]*keeper, len(jobs))
	for i, job := range jobs {
		keepers[i] = &keeper{Scheduler: s, job: job, slots: slots, log: s.Logger.With("job", job.Name)}
		if job.Schedule != "" {
			var err error
			if keepers[i].times, err = timetable.Parse(job.Schedule, job.Timezone); err != nil {
				return spec.Usagef("job %s: %v", job.Name, err)
			}
		}
	}
	var group sync.WaitGroup
	for _, k := range keepers {
		group.Go(func() { k.keep(ctx) })
	}
	group.Wait()
	return nil
}

// keeper keeps one job's schedule.
type keeper struct {
	*Scheduler
	job   spec.Job
	times *timetable.Timetable // nil for a job that runs only on request
	slots *semaphore.Weighted
	log   *slog.Logger

	enrolled bool
}

func (k *keeper) keep(ctx context.Context) {
	var lastTrouble string
	for ctx.Err() == nil && (k.times != nil || !k.enrolled) {
		sleep, err := k.step(ctx)
		if err == nil {
			lastTrouble = ""
		} else if sleep = shortSleep; ctx.Err() == nil && err.Error() != lastTrouble {
			lastTrouble = err.Error()
			k.log.Warn("cannot keep the schedule; trying again", "error", err)
		}
		k.Clock.Sleep(ctx, sleep)
	}
}

// step takes the turn that is due, if one is, and says how long to sleep.
func (k *keeper) step(ctx context.Context) (time.Duration, error) {
	if !k.enrolled {
		return 0, k.enroll(ctx)
	}
	if err := k.slots.Acquire(ctx, 1); err != nil {
		return 0, err
	}
	defer k.slots.Release(1)
	standing, err := k.standing(ctx)
	if err != nil {
		return 0, err
	}
	if standing.Since.IsZero() { // the schema was installed afresh
		return 0, k.enroll(ctx)
	}
	if standing.Running {
		return shortSleep, ledger.Sweep(ctx, k.Pool)
	}
	now := k.Clock.Now()
	turn, due := standing.Next(k.times, now)
	if due.After(now) {
		return min(due.Sub(now), longestSleep), nil
	}
	if err := k.take(ctx, turn); !errors.Is(err, ledger.ErrAlreadyRan) {
		return 0, err
	}
	return 0, nil
}

// enroll also serves a job with no schedule, as expect_every counts from it until the first success.
func (k *keeper) enroll(ctx context.Context) error {
	err := pg.InTx(ctx, k.Pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, enrollSQL.String(),
			k.job.Name, fmt.Sprintf("%s %s", k.job.Schedule, k.job.Timezone), k.Clock.Now())
		return err
	})
	k.enrolled = err == nil
	return err
}

func (k *keeper) standing(ctx context.Context) (standing Standing, err error) {
	err = pg.ReadOnly(ctx, k.Pool, func(tx pgx.Tx) error {
		standing, err = ReadStanding(ctx, tx, k.job.Name)
		return err
	})
	return standing, err
}
