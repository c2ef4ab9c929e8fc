package schedule

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// partingTime is how long a runner that is stopping may take to hand its turn back.
const partingTime = 5 * time.Second

var retrySQL = sql.Fixed("schedule/retry")

// take runs a turn and leaves the database knowing how it went. The job's own failure is not its error.
func (k *keeper) take(ctx context.Context, turn Turn) error {
	results, failure := k.runGuarded(ctx, turn)
	if errors.Is(failure, ledger.ErrAlreadyRan) {
		return failure
	}
	k.logOutcome(turn, results, failure)
	if failure != nil && ctx.Err() != nil {
		parting, cancel := context.WithTimeout(context.WithoutCancel(ctx), partingTime)
		defer cancel()
		return k.askRetry(parting, turn, 0)
	}
	if isPassing(failure) {
		if err := k.askRetry(ctx, turn, retryPause(turn.Attempt)); err != nil {
			return err
		}
	}
	return k.recordIfMissing(ctx, turn, failure)
}

func (k *keeper) runGuarded(ctx context.Context, turn Turn) (results []spec.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			k.log.Error("job panicked", "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return k.RunJob(ctx, k.job, turn)
}

// isPassing reports whether the same job may succeed later, with nobody's help.
func isPassing(err error) bool {
	var source interface{ Passing() bool }
	if errors.As(err, &source) {
		return source.Passing()
	}
	return pg.IsPassing(err) || errors.Is(err, spec.ErrFateUnknown) // askRetry learns the fate from the ledger
}

// askRetry waits out an outage of the database, which is the commonest reason for a retry.
func (k *keeper) askRetry(ctx context.Context, turn Turn, pause time.Duration) error {
	retryAt := k.Clock.Now().Add(pause)
	hasSeveralRuns := slices.ContainsFunc(k.job.Loads, func(load spec.Load) bool { return load.From.Files == spec.FilesEach })
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		err := pg.InTx(ctx, k.Pool, func(tx pgx.Tx) error {
			_, err := tx.Exec(ctx, retrySQL.String(), k.job.Name, turn.For, turn.Attempt, retryAt, hasSeveralRuns)
			return err
		})
		if err != nil && !pg.IsPassing(err) {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}, backoff.WithBackOff(backoff.NewConstantBackOff(shortSleep)), backoff.WithMaxElapsedTime(0))
	return err
}

// recordIfMissing uses up a turn that left no run, as when a folder has no new file.
func (k *keeper) recordIfMissing(ctx context.Context, turn Turn, failure error) error {
	standing, err := k.standing(ctx)
	if err != nil || standing.Last.For.After(turn.For) || standing.Last.For.Equal(turn.For) && standing.Last.Attempt >= turn.Attempt {
		return err
	}
	entry := ledger.Entry{Kind: ledger.Job, Job: k.job.Name, ScheduledFor: turn.For, Attempt: turn.Attempt}
	result, err := ledger.Record(ctx, k.Pool, entry, func(context.Context, *ledger.Run) (spec.Result, error) {
		return spec.Result{Status: spec.Skipped}, failure
	})
	switch {
	case result.Run != nil:
		return nil
	case err == nil:
		return errors.New("the run was not recorded: the role needs rights on difflog.run")
	}
	return err
}

func (k *keeper) logOutcome(turn Turn, results []spec.Result, failure error) {
	log := k.log.With("scheduled_for", turn.For, "attempt", turn.Attempt)
	for _, result := range results {
		if result.Status != spec.Applied || result.Run == nil {
			continue
		}
		total := spec.Total(result.Tables)
		log.Info("job applied", "run", *result.Run, "seconds", result.Seconds,
			"inserted", total.Inserted, "updated", total.Updated, "deleted", total.Deleted, "rejected", total.Rejected)
	}
	if failure != nil {
		log.Error("job "+string(spec.StatusOf(failure)), "error", failure, "passing", isPassing(failure))
	}
}
