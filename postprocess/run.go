package postprocess

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/wait"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

const (
	// runAttempts and longestWait bound how long Run sits out an outage before it reports it.
	runAttempts = 4
	longestWait = time.Minute
)

// Run works until the consumers have handled all that was committed when it began, and what they wrote for each other
// in turn. Then it applies retention. A consumer that stops holds up no other: its error is in its Result, and among
// those returned.
func Run(ctx context.Context, pool *pgxpool.Pool, options Options) ([]Result, error) {
	runners, err := newRunners(ctx, pool, options)
	if err != nil {
		return nil, err
	}
	// A chain is no longer than the list, so the rounds end even while writers go on.
	for range runners {
		if !runRound(ctx, runners) || options.DryRun {
			break
		}
	}
	results := make([]Result, len(runners))
	var errs []error
	for i, r := range runners {
		results[i], err = r.outcome()
		errs = append(errs, err)
	}
	if !options.DryRun && ctx.Err() == nil {
		if _, err := triggers.Expire(ctx, pool); err != nil && ctx.Err() == nil {
			errs = append(errs, fmt.Errorf("retention: %w", err))
		}
	}
	err = errors.Join(errs...)
	if err != nil && !options.DryRun && slices.ContainsFunc(results, func(result Result) bool { return result.Batches > 0 }) {
		err = &spec.PartialError{Err: err}
	}
	return results, err
}

// runRound lets each consumer catch up, and reports whether any had work.
func runRound(ctx context.Context, runners []*runner) (worked bool) {
	for _, r := range runners {
		if r.err != nil {
			continue
		}
		began, before := time.Now(), r.result.Batches
		r.err = r.persevere(ctx)
		r.result.Seconds += time.Since(began).Seconds()
		worked = worked || r.result.Batches > before
	}
	return worked
}

func newRunners(ctx context.Context, pool *pgxpool.Pool, options Options) ([]*runner, error) {
	options.Options = options.WithDefaults()
	if err := Check(options.Consumers, nil); err != nil {
		return nil, err
	}
	runners := make([]*runner, len(options.Consumers))
	for i, consumer := range options.Consumers {
		if (kindOf(consumer) == KindGo) != (options.Handlers[consumer.Name] != nil) {
			return nil, consumer.Place.Usagef("consumer %q needs exactly one of Derive, SQL, Webhook and an entry in Handlers", consumer.Name)
		}
		runners[i] = newRunner(pool, consumer, options)
	}
	return runners, pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error {
		if err := migrations.Require(ctx, tx); err != nil {
			return err
		}
		return requireInstalled(ctx, tx, options.Consumers)
	})
}

// persevere catches up, and sits out a short outage.
func (r *runner) persevere(ctx context.Context) error {
	pause := shortestPause
	for attempt := 1; ; attempt++ {
		before := r.result.Batches
		err := r.work(ctx)
		if r.result.Batches > before {
			attempt, pause = 1, shortestPause
		}
		delay := max(pause, askedWait(err))
		if err == nil || !isPassing(err) || attempt == runAttempts || delay > longestWait || !wait.For(ctx, delay) {
			r.recordStop(ctx, err)
			return err
		}
		pause *= 2
	}
}

// work catches up, then sees to the dead letters.
func (r *runner) work(ctx context.Context) error {
	before := r.result.DeadLetters
	if err := r.catchUp(ctx); err != nil {
		return err
	}
	var err error
	if r.options.Retry {
		r.result.DeadLetters = 0 // the replay counts again all those that remain
		err = r.replay(ctx, math.MaxInt32)
	} else if r.result.DeadLetters > before && !r.options.DryRun {
		err = r.tryOnceMore(ctx, before)
	}
	if err == nil && (r.options.Retry || r.options.Discard) {
		err = r.transact(ctx, (*batch).dropLetters)
	}
	if err == nil {
		r.options.Retry, r.options.Discard = false, false
	}
	return err
}

// tryOnceMore replays new dead letters, as what was in their way, such as a unique value or a missing parent, may
// have gone with a later batch.
func (r *runner) tryOnceMore(ctx context.Context, earlier int64) error {
	made, retried := r.result.DeadLetters, r.result.Retried
	r.result.DeadLetters = earlier
	err := r.replay(ctx, 1)
	if err != nil || r.consumer.EveryChange { // the replay has not counted them all: it passes over the superseded
		r.result.DeadLetters = max(0, made-(r.result.Retried-retried))
	}
	return err
}

func (r *runner) outcome() (Result, error) {
	result := r.result
	switch {
	case r.err == nil && r.options.DryRun:
		result.Status = spec.Planned
	case r.err == nil:
		result.Status = spec.Applied
	default:
		result.Status, result.Error = spec.Failed, messageOf(r.err)
		if result.Batches > 0 && !r.options.DryRun {
			result.Status = spec.Partial
		} else if errors.Is(r.err, spec.ErrFateUnknown) {
			result.Status = spec.Unknown
		}
		return result, fmt.Errorf("consumer %s stopped, and lost nothing: %w", r.consumer.Name, r.err)
	}
	return result, nil
}
