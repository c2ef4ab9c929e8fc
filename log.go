package pgdifflog

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

// Log returns a page of a table's changes, newest first. It needs only the right to read that table's log, and works
// on a replica. Where the role may, it seals first, which puts the latest changes into the log's indexes.
func Log(ctx context.Context, pool *pgxpool.Pool, query spec.LogQuery) (changes []spec.Change, err error) {
	if query.Before == "" {
		if err := pg.InTx(ctx, pool, func(tx pgx.Tx) error { return triggers.SealIfAllowed(ctx, tx) }); err != nil {
			return nil, err
		}
	}
	err = pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error {
		changes, err = triggers.Read(ctx, tx, query)
		return err
	})
	return changes, err
}

// Forget erases a row's values, or some columns, from a table's log, its dead letters and the errors that quote
// them, and records who did so in difflog.erasure. It leaves the table itself alone.
func Forget(ctx context.Context, pool *pgxpool.Pool, what spec.Forget, options spec.Options) (result spec.Forgotten, err error) {
	// The search can be long, and must not keep the sealer's lock from the consumers.
	err = pg.InTx(ctx, pool, func(tx pgx.Tx) error {
		if err := migrations.Require(ctx, tx); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, "SELECT difflog.seal()")
		if pg.Code(err) == pg.InsufficientPrivilege {
			return fmt.Errorf("only the owner of the difflog schema can forget: %w", err)
		}
		return err
	})
	if err == nil {
		err = write(ctx, pool, options, func(tx pgx.Tx) error {
			result, err = triggers.Forget(ctx, tx, what)
			return err
		})
	}
	result.Status = statusOf(err, options)
	return result, err
}
