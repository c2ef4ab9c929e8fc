// Package load makes tables match their sources by writing only the rows that differ. One pipeline serves every
// mode and source, derive and revert:
//
//	lock -> stage (read, normalize, drop unchanged) -> resolve -> diff -> guards -> apply -> sequences, ANALYZE
//
// Each stage is the file of that name, and its statements are in sql/load.
package load

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Input is one load with its source.
type Input struct {
	Load spec.Load
	// Source is the caller's to close. It is nil where the lines come from Load.From.Query, which runs on the
	// load's transaction, or from the table's own rows.
	Source *source.Input
	// Absent is SQL that gives, under the key's column names, rows to delete unless a line has their key. It is
	// for a caller that knows what has gone, with mode upsert.
	Absent string
	// WhereIsOnKey says that Load.Where reads only the key, so that a row which it has once chosen needs no more testing.
	WhereIsOnKey bool
}

// Options apply to all loads of a run.
type Options struct {
	spec.Options
	// Pool lets large tables be read on several connections. Give it only where the transaction is the run's own:
	// it has written to none of the tables, is in no savepoint, and commits next.
	Pool *pgxpool.Pool
	// Repeating reuses temp tables, so that a caller that runs every second does not bloat the catalog.
	Repeating bool
}

// run is the loads of one transaction.
type run struct {
	Options
	tx pgx.Tx
	// tasks has parents before their children.
	tasks []*task
	// pending are the tasks whose changes are worked out and not yet written.
	pending []*task
	// parents are the tables in which lookups have created rows.
	parents []*parent
	// reused are the temp tables that a repeating run leaves to the next.
	reused []string
	// wrote says that other connections no longer see what tx sees.
	wrote bool
	// hasTurn says that another transaction holds the run's turn for it.
	hasTurn       bool
	maxIndexBytes int64
	// deliver writes the pending tasks' changes.
	deliver func(ctx context.Context, isLast bool) error
}

// Run carries out the loads on tx, which the caller commits, or rolls back after an error. A dry run writes only to
// temp tables. The results are in the order of inputs, followed by parents that gained rows; with an error they hold
// what was known by then.
func Run(ctx context.Context, tx pgx.Tx, inputs []Input, options Options) ([]spec.TableResult, error) {
	r := newRun(tx, inputs, options)
	err := r.carryOut(ctx, r.settle, r.finish, r.releaseUserTypes)
	return r.results(), pg.Explain(err)
}

func newRun(tx pgx.Tx, inputs []Input, options Options) *run {
	options.Options = options.WithDefaults()
	r := &run{Options: options, tx: tx, maxIndexBytes: filter.MaxBytes}
	r.deliver = r.apply
	for i, input := range inputs {
		r.tasks = append(r.tasks, &task{run: r, Input: input, position: i})
	}
	return r
}

// carryOut stages the files, and goes on with the rest.
func (r *run) carryOut(ctx context.Context, rest ...func(context.Context) error) error {
	defer func() {
		for _, t := range r.tasks {
			t.closeReader()
		}
	}()
	return inOrder(ctx, append([]func(context.Context) error{r.check, r.lock, r.stageFiles}, rest...)...)
}

// racesRetried bounds how often a run starts over because another session inserted one of its rows first.
const racesRetried = 3

// settle writes the staged lines. It starts over, without reading them again, after it has given way on a lock,
// set bad lines aside, or lost a race to insert a row.
func (r *run) settle(ctx context.Context) error {
	for races := 0; ; {
		err := pg.Retry(ctx, r.tx, r.lockTimeout(), func() error { return r.attempt(ctx) })
		if bad, ok := errors.AsType[*badLines](err); ok {
			err = bad.task.blamed(bad.task.reject(ctx, bad.faults))
			if err == nil {
				continue
			}
		}
		if races++; pg.Code(err) != pg.UniqueViolation || races > racesRetried {
			return err
		}
	}
}

func (r *run) attempt(ctx context.Context) error {
	r.pending, r.parents = nil, nil
	for _, t := range r.tasks {
		if !t.copiedDirectly {
			t.changes = changes{}
		}
	}
	for _, t := range r.tasks {
		if !t.copiedDirectly {
			if err := t.workOut(ctx); err != nil {
				return t.blamed(err)
			}
		}
		if err := t.checkDerived(); err != nil {
			return t.blamed(err)
		}
	}
	return r.flush(ctx, true)
}

// workOut leaves the task's changes pending, unless they need no comparing and are written at once.
func (t *task) workOut(ctx context.Context) error {
	if err := t.catchUp(ctx); err != nil {
		return err
	}
	if err := inOrder(ctx, t.stageQuery, t.resolve); err != nil {
		return err
	}
	if err := t.insertDirectly(ctx); !errors.Is(err, errNotDirect) {
		return err
	}
	t.pending = append(t.pending, t)
	if err := t.evaluating(ctx, t.diff, (*task).probeDiff); err != nil {
		return err
	}
	return t.guard(ctx)
}

// catchUp lets the task see what the run's earlier loads change.
func (t *task) catchUp(ctx context.Context) error {
	switch {
	case len(t.pending) == 0 || !t.readsTables():
		return nil
	case t.DryRun: // the changes to other tables stay pending, and lookups read them from there
		return t.rehearseEarlier(ctx, t.Table)
	}
	return t.flush(ctx, false)
}

func inOrder(ctx context.Context, stages ...func(context.Context) error) error {
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	return nil
}

// flush checks the pending changes against each other, and writes them.
func (r *run) flush(ctx context.Context, isLast bool) error {
	for _, t := range r.pending {
		if err := t.checkWrites(ctx, isLast); err != nil {
			return err
		}
	}
	if !r.DryRun {
		return r.deliver(ctx, isLast)
	}
	for _, t := range r.pending {
		if err := t.rehearse(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (t *task) checkWrites(ctx context.Context, isLast bool) error {
	for _, stage := range []func(context.Context, bool) error{t.postponeDeletes, t.guardReferences, t.orderChains} {
		if err := stage(ctx, isLast); err != nil {
			return t.blamed(err)
		}
	}
	return nil
}

// finish does what must wait until nothing more can be refused.
func (r *run) finish(ctx context.Context) error {
	if r.DryRun {
		return nil
	}
	for _, stage := range []func(*task, context.Context) error{(*task).writeRejects, (*task).analyze, (*task).advanceSequences} {
		for _, t := range r.tasks {
			if err := stage(t, ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *run) results() []spec.TableResult {
	var results []spec.TableResult
	for _, t := range slices.SortedFunc(slices.Values(r.tasks), func(a, b *task) int { return a.position - b.position }) {
		results = append(results, t.result())
	}
	for _, p := range r.parents {
		if p.created > 0 {
			results = append(results, spec.TableResult{Table: p.table.Label, Inserted: p.created, Parent: true})
		}
	}
	return results
}

func (r *run) exec(ctx context.Context, statement string, args ...any) (rows int64, err error) {
	tag, err := r.tx.Exec(ctx, statement, args...)
	return tag.RowsAffected(), err
}
