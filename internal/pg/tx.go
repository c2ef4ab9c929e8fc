package pg

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/sql"
)

const (
	// Keepalives stop while an answer is unacknowledged, and tcp_user_timeout covers that. It also ends a client that
	// stops reading, so it is not for readers, such as an export into a slow pipe.
	beginWriting = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL tcp_user_timeout = '60s'"
	beginReading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

	rollbackTimeout = 5 * time.Second
	// aftermathTimeout is how long to wait for a server that is recovering, only to put things in order.
	aftermathTimeout = 10 * time.Second
)

var pinSQL = sql.Fixed("pg/pin")

// InTx runs work in a READ COMMITTED transaction and commits it.
func InTx(ctx context.Context, pool *pgxpool.Pool, work func(pgx.Tx) error) error {
	return within(ctx, pool, beginWriting, func(tx pgx.Tx) error {
		if err := work(tx); err != nil {
			return err
		}
		return commit(ctx, pool, tx)
	})
}

// Aftermath is InTx for what must follow work however that ended. It goes on after ctx has ended, and sits out a
// short outage, so work may run more than once.
func Aftermath(ctx context.Context, pool *pgxpool.Pool, work func(context.Context, pgx.Tx) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), aftermathTimeout)
	defer cancel()
	return untilPassed(ctx, func() error {
		return InTx(ctx, pool, func(tx pgx.Tx) error { return work(ctx, tx) })
	})
}

// RolledBack runs work as InTx does, and then rolls it back.
func RolledBack(ctx context.Context, pool *pgxpool.Pool, work func(pgx.Tx) error) error {
	return within(ctx, pool, beginWriting, work)
}

// ReadOnly runs work on one snapshot. It works on a replica.
func ReadOnly(ctx context.Context, pool *pgxpool.Pool, work func(pgx.Tx) error) error {
	return within(ctx, pool, beginReading, work)
}

func within(ctx context.Context, pool *pgxpool.Pool, beginSQL string, work func(pgx.Tx) error) error {
	tx, err := begin(ctx, pool, beginSQL)
	if _, isNew := errors.AsType[*pgconn.ConnectError](err); !isNew && isConnectionLoss(err) && ctx.Err() == nil {
		// It broke while it lay in the pool, and so may the others have.
		pool.Reset()
		tx, err = begin(ctx, pool, beginSQL)
	}
	if err != nil {
		return Explain(err)
	}
	defer rollback(ctx, tx)
	return Explain(noteLoss(tx, work(tx)))
}

// beginner is a pool, or one of its connections.
type beginner interface {
	BeginTx(ctx context.Context, options pgx.TxOptions) (pgx.Tx, error)
}

func begin(ctx context.Context, on beginner, beginSQL string) (pgx.Tx, error) {
	tx, err := on.BeginTx(ctx, pgx.TxOptions{BeginQuery: beginSQL + ";\n" + pinSQL.String()})
	if err != nil {
		return nil, err
	}
	return uncachedTx{tx}, nil
}

// rollback ignores its error: pgx then closes the connection, which rolls back too.
func rollback(ctx context.Context, tx pgx.Tx) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
	defer cancel()
	_ = tx.Rollback(ctx)
}

// uncachedTx keeps statements out of pgx's cache whatever the caller's pool prefers. A cached statement fails
// behind most PgBouncers, and on a temp table that comes back in another shape.
type uncachedTx struct{ pgx.Tx }

func uncached(args []any) []any { return append([]any{pgx.QueryExecModeExec}, args...) }

func (t uncachedTx) Exec(ctx context.Context, statement string, args ...any) (pgconn.CommandTag, error) {
	return t.Tx.Exec(ctx, statement, uncached(args)...)
}

func (t uncachedTx) Query(ctx context.Context, statement string, args ...any) (pgx.Rows, error) {
	return t.Tx.Query(ctx, statement, uncached(args)...)
}

func (t uncachedTx) QueryRow(ctx context.Context, statement string, args ...any) pgx.Row {
	return t.Tx.QueryRow(ctx, statement, uncached(args)...)
}

func (t uncachedTx) Begin(ctx context.Context) (pgx.Tx, error) {
	nested, err := t.Tx.Begin(ctx)
	if err != nil {
		return nil, err
	}
	return uncachedTx{nested}, nil
}

// Savepoint runs work so that its failure leaves tx usable, and as it was.
func Savepoint(ctx context.Context, tx pgx.Tx, work func() error) error {
	return savepoint(ctx, tx, "", work)
}

// savepoint sends the statements in first along with the SAVEPOINT, which saves a round trip.
func savepoint(ctx context.Context, tx pgx.Tx, first string, work func() error) error {
	if _, err := tx.Exec(ctx, "SAVEPOINT attempt;"+first); err != nil {
		return err
	}
	if err := work(); err != nil {
		// If this fails too the connection is gone, and err says why.
		_, _ = tx.Exec(ctx, "ROLLBACK TO attempt; RELEASE attempt")
		return err
	}
	_, err := tx.Exec(ctx, "RELEASE attempt")
	return err
}
