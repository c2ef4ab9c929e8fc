package postprocess_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestOneBadRowAmongManyIsOneDeadLetter(t *testing.T) {
	w := newWorld(t, itemTables, recorder(pickySQL))
	w.Exec("INSERT INTO item SELECT g, 'a', g - 54321 FROM generate_series(1, 100000) g")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 99999, DeadLetters: 1})
	w.want("SELECT count(*), count(DISTINCT new) FROM seen", "99999|99999")
	if letters := w.letters(); len(letters) != 1 || letters[0].Key != "id=54321" || letters[0].Error != "division by zero" {
		t.Fatalf("got %+v", letters)
	}
	wantCounts(t, w.run(retry), postprocess.Counts{DeadLetters: 1})
	w.options.Consumers[0].SQL = recordSQL
	wantCounts(t, w.run(retry), postprocess.Counts{Retried: 1})
	w.want("SELECT count(*), count(DISTINCT new), (SELECT count(*) FROM difflog.dead_letter) FROM seen", "100000|100000|0")
}

func TestARunOfBadRowsDoesNotCondemnTheHandler(t *testing.T) {
	w := newWorld(t, itemTables, recorder(pickySQL))
	w.Exec("INSERT INTO item SELECT g, 'a', g / 31 FROM generate_series(1, 40) g")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 10, DeadLetters: 30})
	wantCounts(t, w.run(func(o *postprocess.Options) { o.Discard = true }), postprocess.Counts{Discarded: 30})
}

func TestBrokenHandlerStopsAndLosesNothing(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL))
	w.Exec("INSERT INTO item VALUES (0, 'a', 1)")
	for sql, want := range map[string]string{
		"INSERT INTO sean SELECT 1 FROM changes": `"sean" does not exist`,
		"SELECT 1 / 0 FROM changes":              "division by zero",
		recordSQL + "; COMMIT":                   "transaction commands",
	} {
		w.options.Consumers[0].SQL = sql
		w.stops(want)
	}
	w.Exec("INSERT INTO item SELECT g, 'a', 1 FROM generate_series(1, 999) g")
	w.options.Consumers[0].SQL = "SELECT (rn).name::int FROM changes"
	w.stops("looks broken")
	w.options.Consumers[0].SQL = recordSQL + "; SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(1)"
	w.stops("terminating connection")

	w.options.Consumers[0].SQL = recordSQL
	w.run()
	w.wantSame("SELECT item::text FROM item", "SELECT new FROM seen")
	if status := w.status(); status.Error != "" || status.StoppedAt != nil {
		t.Errorf("it is still reported: %+v", status)
	}
}

func TestIsolateOverridesTheJudgement(t *testing.T) {
	w := newWorld(t, itemTables, recorder(pickySQL))
	w.Exec("INSERT INTO item VALUES (1, 'a', 0), (2, 'b', 0)")
	w.stops("--isolate")
	wantCounts(t, w.run(func(o *postprocess.Options) { o.Isolate = true }), postprocess.Counts{DeadLetters: 2})
}

func TestHandlerWithTempTableAndDeferredConstraint(t *testing.T) {
	w := newWorld(t, itemTables+`CREATE TABLE parent (id int PRIMARY KEY);
		CREATE TABLE child (id int REFERENCES parent DEFERRABLE INITIALLY DEFERRED)`,
		recorder(`CREATE TEMP TABLE work ON COMMIT DROP AS SELECT (rn).* FROM changes;
			INSERT INTO child SELECT id FROM work; INSERT INTO parent SELECT id FROM work WHERE size > 0`))
	w.Exec("INSERT INTO item SELECT g, 'a', g % 5 FROM generate_series(1, 8) g")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 7, DeadLetters: 1})
	w.want("SELECT count(*) FROM child", "7")
}

func TestALaterChangeSettlesItsRowsDeadLetter(t *testing.T) {
	w := newWorld(t, itemTables, recorder(pickySQL))
	w.Exec("INSERT INTO item VALUES (1, 'a', 0), (2, 'b', 0), (3, 'c', 3), (4, 'd', 0)")
	w.run()
	w.wantSeen("insert (3,c,3)")
	w.Exec("UPDATE item SET size = 1 WHERE id = 1; DELETE FROM item WHERE id = 2; UPDATE item SET name = 'e' WHERE id = 4")
	w.run()
	w.wantSeen("insert (1,a,1)")
	w.Exec("ALTER TABLE item RENAME name TO label")
	w.options.Consumers[0].SQL = recordSQL
	w.run(retry)
	w.wantSeen("insert (4,e,0)")
}

func TestRetryNeverReplaysOverANewerChange(t *testing.T) {
	consumer := recorder(pickySQL)
	consumer.EveryChange = true
	w := newWorld(t, itemTables, consumer)
	w.Exec("INSERT INTO item VALUES (1, 'a', 0), (2, 'b', 0), (3, 'c', 3); UPDATE item SET size = 1 WHERE id = 1; UPDATE item SET size = 0 WHERE id = 3")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 2, DeadLetters: 3})
	w.Exec("UPDATE item SET size = 2 WHERE id = 2")
	w.run()
	w.wantSeen("insert (3,c,3)", "update (1,a,0) (1,a,1)", "update (2,b,0) (2,b,2)")
	w.options.Consumers[0].SQL = recordSQL
	wantCounts(t, w.run(retry), postprocess.Counts{Retried: 1, Superseded: 2})
	w.wantSeen("update (3,c,3) (3,c,0)")
}

func TestGoHandler(t *testing.T) {
	w := newWorld(t, itemTables, spec.Consumer{Name: "c", Table: "item"})
	var fault func(pgx.Tx) error
	w.options.Handlers = map[string]postprocess.Handler{"c": func(ctx context.Context, tx pgx.Tx, changes []postprocess.Change) error {
		for _, change := range changes {
			if _, err := tx.Exec(ctx, "INSERT INTO seen (op, old, new) VALUES ($1, $2, $3)", string(change.Op), change.Actor, string(change.New)); err != nil {
				return err
			}
			if strings.Contains(string(change.New), "bad") {
				return fault(tx)
			}
		}
		return nil
	}}
	w.Exec("SET LOCAL difflog.actor = 'api'; INSERT INTO item VALUES (1, 'a', 1), (2, 'bad', 2)")

	fault = func(pgx.Tx) error { return errors.New("the service is down") }
	w.stops("the service is down")
	fault = func(pgx.Tx) error { panic("oops") }
	w.stops("panic: oops")
	fault = func(tx pgx.Tx) error { return tx.Commit(t.Context()) }
	w.stops("ends with its batch")
	w.wantSeen()

	fault = func(pgx.Tx) error { return postprocess.Refuse(errors.New("no")) }
	wantCounts(t, w.run(), postprocess.Counts{Changes: 1, DeadLetters: 1})
	w.wantSeen(`insert api {"id":1,"name":"a","size":1}`)
}

func TestALoneChangeOfKeyIsNettedAndSettlesItsLetter(t *testing.T) {
	w := newWorld(t, itemTables+"INSERT INTO item VALUES (1, 'a', 1)", recorder(pickySQL))
	w.Exec("UPDATE item SET size = 0")
	wantCounts(t, w.run(), postprocess.Counts{DeadLetters: 1})
	w.Exec("UPDATE item SET id = 2, size = 2")
	wantCounts(t, w.run(retry), postprocess.Counts{Changes: 2})
	w.wantSeen("delete (1,a,1)", "insert (2,a,2)")
}

// The server holds a lost batch's locks until it notices the loss, which is after the client has.
func TestAStopIsRecordedWhileTheLostBatchLingers(t *testing.T) {
	w := newWorld(t, itemTables, spec.Consumer{Name: "c", Table: "item"})
	w.Exec("INSERT INTO item VALUES (1, 'a', 1)")
	w.options.Handlers = map[string]postprocess.Handler{"c": func(ctx context.Context, tx pgx.Tx, _ []postprocess.Change) error {
		if _, err := tx.Exec(ctx, "SELECT FROM difflog.consumer FOR NO KEY UPDATE"); err != nil {
			return err
		}
		conn := tx.Conn().PgConn()
		const linger = "DO $$ BEGIN PERFORM pg_sleep(0.3); EXCEPTION WHEN query_canceled THEN PERFORM pg_sleep(0.3); END $$"
		conn.Frontend().SendQuery(&pgproto3.Query{String: linger})
		return errors.Join(errors.New("hung up"), conn.Frontend().Flush(), conn.Conn().Close())
	}}
	w.stops("hung up")
}
