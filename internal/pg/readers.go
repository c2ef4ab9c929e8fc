package pg

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/sql"
)

// readerTimeout bounds the wait for an extra connection, which a full pooler queues rather than refuses.
const readerTimeout = time.Second

// Readers opens up to n more read-only transactions on tx's current snapshot, each holding a lock on the tables.
// They are optional: where the pool, the server or a queued ALTER TABLE is in the way there are fewer, or none.
// They cannot see tx's own writes or temp tables, and tx must not be inside a savepoint.
func Readers(ctx context.Context, pool *pgxpool.Pool, tx pgx.Tx, n int, tables []sql.Name) (readers []pgx.Tx, release func()) {
	stat := pool.Stat()
	n = min(n, int(stat.MaxConns()-stat.AcquiredConns()))
	var snapshot string
	// A failure here has aborted tx, so the caller learns of it from its next statement.
	if n <= 0 || tx.QueryRow(ctx, "SELECT pg_catalog.pg_export_snapshot()").Scan(&snapshot) != nil {
		return nil, func() {}
	}
	beginSQL := beginReading + "; SET TRANSACTION SNAPSHOT " + sql.Literal(snapshot)
	for _, table := range tables {
		// Waiting would queue behind a statement that itself waits for tx.
		beginSQL += "; LOCK TABLE " + table.String() + " IN ACCESS SHARE MODE NOWAIT"
	}

	readers = make([]pgx.Tx, n)
	var group sync.WaitGroup
	for i := range readers {
		group.Go(func() { readers[i] = beginSpare(ctx, pool, beginSQL) })
	}
	group.Wait()
	readers = slices.DeleteFunc(readers, func(reader pgx.Tx) bool { return reader == nil })
	return readers, func() {
		for _, reader := range readers {
			rollback(ctx, reader)
		}
	}
}

// HasSpare reports whether one more transaction can begin while the caller holds its own.
func HasSpare(ctx context.Context, pool *pgxpool.Pool) bool {
	if stat := pool.Stat(); stat.AcquiredConns() >= stat.MaxConns() {
		return false
	}
	spare := beginSpare(ctx, pool, beginReading)
	if spare != nil {
		rollback(ctx, spare)
	}
	return spare != nil
}

// beginSpare returns nil where no transaction begins in time. It gives up by hanging up, as a pooler ignores a
// cancel request for a statement that is still queued.
func beginSpare(ctx context.Context, pool *pgxpool.Pool, beginSQL string) pgx.Tx {
	opening, cancel := context.WithTimeout(ctx, readerTimeout)
	defer cancel()
	conn, err := pool.Acquire(opening)
	if err != nil {
		return nil
	}
	socket := conn.Conn().PgConn().Conn()
	stop := context.AfterFunc(opening, func() { _ = socket.Close() })
	tx, err := begin(context.WithoutCancel(ctx), conn, beginSQL)
	if !stop() || err != nil {
		conn.Release()
		return nil
	}
	return spareTx{Tx: tx, conn: conn}
}

// spareTx returns its connection to the pool when it is rolled back.
type spareTx struct {
	pgx.Tx
	conn *pgxpool.Conn
}

func (t spareTx) Rollback(ctx context.Context) error {
	defer t.conn.Release()
	return t.Tx.Rollback(ctx)
}
