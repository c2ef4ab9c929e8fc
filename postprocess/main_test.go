package postprocess_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	itemTables = `
		CREATE TABLE item (id int PRIMARY KEY DEFERRABLE, name text, size int);
		CREATE TABLE seen (n serial, op text, old text, new text, batch xid8 DEFAULT pg_current_xact_id());`
	recordSQL = `INSERT INTO seen (op, old, new) SELECT op, ro::text, rn::text FROM changes`
	// pickySQL refuses a row of size 0.
	pickySQL = recordSQL + ` WHERE 1 / coalesce((rn).size, 1) IS NOT NULL`
)

// world is a database with consumers.
type world struct {
	*pgtest.DB
	t       *testing.T
	options postprocess.Options
}

func newWorld(t *testing.T, setup string, consumers ...spec.Consumer) *world {
	t.Helper()
	t.Parallel()
	return newWorldIn(t, pgtest.New(t), setup, consumers...)
}

func newWorldIn(t *testing.T, db *pgtest.DB, setup string, consumers ...spec.Consumer) *world {
	t.Helper()
	w := &world{DB: db, t: t}
	w.Exec(setup)
	w.inTx(func(tx pgx.Tx) error {
		_, err := triggers.Install(t.Context(), tx)
		return err
	})
	if err := w.install(false, consumers...); err != nil {
		t.Fatal(err)
	}
	return w
}

func recorder(sql string) spec.Consumer { return spec.Consumer{Name: "c", Table: "item", SQL: sql} }

func (w *world) inTx(work func(pgx.Tx) error) {
	w.t.Helper()
	if err := pg.InTx(w.t.Context(), w.Pool, work); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) install(prune bool, consumers ...spec.Consumer) error {
	w.options.Consumers = consumers
	return pg.InTx(w.t.Context(), w.Pool, func(tx pgx.Tx) error {
		_, err := postprocess.Install(w.t.Context(), tx, append([]spec.Consumer{}, consumers...), prune)
		return err
	})
}

func backfill(o *postprocess.Options) { o.Backfill = true }
func retry(o *postprocess.Options)    { o.Retry = true }

func (w *world) try(changes ...func(*postprocess.Options)) ([]postprocess.Result, error) {
	options := w.options
	for _, change := range changes {
		change(&options)
	}
	return postprocess.Run(w.t.Context(), w.Pool, options)
}

// run returns the first consumer's result.
func (w *world) run(changes ...func(*postprocess.Options)) postprocess.Result {
	w.t.Helper()
	results, err := w.try(changes...)
	if err != nil {
		w.t.Fatal(err)
	}
	return results[0]
}

// stops checks that a run fails, is reported, and makes no dead letter.
func (w *world) stops(want string) {
	w.t.Helper()
	_, err := w.try()
	pgtest.WantError(w.t, err, want)
	if status := w.status(); !strings.Contains(status.Error, want) || status.DeadLetters > 0 || status.Lag == 0 {
		w.t.Errorf("the status is %+v", status)
	}
}

// follow runs a follower until the test ends.
func (w *world) follow() {
	ctx := w.t.Context()
	done, options := make(chan struct{}), w.options
	go func() {
		defer close(done)
		if err := postprocess.Follow(ctx, w.Pool, options); err != nil && ctx.Err() == nil {
			w.t.Error(err)
		}
	}()
	w.t.Cleanup(func() { <-done })
}

func (w *world) status() (status postprocess.Status) {
	w.t.Helper()
	w.inTx(func(tx pgx.Tx) error {
		all, err := postprocess.Statuses(w.t.Context(), tx)
		if err == nil {
			status = all[0]
		}
		return err
	})
	return status
}

func (w *world) letters() (letters []postprocess.DeadLetter) {
	w.t.Helper()
	w.inTx(func(tx pgx.Tx) (err error) {
		letters, err = postprocess.DeadLetters(w.t.Context(), tx, nil, 0)
		return err
	})
	return letters
}

func (w *world) want(query string, want ...string) {
	w.t.Helper()
	if diff := cmp.Diff(want, w.Rows(query), cmpopts.EquateEmpty()); diff != "" {
		w.t.Fatalf("%s:\n%s", query, diff)
	}
}

// wantSeen checks what the handler has recorded since the last call, in order.
func (w *world) wantSeen(want ...string) {
	w.t.Helper()
	w.want("SELECT concat_ws(' ', op, old, new) FROM seen ORDER BY n", want...)
	w.Exec("DELETE FROM seen")
}

func (w *world) wantSame(a, b string) {
	w.t.Helper()
	w.want("((" + a + ") EXCEPT ALL (" + b + ")) UNION ALL ((" + b + ") EXCEPT ALL (" + a + ")) LIMIT 5")
}

func wantCounts(t *testing.T, got postprocess.Result, want postprocess.Counts) {
	t.Helper()
	if diff := cmp.Diff(want, got.Counts, cmpopts.IgnoreFields(want, "Batches")); diff != "" {
		t.Fatal(diff)
	}
}
