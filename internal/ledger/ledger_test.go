package ledger_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const makeSilent = `UPDATE difflog.run SET alive_at = now() - interval '1 minute'`

func install(t *testing.T, db *pgtest.DB) *pgtest.DB {
	t.Parallel()
	pgtest.Must(t, pg.InTx(t.Context(), db.Pool, func(tx pgx.Tx) error {
		_, err := triggers.Install(t.Context(), tx)
		return err
	}))
	db.Exec(`CREATE TABLE item (id int); SELECT difflog.track('item')`)
	return db
}

func want(t *testing.T, db *pgtest.DB, query string, rows ...string) {
	t.Helper()
	if got := db.Rows(query); !slices.Equal(got, rows) {
		t.Fatalf("%s: got %q, want %q", query, got, rows)
	}
}

// record inserts a row as a run, and ends its transaction with last.
func record(t *testing.T, db *pgtest.DB, entry ledger.Entry, source string, last func() error) (spec.Result, error) {
	return ledger.Record(t.Context(), db.Pool, entry, func(ctx context.Context, run *ledger.Run) (spec.Result, error) {
		result := spec.Result{Tables: []spec.TableResult{{Table: "public.item", Source: source, Checksum: "abc", Inserted: 1}}}
		return result, pg.InTx(ctx, db.Pool, func(tx pgx.Tx) error {
			if err := run.Attach(ctx, tx); err != nil {
				return err
			}
			if _, err := tx.Exec(ctx, `INSERT INTO item VALUES (1)`); err != nil {
				return err
			}
			return errors.Join(run.Succeed(ctx, tx, result), last())
		})
	})
}

func succeed() error { return nil }

func TestEveryOutcomeIsRecordedAndChangesPointToTheirRun(t *testing.T) {
	db := install(t, pgtest.New(t))
	for _, outcome := range []error{nil, spec.Refusef("max_delete", "too many"), errors.New("postgres://ann:hunter2@db/x is down")} {
		if _, err := record(t, db, ledger.Entry{Kind: ledger.Sync}, "a.csv", func() error { return outcome }); !errors.Is(err, outcome) {
			t.Fatalf("got %v, want %v", err, outcome)
		}
	}
	db.Exec(`INSERT INTO item VALUES (2)`)
	want(t, db, `SELECT status, guard, error LIKE '%hunter2%', tables -> 0 ->> 'checksum' FROM difflog.run ORDER BY id`,
		"applied|NULL|NULL|abc", "refused|max_delete|f|abc", "failed|NULL|f|abc")
	for range 2 {
		want(t, db, `SELECT run FROM difflog.changes(NULL::item)`, "1", "NULL")
		db.Exec(`SELECT difflog.seal()`)
	}
}

func TestARoleIsRecordedOnlyOnceItIsAdmitted(t *testing.T) {
	db := install(t, pgtest.New(t))
	loader := db.Role("ledger_loader")
	db.Exec(`GRANT INSERT ON item TO ledger_loader`)
	result, err := record(t, loader, ledger.Entry{Kind: ledger.Sync}, "a.csv", succeed)
	if pgtest.Must(t, err); result.Run != nil || result.Status != spec.Applied {
		t.Fatalf("got %+v, want an applied run with no number", result)
	}
	db.Exec(`GRANT USAGE ON SCHEMA difflog TO ledger_loader; GRANT SELECT, INSERT, UPDATE ON difflog.run TO ledger_loader;
		GRANT INSERT ON difflog.attribution TO ledger_loader`)
	_, err = record(t, loader, ledger.Entry{Kind: ledger.Sync}, "a.csv", succeed)
	pgtest.Must(t, err)
	want(t, db, `SELECT role, run FROM difflog.changes(NULL::item)`, "ledger_loader|NULL", "ledger_loader|1")
}

func TestAJobTakesTurnsAndAScheduledTimeRunsOnce(t *testing.T) {
	db := install(t, pgtest.New(t))
	entry := ledger.Entry{Kind: ledger.Job, Job: "weekly", ScheduledFor: time.Date(2026, 1, 5, 3, 0, 0, 0, time.UTC)}
	waits, second := make(chan struct{}), make(chan error)
	_, err := record(t, db, entry, "a.csv", func() error {
		go func() {
			_, err := record(t, db, ledger.Entry{Kind: ledger.Job, Job: "weekly", Waiting: func() { close(waits) }}, "b.csv", succeed)
			second <- err
		}()
		<-waits
		return nil
	})
	pgtest.Must(t, errors.Join(err, <-second))
	want(t, db, `SELECT b.started_at > a.finished_at FROM difflog.run a, difflog.run b WHERE a.id < b.id`, "t")
	if _, err := record(t, db, entry, "a.csv", succeed); !errors.Is(err, ledger.ErrAlreadyRan) {
		t.Fatalf("got %v, want ErrAlreadyRan", err)
	}
}

func TestSweepEndsOnlyRunsThatAreSilentOutsideATransaction(t *testing.T) {
	db := install(t, pgtest.New(t))
	db.Exec(`INSERT INTO difflog.run (kind, in_chunks) VALUES ('sync', false), ('sync', true);` + makeSilent)
	_, err := ledger.Record(t.Context(), db.Pool, ledger.Entry{Kind: ledger.Sync}, func(ctx context.Context, run *ledger.Run) (spec.Result, error) {
		attach := func(then func()) error {
			return pg.InTx(ctx, db.Pool, func(tx pgx.Tx) error {
				defer then()
				return run.Attach(ctx, tx)
			})
		}
		sweep := func() {
			db.Exec(makeSilent)
			pgtest.Must(t, ledger.Sweep(ctx, db.Pool))
		}
		pgtest.Must(t, attach(sweep))
		want(t, db, `SELECT status, interrupted FROM difflog.run ORDER BY id`, "failed|t", "partial|t", "running|f")
		for db.Value(`SELECT status FROM difflog.run WHERE id = 3`) == "running" { // a heartbeat may come between
			sweep()
		}
		return spec.Result{}, attach(func() {})
	})
	if err == nil || !strings.Contains(err.Error(), "given up for dead") {
		t.Fatalf("got %v, want a swept run to be kept from writing", err)
	}
	if outage := (interface{ Passing() bool })(nil); !errors.As(err, &outage) || !outage.Passing() {
		t.Fatalf("a schedule would not try again after: %v", err)
	}
}

func TestNamesAndErrorsThatTheEncodingLacksAreKept(t *testing.T) {
	db := install(t, pgtest.NewEncoded(t, "LATIN1"))
	const name, message = "отчёт.csv", "bad \x00 \xff я"
	entry := ledger.Entry{Kind: ledger.Job, Job: "inbox"}
	_, err := record(t, db, entry, name, succeed)
	pgtest.Must(t, err)
	_, _ = record(t, db, entry, "other.csv", func() error { return errors.New(message) })
	pgtest.Must(t, pg.ReadOnly(t.Context(), db.Pool, func(tx pgx.Tx) error {
		files, err := ledger.Loaded(t.Context(), tx, "inbox")
		if pgtest.Must(t, err); !slices.Equal(files, []ledger.File{{Run: 1, Table: "public.item", Source: name, Checksum: "abc"}}) {
			t.Errorf("got %+v", files)
		}
		failed, err := ledger.Get(t.Context(), tx, 2)
		if failed.Error != message {
			t.Errorf("got error %q, want %q", failed.Error, message)
		}
		return err
	}))
}

func TestAnErrorKeepsNoValueOfATableWithExcludedColumns(t *testing.T) {
	db := install(t, pgtest.New(t))
	badLine := &spec.LineError{Place: spec.Place{File: "a.csv", Line: 2}, Field: "password", Reason: `"hunter2" is too long`}
	_, badValue := db.Try(`SELECT 'hunter2'::int`)
	for _, setup := range []string{`SELECT`, `ALTER TABLE item ADD pin text; SELECT difflog.track('item', '{pin}')`} {
		db.Exec(setup)
		for _, cause := range []error{badLine, badValue} {
			result, _ := record(t, db, ledger.Entry{Kind: ledger.Sync}, "a.csv", func() error { return cause })
			if !strings.Contains(result.Error, "hunter2") {
				t.Fatalf("the caller got %q, want the whole reason", result.Error)
			}
		}
	}
	want(t, db, `SELECT error LIKE '%hunter2%', error LIKE 'a.csv:2: field "password": %' FROM difflog.run ORDER BY id`, "t|t", "t|f", "f|t", "f|f")
}
