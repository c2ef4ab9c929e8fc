package triggers

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
)

// Seal gives positions to the transactions that have committed, and returns the last position.
func Seal(ctx context.Context, pool *pgxpool.Pool) (position int64, err error) {
	err = pg.InTx(ctx, pool, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, "SELECT difflog.seal()").Scan(&position)
	})
	if err != nil {
		return 0, fmt.Errorf("sealing the log: %w", err)
	}
	return position, nil
}

// SealIfAllowed is for readers. It does nothing on a replica, for a role that may not seal, or on a newer schema.
func SealIfAllowed(ctx context.Context, tx pgx.Tx) error {
	allowed, err := migrations.RequireReadable(ctx, tx)
	if !allowed {
		return err
	}
	const isAllowed = "SELECT pg_catalog.has_function_privilege('difflog.seal()', 'EXECUTE') AND NOT pg_catalog.current_setting('transaction_read_only')::boolean"
	if err = tx.QueryRow(ctx, isAllowed).Scan(&allowed); err == nil && allowed {
		_, err = tx.Exec(ctx, "SELECT difflog.seal()")
	}
	return err
}
