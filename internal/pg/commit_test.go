package pg_test

import (
	"bytes"
	"context"
	"net"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// cutConn breaks at the first COMMIT, before or after the server has it.
type cutConn struct {
	net.Conn
	delivers bool
	hasCut   *atomic.Bool
}

func (c cutConn) Write(message []byte) (int, error) {
	if !bytes.Contains(message, []byte("commit\x00")) || c.hasCut.Swap(true) {
		return c.Conn.Write(message)
	}
	if c.delivers {
		if _, err := c.Conn.Write(message); err != nil {
			return 0, err
		}
		_, _ = c.Read(make([]byte, 1)) // the answer that the client never gets
	}
	return len(message), c.Close()
}

func TestACutCommitReportsWhatHappened(t *testing.T) {
	for _, delivers := range []bool{true, false} {
		db := pgtest.New(t)
		db.Exec("CREATE TABLE t (id int)")
		config := db.Pool.Config()
		var hasCut atomic.Bool
		dial := config.ConnConfig.DialFunc
		config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			return cutConn{Conn: conn, delivers: delivers, hasCut: &hasCut}, err
		}
		pool, err := pgxpool.NewWithConfig(t.Context(), config)
		if err != nil {
			t.Fatal(err)
		}
		err = pg.InTx(t.Context(), pool, func(tx pgx.Tx) error {
			_, err := tx.Exec(t.Context(), "INSERT INTO t VALUES (1)")
			return err
		})
		pool.Close()
		if isThere := db.Value("SELECT count(*) FROM t") == "1"; !hasCut.Load() || isThere != delivers || (err == nil) != delivers {
			t.Errorf("with the COMMIT delivered %t: cut %t, row there %t, error %v", delivers, hasCut.Load(), isThere, err)
		}
	}
}
