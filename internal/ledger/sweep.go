package ledger

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	sweepSQL            = sql.Fixed("ledger/sweep")
	abandonedStagingSQL = sql.Fixed("load/abandoned_shelves") // it shares their names and their lock with the loads
)

// Sweep ends the runs whose process has died, and drops their staging tables. It writes nothing where there are none.
func Sweep(ctx context.Context, pool *pgxpool.Pool) error {
	return pg.InTx(ctx, pool, func(tx pgx.Tx) error { return sweep(ctx, tx) })
}

// SweepIfAllowed is for readers. It does nothing on a replica, or for a role that may not write the ledger.
func SweepIfAllowed(ctx context.Context, tx pgx.Tx) error {
	if ok, err := IsWritable(ctx, tx); err != nil || !ok {
		return err
	}
	return sweep(ctx, tx)
}

func sweep(ctx context.Context, tx pgx.Tx) error {
	if _, err := tx.Exec(ctx, sweepSQL.String(), silence.Seconds()); err != nil {
		return err
	}
	var drops string
	if err := tx.QueryRow(ctx, abandonedStagingSQL.String()).Scan(&drops); err != nil || drops == "" {
		return err
	}
	// What another session is reading, as pg_dump does for hours, is left for a later sweep.
	err := pg.Savepoint(ctx, tx, func() error {
		_, err := tx.Exec(ctx, "SET LOCAL lock_timeout = 1;"+drops+"SET LOCAL lock_timeout TO DEFAULT")
		return err
	})
	if pg.IsLockTrouble(err) {
		return nil
	}
	return err
}
