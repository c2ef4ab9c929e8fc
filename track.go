package pgdifflog

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

// Track starts logging every change to the tables, whoever makes it. For a table that is already tracked it changes
// the options that are given, and mends missing triggers. It needs Migrate first.
func Track(ctx context.Context, pool *pgxpool.Pool, tracks []spec.Track, options spec.Options) ([]spec.LogStatus, error) {
	return changeTracking(ctx, pool, tracks, options, triggers.Track)
}

// Untrack stops logging the tables, and keeps their logs.
func Untrack(ctx context.Context, pool *pgxpool.Pool, tables []string, options spec.Options) ([]spec.LogStatus, error) {
	return changeTracking(ctx, pool, tables, options, triggers.Untrack)
}

// changeTracking changes all the tables or none. It gives way rather than queue for a lock in front of their writers.
func changeTracking[Table any](ctx context.Context, pool *pgxpool.Pool, tables []Table, options spec.Options,
	change func(context.Context, pgx.Tx, Table) (int32, error),
) (logs []spec.LogStatus, err error) {
	err = write(ctx, pool, options, func(tx pgx.Tx) error {
		if err := migrations.Lock(ctx, tx); err != nil {
			return err
		}
		if err := migrations.Require(ctx, tx); err != nil {
			return err
		}
		ids := make([]int32, len(tables))
		err := pg.Retry(ctx, tx, pg.DDLLockTimeout, func() (err error) {
			for i, table := range tables {
				if ids[i], err = change(ctx, tx, table); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		logs, err = triggers.Logs(ctx, tx)
		logs = slices.DeleteFunc(logs, func(log spec.LogStatus) bool { return !slices.Contains(ids, log.ID) })
		return err
	})
	if err != nil {
		return nil, err
	}
	return logs, nil
}
