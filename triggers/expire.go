package triggers

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// Expire removes the changes that are older than their table's keep and that every consumer has read. It works in
// short transactions, and writes nothing where there is nothing to seal or remove.
func Expire(ctx context.Context, pool *pgxpool.Pool) (removed int64, err error) {
	if _, err := Seal(ctx, pool); err != nil {
		return 0, err
	}
	for {
		var batch int64
		err := pg.InTx(ctx, pool, func(tx pgx.Tx) error {
			return tx.QueryRow(ctx, expireOneTable).Scan(&batch)
		})
		if err != nil {
			return removed, fmt.Errorf("applying retention: %w", err)
		}
		if batch == 0 {
			return removed, nil
		}
		removed += batch
	}
}

// One table a transaction, so that its locks cannot cross the sealer's.
const expireOneTable = "SELECT coalesce((SELECT n FROM difflog.tracked, difflog.expire(id) n WHERE keep IS NOT NULL AND n > 0 LIMIT 1), 0)"
