package postprocess_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// ownServer is for tests that count the whole server's transactions, or restart it.
func ownServer(t *testing.T) *localpg.Server {
	t.Parallel()
	settings := localpg.Disposable()
	settings["autovacuum"] = "off"
	server, err := localpg.Start(t.Context(), localpg.Options{Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	return server
}

func TestFollowerWritesNothingWhenIdleAndOutlivesOutages(t *testing.T) {
	w := newWorldIn(t, pgtest.NewOn(t, ownServer(t), ""), itemTables+placeTables, recorder(recordSQL), searchConsumer())
	w.Exec("INSERT INTO item VALUES (1, 'a', 1)")
	w.run()
	const nextTransaction = "SELECT pg_snapshot_xmax(pg_current_snapshot())"
	before := w.Value(nextTransaction)
	w.follow()
	time.Sleep(time.Second)
	w.want(nextTransaction, before)

	w.Exec("ALTER TABLE seen RENAME TO away; INSERT INTO item VALUES (2, 'b', 2); INSERT INTO place VALUES (3, 'c', 'st x')")
	w.Await("EXISTS (SELECT FROM difflog.consumer WHERE error LIKE '%does not exist%') AND EXISTS (SELECT FROM search WHERE code = 'c')")
	w.Exec("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()")
	w.Pool.Reset()
	w.Exec("ALTER TABLE away RENAME TO seen; INSERT INTO abbreviation VALUES ('st', 'saint')")
	w.Await("NOT EXISTS (SELECT FROM difflog.consumer WHERE error IS NOT NULL) AND EXISTS (SELECT FROM search WHERE plain = 'saint x')")
	w.wantSeen("insert (1,a,1)", "insert (2,b,2)")
}

// One row of catalog for each batch would show as a higher oid.
func TestBatchesLeaveNothingInTheCatalog(t *testing.T) {
	inPlace := spec.Consumer{Name: "fold", Table: "place", Derive: &spec.Derive{Columns: []spec.Rule{{Column: "folded", From: "name", Normalize: steps("lower")}}}}
	consumers := []spec.Consumer{{Name: "c", Table: "place", SQL: recordSQL}, searchConsumer(), inPlace}
	for i := range consumers {
		consumers[i].BatchSize = 1
	}
	w := newWorldIn(t, pgtest.NewOn(t, ownServer(t), ""), itemTables+placeTables, consumers...)
	oidsUsed := func(batches int) int {
		for i := range batches {
			w.Exec("UPDATE place SET name = $1 WHERE id = 1", fmt.Sprint("N", batches, i))
		}
		w.Pool.Reset() // each session makes its temp tables once
		// A session that starts before the last has ended gets temp schemas of its own, which later ones reuse.
		const nextOID = "SELECT lo_create(0)::bigint - (SELECT count(*) FROM pg_namespace WHERE nspname ~ '^pg_(toast_)?temp_')"
		before := w.Value(nextOID)
		w.run()
		used, _ := strconv.Atoi(w.Value(nextOID + " - " + before))
		return used
	}
	oidsUsed(1)
	if few, many := oidsUsed(2), oidsUsed(12); many > few {
		t.Errorf("2 batches used %d oids, and 12 used %d", few, many)
	}
}

func TestInPlaceDeriveLosesNoConcurrentWrite(t *testing.T) {
	w := newWorld(t, placeTables, spec.Consumer{Name: "c", Table: "place", Derive: &spec.Derive{Columns: []spec.Rule{{Column: "name", Normalize: steps("lower")}}}})
	writer, err := w.Pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := writer.Exec(t.Context(), "UPDATE place SET name = 'Newer' WHERE id = 2"); err != nil {
		t.Fatal(err)
	}
	w.follow()
	w.Await("EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid')")
	if err := writer.Commit(t.Context()); err != nil {
		t.Fatal(err)
	}
	w.Await("(SELECT name = lower(name) FROM place WHERE id = 2)")
	w.want("SELECT name FROM place WHERE id = 2", "newer")
}
