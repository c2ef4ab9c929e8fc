// Package ledger records each sync, job and revert: what it read, what it changed and how it ended.
package ledger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/internal/wait"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// The kinds of Entry.
const (
	Sync   = spec.SyncRun
	Job    = spec.JobRun
	Revert = spec.RevertRun
)

const turnPoll = 250 * time.Millisecond

const (
	errNotBegun     outage = "the connection was lost before the run began"
	errNotCommitted outage = "the commit did not happen: the connection was lost"
)

// outage is a failure after which a schedule tries again.
type outage string

func (o outage) Error() string { return string(o) }
func (outage) Passing() bool   { return true }

var (
	accessSQL = sql.Fixed("ledger/access")
	beginSQL  = sql.Fixed("ledger/begin")
)

// ErrAlreadyRan says that another runner has taken that attempt at that scheduled time.
var ErrAlreadyRan = errors.New("that scheduled time has already been run")

// Entry says what is about to run.
type Entry struct {
	Kind spec.RunKind
	// Job makes the run wait for any other run of that name.
	Job string
	// ScheduledFor is zero for a run on request. Each Attempt at one time runs once.
	ScheduledFor time.Time
	Attempt      int
	// InChunks says that the run may commit more than once, so that one whose process dies is partial.
	InChunks bool
	Reverts  int64
	// DryRun records nothing.
	DryRun bool
	// Waiting, if set, is called once if the run has to wait for its turn.
	Waiting func()
}

// Record runs work as one run, and completes its result with the run's number, time, status and error. Where the
// schema is not installed, or the role may not write the ledger, work runs all the same and the number is nil.
func Record(ctx context.Context, pool *pgxpool.Pool, entry Entry, work func(context.Context, *Run) (spec.Result, error)) (spec.Result, error) {
	started := time.Now()
	run, err := begin(ctx, pool, entry)
	if err != nil {
		return complete(spec.Result{}, err, entry, started), err
	}
	if run.ID == 0 {
		result, err := work(ctx, run)
		return complete(result, err, entry, started), err
	}

	result, err := func() (spec.Result, error) {
		defer run.showLife(ctx, pool)() // deferred, so that a panic in work leaves the run to be swept
		return work(ctx, run)
	}()
	result.Run = &run.ID
	if err == nil && run.succeeded {
		return complete(result, nil, entry, started), nil
	}

	// An interrupted run is recorded too. If this fails, a later Sweep ends the run.
	finishErr := pg.Aftermath(ctx, pool, func(ctx context.Context, tx pgx.Tx) error {
		if spec.StatusOf(err) == spec.Unknown {
			committed, askErr := run.hasCommitted(ctx, tx)
			if askErr != nil {
				return askErr
			}
			err = settled(committed, entry)
		}
		return run.finish(ctx, tx, complete(result, err, entry, started), err, false)
	})
	result = complete(result, err, entry, started)
	if finishErr != nil && err == nil && !run.succeeded {
		return result, fmt.Errorf("run %d ended, but could not be recorded: %w", run.ID, finishErr)
	}
	return result, err
}

// settled is the error of a run that lost its connection during COMMIT, once the ledger has told its fate.
func settled(committed bool, entry Entry) error {
	switch {
	case committed:
		return nil
	case entry.InChunks:
		return &spec.PartialError{Err: errNotCommitted}
	}
	return errNotCommitted
}

func complete(result spec.Result, err error, entry Entry, started time.Time) spec.Result {
	result.Seconds = time.Since(started).Round(time.Millisecond).Seconds()
	switch {
	case err != nil:
		result.Status, result.Error = spec.StatusOf(err), secret.Scrub(err.Error())
	case entry.DryRun && result.Status != spec.Skipped:
		result.Status = spec.Planned
	default:
		result.Status = cmp.Or(result.Status, spec.Applied)
	}
	return result
}

func guardOf(err error) string {
	if refusal, ok := errors.AsType[*spec.RefusedError](err); ok {
		return refusal.Guard
	}
	return ""
}

// begin adds the run to the ledger, once no other run of its job is alive.
func begin(ctx context.Context, pool *pgxpool.Pool, entry Entry) (*Run, error) {
	run := &Run{}
	for attempt := 0; !entry.DryRun; attempt++ {
		var mustWait bool
		err := pg.InTx(ctx, pool, func(tx pgx.Tx) (err error) {
			run.ID, mustWait, err = tryToBegin(ctx, tx, entry)
			return err
		})
		if errors.Is(err, spec.ErrFateUnknown) { // of the entry only
			return nil, errNotBegun
		}
		if err != nil || !mustWait {
			return run, err
		}
		if attempt == 0 && entry.Waiting != nil {
			entry.Waiting()
		}
		if !wait.For(ctx, turnPoll) {
			return nil, context.Cause(ctx)
		}
	}
	return run, nil
}

func tryToBegin(ctx context.Context, tx pgx.Tx, entry Entry) (id int64, mustWait bool, err error) {
	if ok, err := IsWritable(ctx, tx); err != nil || !ok {
		return 0, false, err
	}
	if err := migrations.Require(ctx, tx); err != nil {
		return 0, false, err
	}
	if err := sweep(ctx, tx); err != nil {
		return 0, false, err
	}
	var scheduledFor *time.Time
	if !entry.ScheduledFor.IsZero() {
		scheduledFor = &entry.ScheduledFor
	}
	var isTaken bool
	err = tx.QueryRow(ctx, beginSQL.String(), string(entry.Kind), entry.Job, scheduledFor, entry.Attempt, entry.InChunks, entry.Reverts).
		Scan(&id, &isTaken)
	if isTaken {
		return 0, false, ErrAlreadyRan
	}
	return id, id == 0, err
}

// IsWritable reports whether the database has a ledger that the role may write.
func IsWritable(ctx context.Context, tx pgx.Tx) (ok bool, err error) {
	err = tx.QueryRow(ctx, accessSQL.String()).Scan(&ok)
	return ok, err
}
