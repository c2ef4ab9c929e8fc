package postprocess

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/wait"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
	"github.com/pgdifflog/pgdifflog/triggers"
)

const (
	// Followers poll, as LISTEN does not pass through a pooler. This keeps commit to handler under half a second.
	pollInterval      = 200 * time.Millisecond
	outageInterval    = time.Second
	recheckInterval   = 5 * time.Second
	retentionInterval = 10 * time.Minute
)

var dueSQL = sql.Fixed("postprocess/due")

// Follow hands changes to the consumers as they commit, and applies retention now and then, until ctx ends. It
// outlives lost connections, failing handlers and panics: a consumer that stops is logged, shown by [Statuses] and
// tried again after a pause. So it returns an error only where it cannot start.
func Follow(ctx context.Context, pool *pgxpool.Pool, options Options) error {
	options.Options = options.WithDefaults()
	if options.DryRun {
		return spec.Usagef("a dry run cannot follow, as it would meet the same changes for ever")
	}
	options.Progress = func(spec.Progress) {} // there is no end to measure against
	runners, err := newRunners(ctx, pool, options)
	if err != nil {
		return err
	}
	f := &follower{pool: pool, options: options, wakers: map[string]chan struct{}{}}
	// Leave connections for the poll and for whatever else shares the pool.
	slots := make(chan struct{}, max(1, pool.Config().MaxConns-2))
	var group sync.WaitGroup
	for _, r := range runners {
		r.follows, r.slots = true, slots
		waker := make(chan struct{})
		f.wakers[r.consumer.Name] = waker
		group.Go(func() { r.follow(ctx, waker) })
	}
	group.Go(func() { f.expire(ctx) })
	if len(runners) > 0 {
		f.poll(ctx, runners)
	}
	group.Wait()
	return nil
}

// follower asks once for all consumers whether there is work, so that being idle costs the same for any number.
type follower struct {
	pool    *pgxpool.Pool
	options Options
	wakers  map[string]chan struct{}
}

func (f *follower) poll(ctx context.Context, runners []*runner) {
	var lost bool
	all, query := namesOf(f.options.Consumers), dueSQL.String()
	for pause := pollInterval; wait.For(ctx, pause); {
		var restless []string
		for _, r := range runners {
			if time.Now().UnixNano() >= r.recheckAt.Load() {
				restless = append(restless, r.consumer.Name)
			}
		}
		err := f.wakeDue(ctx, query, all, restless)
		switch {
		case ctx.Err() != nil:
		case err != nil && !lost:
			f.options.Logger.Error("cannot read the log; trying again", "error", messageOf(pg.Explain(err)))
		case err == nil && lost:
			f.options.Logger.Info("reading the log again")
		}
		if lost, pause = err != nil, pollInterval; lost {
			pause = outageInterval
		}
	}
}

func (f *follower) wakeDue(ctx context.Context, query string, all, restless []string) error {
	rows, _ := f.pool.Query(ctx, query, pgx.QueryExecModeExec, all, restless)
	due, err := pgx.CollectRows(rows, pgx.RowTo[string])
	for _, name := range due {
		select {
		case f.wakers[name] <- struct{}{}:
		default: // it is at work, and the next poll will find what it leaves
		}
	}
	return err
}

func (f *follower) expire(ctx context.Context) {
	for going := true; going; going = wait.For(ctx, retentionInterval) {
		if _, err := triggers.Expire(ctx, f.pool); err != nil && ctx.Err() == nil {
			f.options.Logger.Error("retention failed", "error", messageOf(err))
		}
	}
}

func (r *runner) follow(ctx context.Context, waker <-chan struct{}) {
	for {
		if err := r.work(ctx); !errors.Is(err, errBusy) && ctx.Err() == nil {
			r.recordStop(ctx, err)
			r.logRound(err)
			if err == nil {
				r.scheduleRecheck()
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-waker:
		}
	}
}

// scheduleRecheck sets when to look at the consumer even if its log is quiet, as a dictionary is not logged.
func (r *runner) scheduleRecheck() {
	const never = 1<<63 - 1
	r.recheckAt.Store(never)
	if len(dictionariesOf(r.consumer)) > 0 {
		r.recheckAt.Store(time.Now().Add(recheckInterval).UnixNano())
	}
}

// logRound tells of a stop once, and of the recovery.
func (r *runner) logRound(err error) {
	logger := r.options.Logger.With("consumer", r.consumer.Name)
	switch {
	case err != nil && (r.err == nil || err.Error() != r.err.Error()):
		logger.Error("consumer stopped; it loses nothing, and will try again", "error", messageOf(err))
	case err == nil && r.err != nil:
		logger.Info("consumer recovered")
	}
	if r.result.DeadLetters > 0 {
		logger.Warn("changes became dead letters; pgdifflog process --dead-letters lists them", "count", r.result.DeadLetters)
	}
	if r.result.Batches > 0 {
		logger.Debug("consumer caught up", "changes", r.result.Changes, "backfilled", r.result.Backfilled)
	}
	r.err, r.result.Counts, r.result.Derived = err, Counts{}, nil
}
