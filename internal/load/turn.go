package load

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// TakeTurn waits for other loads of the tables, for a caller that locks their rows before it calls Run.
func TakeTurn(ctx context.Context, tx pgx.Tx, tables []uint32) error {
	_, err := tx.Exec(ctx, turnSQL.Render(tables))
	return err
}
