package postprocess

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
	"github.com/pgdifflog/pgdifflog/triggers"
)

const (
	// A stopped consumer is tried again after a pause between these two.
	shortestPause = 500 * time.Millisecond
	longestPause  = time.Minute
	// lingerTimeout is for the consumer's row, which a batch that lost its connection holds until the server notices.
	lingerTimeout = 5 * time.Second
)

var (
	stopSQL = sql.Fixed("postprocess/stop")

	// errBusy says that another process is at work on the consumer.
	errBusy = errors.New("another process has the consumer")
)

// runner drives one consumer through its batches.
type runner struct {
	pool     *pgxpool.Pool
	consumer spec.Consumer
	options  Options
	kind     Kind
	size     int64

	// begun says that the handler's definition and any request for a backfill have been committed.
	begun bool
	// layout is kept between batches for as long as the table stays as it is.
	layout *layout
	// lastFed says that the batch before was one of a backfill.
	lastFed  bool
	progress spec.Progress
	result   Result
	err      error

	// A follower gives way to another process, and shares a few connections with the other consumers.
	follows   bool
	slots     chan struct{}
	recheckAt atomic.Int64
}

func newRunner(pool *pgxpool.Pool, consumer spec.Consumer, options Options) *runner {
	return &runner{
		pool: pool, consumer: consumer, options: options, kind: kindOf(consumer), size: batchSize(consumer),
		result: Result{Consumer: consumer.Name, Table: consumer.Table}, slots: make(chan struct{}, 1),
	}
}

// catchUp handles all that has been committed by now. A dry run tries only the first batch, as it cannot move on.
func (r *runner) catchUp(ctx context.Context) error {
	var head int64
	r.progress = spec.Progress{}
	for more, stale := true, true; more; stale = r.lastFed {
		var err error
		if stale {
			if head, err = triggers.Seal(ctx, r.pool); err != nil {
				return err
			}
		}
		err = r.transact(ctx, func(b *batch, ctx context.Context) (err error) {
			more, err = b.next(ctx, head)
			return err
		})
		if err != nil || r.options.DryRun {
			return err
		}
	}
	return nil
}

// transact runs work on a batch of its own, while no other process can have the consumer.
func (r *runner) transact(ctx context.Context, work func(*batch, context.Context) error) (err error) {
	select {
	case r.slots <- struct{}{}:
		defer func() { <-r.slots }()
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.options.Logger.Error("a handler panicked", "consumer", r.consumer.Name, "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	within := pg.InTx
	if r.options.DryRun {
		within = pg.RolledBack
	}
	b := &batch{runner: r}
	if err := within(ctx, r.pool, func(tx pgx.Tx) error {
		b.tx = tx
		if err := b.open(ctx); err != nil {
			return err
		}
		return work(b, ctx)
	}); err != nil {
		r.layout = nil
		return err
	}
	r.begun = !r.options.DryRun
	r.result.add(b.tally)
	return nil
}

// recordStop keeps an error for status to show. The database may be what failed, so this may fail too.
func (r *runner) recordStop(ctx context.Context, cause error) {
	if cause == nil || r.options.DryRun || ctx.Err() != nil {
		return
	}
	_ = pg.InTx(ctx, r.pool, func(tx pgx.Tx) error {
		return pg.Retry(pg.WithoutRetries(ctx), tx, lingerTimeout, func() error {
			_, err := tx.Exec(ctx, stopSQL.String(), r.consumer.Name, messageOf(cause),
				max(shortestPause, askedWait(cause)).Seconds(), longestPause.Seconds(), isRefusal(cause))
			return err
		})
	})
}
