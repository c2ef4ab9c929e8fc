package pgdifflog

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/export"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Export writes a table or a query to CSV, JSON Lines, Parquet or xlsx, on several connections that share one
// snapshot. It needs only the right to SELECT, and works on a replica. A file appears under its name only when it
// is whole, and a value that the format cannot hold is an error.
func Export(ctx context.Context, pool *pgxpool.Pool, what spec.Export, options spec.Options) (spec.ExportResult, error) {
	return export.Run(ctx, pool, what, options)
}
