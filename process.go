package pgdifflog

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/postprocess"
)

// ProcessOptions name the consumers to run, and the handlers of those written in Go.
type ProcessOptions = postprocess.Options

// Process runs consumers until they have caught up, then applies retention. [Migrate] installs them.
func Process(ctx context.Context, pool *pgxpool.Pool, options ProcessOptions) ([]postprocess.Result, error) {
	return postprocess.Run(ctx, pool, options)
}

// Follow is [Process] that keeps going until ctx ends.
func Follow(ctx context.Context, pool *pgxpool.Pool, options ProcessOptions) error {
	return postprocess.Follow(ctx, pool, options)
}
