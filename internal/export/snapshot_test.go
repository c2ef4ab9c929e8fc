package export_test

import (
	"context"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/export"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestTheTotalIsConstantWhileMoneyMoves(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts)
	var transfers atomic.Int64
	var isOver atomic.Bool
	var writers errgroup.Group
	for seed := range 2 {
		writers.Go(func() error {
			for random := rand.New(rand.NewPCG(uint64(seed), 0)); !isOver.Load(); transfers.Add(1) {
				from, to := 1+seed+2*random.IntN(7000), 15001+seed+2*random.IntN(7000) // the writers share no row
				if _, err := db.Try("UPDATE account SET balance = balance + CASE id WHEN $1 THEN -7 ELSE 7 END WHERE id IN ($1, $2)", from, to); err != nil {
					return err
				}
			}
			return nil
		})
	}
	defer func() {
		if isOver.Store(true); writers.Wait() != nil {
			t.Error(writers.Wait())
		}
	}()
	for round := 0; round < 6 || transfers.Load() < 500 && round < 200; round++ {
		out := run(t, db, spec.Export{Table: "account", Columns: []string{"balance"}, SplitBy: []string{"", "id"}[round%2], Path: "a.parquet"})
		total := 0
		for _, row := range parquetRows(t, out.path) {
			total += int(row[0].Int32())
		}
		if total != 30000*100 || out.Rows != 30000 || out.Workers != 4 {
			t.Fatalf("the total is %d in %+v", total, out)
		}
	}
}

func begin(t *testing.T, db *pgtest.DB, statements string) pgx.Tx {
	t.Helper()
	tx, err := db.Pool.Begin(t.Context())
	if err == nil {
		t.Cleanup(func() { tx.Rollback(context.Background()) })
		_, err = tx.Exec(t.Context(), statements)
	}
	if err != nil {
		t.Fatal(err)
	}
	return tx
}

// awaitSessions returns once that many sessions of the database pass a condition on pg_stat_activity.
func awaitSessions(t *testing.T, db *pgtest.DB, count, condition string) {
	t.Helper()
	db.Await("count(*) = " + count + " FROM pg_stat_activity WHERE datname = current_database() AND " + condition)
}

func inBackground(t *testing.T, db *pgtest.DB, what spec.Export) <-chan outcome {
	done := make(chan outcome, 1)
	go func() { done <- try(t, db, what) }()
	return done
}

// A snapshot from before a TRUNCATE sees neither the old rows nor the new.
func TestAReloadThatCommitsDuringTheStartDoesNotLookEmpty(t *testing.T) {
	db := pgtest.New(t)
	db.Exec("CREATE TABLE rate AS SELECT 1 AS n")
	for _, reloading := range []string{"TRUNCATE rate; INSERT INTO rate VALUES (2)", "DROP TABLE rate; CREATE TABLE rate AS SELECT 3 AS n"} {
		reload := begin(t, db, reloading)
		done := inBackground(t, db, spec.Export{Query: "TABLE rate", Path: "a.csv"})
		awaitSessions(t, db, "1", "wait_event_type = 'Lock'")
		if err := reload.Commit(t.Context()); err != nil {
			t.Fatal(err)
		}
		out := <-done
		if out.err != nil {
			t.Fatal(out.err)
		}
		wantSameRows(t, db, out, "TABLE rate")
	}
}

func TestAPartitionAttachedMeanwhileIsLeftOutWhole(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts + `; CREATE TABLE later AS SELECT -id AS id, balance, note FROM account;
		ALTER TABLE later ALTER id SET NOT NULL, ALTER balance SET NOT NULL;
		CREATE TABLE parted (LIKE account) PARTITION BY RANGE (id);
		ALTER TABLE parted ATTACH PARTITION account FOR VALUES FROM (0) TO (MAXVALUE)`)
	var once sync.Once
	var err error
	attach := func(p spec.Progress) {
		if p.Done > 0 {
			once.Do(func() { _, err = db.Try("ALTER TABLE parted ATTACH PARTITION later FOR VALUES FROM (MINVALUE) TO (0)") })
		}
	}
	result, exportErr := export.Run(t.Context(), db.Pool, spec.Export{Table: "parted", Writer: io.Discard}, spec.Options{Workers: 2, Progress: attach})
	if err != nil || exportErr != nil || result.Rows != 30000 {
		t.Errorf("got %+v, %v, %v", result, exportErr, err)
	}
}

func TestExtraWorkersGiveWayToAQueuedAlter(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(sales)
	gate := begin(t, db, "LOCK shop")
	done := inBackground(t, db, spec.Export{Query: "SELECT sale.id FROM sale JOIN shop USING (id)", SplitBy: "id", Path: "a.csv"})
	awaitSessions(t, db, "1", "wait_event_type = 'Lock'")
	var alter errgroup.Group
	alter.Go(func() error { _, err := db.Try("ALTER TABLE sale ADD more int"); return err })
	awaitSessions(t, db, "2", "wait_event_type = 'Lock'")
	gate.Rollback(t.Context())
	out := <-done
	if err := alter.Wait(); err != nil || out.err != nil || out.Workers != 1 {
		t.Fatalf("got %+v, and the ALTER %v", out, err)
	}
	wantSameRows(t, db, out, "SELECT id FROM report")
}

func TestAPoolOfOneIsEnough(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts)
	config := db.Pool.Config()
	config.MaxConns = 1
	pool, err := pgxpool.NewWithConfig(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	narrow := *db
	narrow.Pool = pool
	wantSameRows(t, &narrow, run(t, &narrow, spec.Export{Table: "account", Path: "{part}.csv"}), "TABLE account")
}
