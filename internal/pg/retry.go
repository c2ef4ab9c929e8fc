package pg

import (
	"context"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
)

const lockAttempts = 5

// DDLLockTimeout is for locks on a whole table, behind which the application queues. It is just over the default
// deadlock_timeout, which is how long autovacuum takes to give way.
const DDLLockTimeout = 1500 * time.Millisecond

// Retry runs work under a savepoint. Where work waits longer than lockTimeout for a lock, or deadlocks, Retry
// lets go of what it had locked, so that other sessions get on, and tries again. Zero means spec.DefaultLockTimeout.
// After a success the time-out stays in force for the rest of tx.
func Retry(ctx context.Context, tx pgx.Tx, lockTimeout time.Duration, work func() error) error {
	if lockTimeout <= 0 {
		lockTimeout = spec.DefaultLockTimeout
	}
	setTimeout := fmt.Sprintf("SET LOCAL lock_timeout = %d", max(lockTimeout.Milliseconds(), 1))
	if ctx.Value(withoutRetries{}) != nil {
		return savepoint(ctx, tx, setTimeout, work)
	}
	var last error
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		if last = savepoint(ctx, tx, setTimeout, work); IsLockTrouble(last) {
			return struct{}{}, last
		}
		return struct{}{}, nil
	}, backoff.WithBackOff(shortPauses()), backoff.WithMaxTries(lockAttempts), backoff.WithMaxElapsedTime(0))
	if IsLockTrouble(err) {
		return fmt.Errorf("gave way to another session %d times, waiting up to %s each time; try again when it has ended: %w",
			lockAttempts, lockTimeout, err)
	}
	if err != nil {
		return err
	}
	return last
}

type withoutRetries struct{}

// WithoutRetries is for work inside a Retry. A Retry within that work then tries once, and leaves giving way to the
// outer one, which lets go of more.
func WithoutRetries(ctx context.Context) context.Context {
	return context.WithValue(ctx, withoutRetries{}, true)
}

func shortPauses() backoff.BackOff {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier, pauses.MaxInterval = 100*time.Millisecond, 2, 2*time.Second
	return pauses
}
