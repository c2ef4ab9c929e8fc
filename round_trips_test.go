package pgdifflog_test

import (
	"context"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// turnCounter counts how often the client speaks after it has heard from the server.
type turnCounter struct {
	net.Conn
	hasHeard atomic.Bool
	turns    *atomic.Int64
}

func (c *turnCounter) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	if n > 0 {
		c.hasHeard.Store(true)
	}
	return n, err
}

func (c *turnCounter) Write(bytes []byte) (int, error) {
	if c.hasHeard.Swap(false) {
		c.turns.Add(1)
	}
	return c.Conn.Write(bytes)
}

func TestRoundTripsDoNotGrowWithRows(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	roundTrips := func(rows int) int64 {
		db.Exec(fmt.Sprintf(`DROP TABLE IF EXISTS t; CREATE TABLE t (id int PRIMARY KEY, name text);
			INSERT INTO t SELECT id, 'a name of some length' FROM generate_series(1, %d) id; ANALYZE t`, rows))
		var file strings.Builder
		file.WriteString("id,name\n")
		for id := rows / 100; id < rows+rows/100; id++ {
			fmt.Fprintf(&file, "%d,a name of some length%s\n", id+1, map[int]string{0: "!"}[id%100])
		}
		var turns atomic.Int64
		config := db.Pool.Config()
		dial := config.ConnConfig.DialFunc
		config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			return &turnCounter{Conn: conn, turns: &turns}, err
		}
		pool, err := pgxpool.NewWithConfig(t.Context(), config)
		pgtest.Must(t, err)
		defer pool.Close()
		load := spec.Load{Table: "t", Mode: spec.Mirror, From: spec.From{Reader: strings.NewReader(file.String())}}
		result, err := pgdifflog.Sync(t.Context(), pool, load, spec.Options{Workers: 1})
		pgtest.Must(t, err)
		if got, want := result.Tables[0], int64(rows/100); got.Inserted != want || got.Deleted != want || got.Updated != want-want/100 {
			t.Fatalf("the sync gave %+v", got)
		}
		return turns.Load()
	}
	// The large file has eight more batches. Timing adds a turn here and there: a ping, or the start of a COPY.
	const slack = 5
	if few, many := roundTrips(20_000), roundTrips(100_000); few < slack || many > few+slack {
		t.Errorf("%d round trips for 20,000 rows, and %d for 100,000", few, many)
	}
}
