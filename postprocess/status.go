package postprocess

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/sql"
)

var statusSQL = sql.Fixed("postprocess/status")

// Status is how an installed consumer stands. Its JSON form is a contract: keys are only ever added.
type Status struct {
	Consumer string `json:"consumer"`
	Table    string `json:"table"`
	Kind     Kind   `json:"kind"`
	// Lag counts the committed changes that it has yet to handle, and Oldest is when the first of them was made.
	Lag         int64      `json:"lag"`
	Oldest      *time.Time `json:"oldest"`
	Backfilling bool       `json:"backfilling"`
	DeadLetters int64      `json:"dead_letters"`
	// HandledAt is when its handler last took a change.
	HandledAt *time.Time `json:"handled_at"`
	// Error is why it is stopped, or empty. StoppedAt is the first of the failures since it last worked.
	Error     string     `json:"error"`
	StoppedAt *time.Time `json:"stopped_at"`
}

// Statuses lists the installed consumers by name. It only reads, so it works on a replica.
func Statuses(ctx context.Context, tx pgx.Tx) ([]Status, error) {
	rows, _ := tx.Query(ctx, statusSQL.String())
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Status])
}

// Waiting lists the consumers that have work to do. It is a courtesy for the end of a load, so it finds none where
// the role may not see them.
func Waiting(ctx context.Context, pool *pgxpool.Pool) []Status {
	var all []Status
	_ = pg.ReadOnly(ctx, pool, func(tx pgx.Tx) (err error) {
		all, err = Statuses(ctx, tx)
		return err
	})
	return slices.DeleteFunc(all, func(status Status) bool { return status.Lag == 0 && !status.Backfilling })
}
