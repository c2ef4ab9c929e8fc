package pgdifflog

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/revert"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Revert undoes a run in all its tables, in one transaction and as a new run. It returns a *spec.RefusedError, and
// changes nothing, where rows have changed since or the log cannot restore them whole. Rows that ConflictsSkip leaves
// out count as unmatched.
func Revert(ctx context.Context, pool *pgxpool.Pool, what spec.Revert, options spec.Options) (spec.Result, error) {
	return revert.Run(ctx, pool, what, options)
}

// Runs lists the ledger, newest first.
func Runs(ctx context.Context, pool *pgxpool.Pool, filter spec.RunFilter) (runs []spec.Run, err error) {
	err = readLedger(ctx, pool, func(tx pgx.Tx) error {
		runs, err = ledger.List(ctx, tx, filter)
		return err
	})
	return runs, err
}

// InspectRun returns one run, and whether the log can undo it. Only a dry run of Revert finds rows that have changed since.
func InspectRun(ctx context.Context, pool *pgxpool.Pool, id int64) (run spec.InspectedRun, err error) {
	err = readLedger(ctx, pool, func(tx pgx.Tx) error {
		if run.Run, err = ledger.Get(ctx, tx, id); err != nil {
			return err
		}
		run.Obstacle, err = revert.Obstacle(ctx, tx, id)
		if pg.Code(err) == pg.InsufficientPrivilege {
			run.Obstacle, err = "this role may not read all of its changes", nil
		}
		run.Revertible = run.Obstacle == ""
		return err
	})
	return run, err
}

// readLedger first ends the runs whose process has died, where the role may.
func readLedger(ctx context.Context, pool *pgxpool.Pool, read func(pgx.Tx) error) error {
	if err := pg.InTx(ctx, pool, func(tx pgx.Tx) error {
		if current, err := migrations.RequireReadable(ctx, tx); err != nil || !current {
			return err
		}
		return ledger.SweepIfAllowed(ctx, tx)
	}); err != nil {
		return err
	}
	return pg.ReadOnly(ctx, pool, read)
}
