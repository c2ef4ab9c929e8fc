// Package revert undoes a run from the log, as a new run:
//
//	check (what the log can restore) -> plan (net change of each row) -> conflicts -> load
package revert

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
)

// revert is one revert on its transaction.
type revert struct {
	spec.Revert
	spec.Options
	tx     pgx.Tx
	tables []*table
}

// Run undoes a run in all its tables, in one transaction.
func Run(ctx context.Context, pool *pgxpool.Pool, what spec.Revert, options spec.Options) (spec.Result, error) {
	what.Conflicts = cmp.Or(what.Conflicts, spec.ConflictsRefuse)
	if !slices.Contains(spec.ConflictsChoices, what.Conflicts) {
		return spec.Result{}, spec.Usagef("conflicts is refuse, skip or overwrite%s", names.Suggest(what.Conflicts, spec.ConflictsChoices))
	}
	err := pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error {
		if err := migrations.Require(ctx, tx); err != nil {
			return err
		}
		_, err := ledger.Get(ctx, tx, what.Run)
		return err
	})
	if err != nil {
		return spec.Result{}, err
	}

	inTx := pg.InTx
	if options.DryRun {
		inTx = pg.RolledBack
	}
	entry := ledger.Entry{Kind: ledger.Revert, Reverts: what.Run, DryRun: options.DryRun}
	return ledger.Record(ctx, pool, entry, func(ctx context.Context, run *ledger.Run) (result spec.Result, err error) {
		err = inTx(ctx, pool, func(tx pgx.Tx) error {
			if err := run.Attach(ctx, tx); err != nil {
				return err
			}
			r := &revert{Revert: what, Options: options.WithDefaults(), tx: tx}
			if result.Tables, err = r.undo(ctx); err != nil {
				return err
			}
			return run.Succeed(ctx, tx, result)
		})
		return result, err
	})
}

func (r *revert) undo(ctx context.Context) (results []spec.TableResult, err error) {
	// Of two reverts of one run, the second must see the first.
	if _, err := r.tx.Exec(ctx, "SELECT pg_catalog.pg_advisory_xact_lock(pg_catalog.hashtext('pgdifflog revert'), $1::bigint::bit(32)::integer)", r.Run); err != nil {
		return nil, err
	}
	if err := r.check(ctx); err != nil {
		return nil, err
	}
	if err := r.takeTurn(ctx); err != nil {
		return nil, err
	}
	// The load cannot give way by itself, as the rows are locked before it begins.
	err = pg.Retry(ctx, r.tx, r.LockTimeout, func() (err error) {
		results, err = r.restore(pg.WithoutRetries(ctx))
		return err
	})
	return results, err
}

func (r *revert) restore(ctx context.Context) ([]spec.TableResult, error) {
	if err := r.prepare(ctx); err != nil {
		return nil, err
	}

	// No table points to a keyless one, so its deletes can go first and its inserts last.
	results, err := r.load(ctx, func(t *table) bool { return t.Key != nil })
	if err != nil {
		return results, err
	}
	for _, t := range r.tables {
		if t.Key == nil {
			if err := t.insertKeyless(ctx); err != nil {
				return results, err
			}
			results = append(results, t.keyless)
		}
	}
	return results, r.outlastTriggers(ctx)
}

func (r *revert) takeTurn(ctx context.Context) error {
	if r.DryRun {
		return nil
	}
	var oids []uint32
	for _, t := range r.tables {
		oids = append(oids, t.OID)
	}
	return load.TakeTurn(ctx, r.tx, oids)
}

func (r *revert) prepare(ctx context.Context) error {
	for _, t := range r.tables {
		r.Progress(spec.Progress{Stage: "reading the log of " + t.Table.Label})
		if err := t.plan(ctx); err != nil {
			return err
		}
		next := t.findConflicts
		if t.Key == nil {
			next = t.deleteKeyless
		}
		if err := next(ctx); err != nil {
			return err
		}
	}
	return nil
}

// load makes the chosen tables match their plans.
func (r *revert) load(ctx context.Context, isChosen func(*table) bool) ([]spec.TableResult, error) {
	var inputs []load.Input
	var chosen []*table
	for _, t := range r.tables {
		if isChosen(t) {
			inputs, chosen = append(inputs, t.input()), append(chosen, t)
		}
	}
	if inputs == nil {
		return nil, nil
	}
	results, err := load.Run(ctx, r.tx, inputs, load.Options{Options: r.Options})
	for i, t := range chosen[:min(len(chosen), len(results))] {
		results[i].Source, results[i].Unmatched = t.source(), t.skipped
	}
	return results, err
}

// outlastTriggers writes the rows once more where a user's trigger may have answered the revert, as one that keeps a
// count does. A table whose own triggers alter each write, such as to stamp it, would never match.
func (r *revert) outlastTriggers(ctx context.Context) error {
	if r.DryRun || !slices.ContainsFunc(r.tables, func(t *table) bool { return t.HasTriggers }) {
		return nil
	}
	_, err := r.load(ctx, func(t *table) bool { return t.Key != nil && !t.Table.HasBeforeTriggers })
	return err
}
