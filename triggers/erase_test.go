package triggers_test

import (
	"context"
	"errors"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

const addConsumer = `INSERT INTO difflog.consumer (name, table_id, kind, origin, position, definition) VALUES ('crm', 1, 'sql', 'crm', 0, '')`

func (f fixture) forget(what spec.Forget) (result spec.Forgotten, err error) {
	f.Exec(`SELECT difflog.seal()`)
	err = f.inTx(func(ctx context.Context, tx pgx.Tx) error {
		result, err = triggers.Forget(ctx, tx, what)
		return err
	})
	return result, err
}

func (f fixture) wantForgotten(what spec.Forget, want spec.Forgotten) {
	f.t.Helper()
	got, err := f.forget(what)
	f.must(err)
	if want.Table = "public." + what.Table; got != want {
		f.t.Fatalf("got %+v, want %+v", got, want)
	}
}

func TestForgetErasesEveryVersionOfARow(t *testing.T) {
	f := installed(t, `CREATE TABLE client (id int PRIMARY KEY, mail text, phone text); SELECT difflog.track('client')`)
	start := f.now()
	f.Exec(`INSERT INTO client VALUES (1, 'private-old', 'private-1'), (2, 'bob', 'public')`)
	f.Exec(`ALTER TABLE client RENAME mail TO email; UPDATE client SET email = 'private-new' WHERE id = 1; UPDATE client SET id = 7 WHERE id = 1;
		UPDATE client SET email = 'private-last', phone = 'private-2' WHERE id = 7; DELETE FROM client WHERE id = 7`)
	f.Exec(`SELECT difflog.seal();` + addConsumer + `;
		INSERT INTO difflog.dead_letter (consumer_id, table_id, changeset, ordinal, shape, rn, at, error, attempts)
		SELECT 1, 1, changeset, n, shape, rn, at, 'cannot take ' || (rn -> 'mail'), 1 FROM difflog."client$log" WHERE ro IS NULL;
		UPDATE difflog.consumer SET error = 'bad phone private-2';
		INSERT INTO difflog.run (kind, status, tables, error) VALUES
			('sync', 'failed', '[{"table": "public.client"}]', 'a.csv:5: "private-1" is too long'), ('sync', 'failed', '[]', 'no such file');
		ANALYZE difflog."images$1", difflog.run`)

	ann := spec.Forget{Table: "client", Key: key("email", "private-new")}
	if _, err := f.forget(ann); !errors.As(err, new(*spec.RefusedError)) {
		t.Fatalf("got %v, want a refusal while a consumer has not read the delete", err)
	}
	f.Exec(`UPDATE difflog.consumer SET position = difflog.seal()`)
	f.wantForgotten(ann, spec.Forgotten{Changes: 5, DeadLetters: 1, Errors: 2})

	f.wantNowhere("private")
	f.want(`SELECT op, erased, (rn).email FROM difflog.changes(NULL::client)`,
		"insert|t|NULL", "insert|f|bob", "update|t|NULL", "update|t|NULL", "update|t|NULL", "delete|t|NULL")
	f.want(`SELECT error FROM difflog.run UNION ALL SELECT error FROM difflog.dead_letter ORDER BY 1`, "cannot take bob", "erased by forget", "no such file")
	f.want(`SELECT role, table_name, key_columns, columns, changes FROM difflog.erasure`, "log_owner|public.client|{email}|NULL|5")
	f.wantError(`SELECT difflog.as_of(NULL::client, `+start+`)`, "forget has erased")
	f.want(`SELECT email FROM difflog.as_of(NULL::client, now())`, "bob")
}

func TestForgetErasesOnlyTheNamedColumns(t *testing.T) {
	f := installed(t, `CREATE TABLE client (id int PRIMARY KEY, tel text, pin text); SELECT difflog.track('client');
		INSERT INTO client VALUES (1, 'private', 'hunter'), (2, 'public', 'hunter');
		ALTER TABLE client RENAME tel TO phone; ALTER TABLE client DROP pin; UPDATE client SET phone = NULL WHERE id = 1`)
	f.wantForgotten(spec.Forget{Table: "client", Key: key("id", "1"), Columns: []string{"phone"}}, spec.Forgotten{Changes: 2, LiveRows: 1})
	f.wantNowhere("private")
	f.want(`SELECT op, rn, changed FROM difflog.changes(NULL::client)`, "insert|(1,)|{id}", "insert|(2,public)|{id,phone}", "update|(1,)|{phone}")
	if history := f.read(spec.LogQuery{Table: "client", Key: key("id", "1")}); len(history) != 2 {
		t.Fatalf("the history of row 1 has %d changes, want 2", len(history))
	}
	f.wantForgotten(spec.Forget{Table: "client", Columns: []string{"pin"}}, spec.Forgotten{Changes: 2})
	f.wantNowhere("hunter")
}

func TestForgetFollowsARowThatHasNoKey(t *testing.T) {
	f := installed(t, `CREATE TABLE note (a text, b text); SELECT difflog.track('note'); INSERT INTO note VALUES ('private-1', 'x'), ('public', 'x');
		UPDATE note SET a = 'private-2' WHERE a = 'private-1'; UPDATE note SET b = 'private-3' WHERE a = 'private-2'; TRUNCATE note`)
	f.wantForgotten(spec.Forget{Table: "note", Key: key("b", "private-3")}, spec.Forgotten{Changes: 4})
	f.wantNowhere("private")
}

func (f fixture) wantExpired(want int64) {
	f.t.Helper()
	removed, err := triggers.Expire(context.Background(), f.Pool)
	if f.must(err); removed != want {
		f.t.Fatalf("retention removed %d changes, want %d", removed, want)
	}
}

func TestRetentionRemovesOnlyWhatIsOldAndRead(t *testing.T) {
	f := installed(t, trackedItem)
	start := f.now()
	f.Exec(`INSERT INTO item SELECT generate_series(1, 25000)`)
	f.Exec(`UPDATE item SET name = 'second' WHERE id = 1`)
	middle := f.now()
	f.Exec(`UPDATE item SET name = 'third' WHERE id = 1`)
	f.wantExpired(0)
	f.Exec(`SELECT difflog.track('item', keep => '1 hour')`)
	f.wantExpired(0)

	f.Exec(`SELECT difflog.track('item', keep => '1 microsecond');` + addConsumer)
	f.wantExpired(0)
	f.Exec(`UPDATE difflog.consumer SET position = 2`)
	writer := f.begin(`BEGIN; UPDATE item SET name = 'open' WHERE id IN (2, 3)`)
	f.wantExpired(25001)
	writer(`COMMIT`)
	f.want(`SELECT (rn).name FROM difflog.changes(NULL::item)`, "third", "open", "open")
	f.want(`SELECT count(*) FROM difflog."images$1"`, "3")
	f.wantError(`SELECT difflog.as_of(NULL::item, `+start+`)`, "retention")
	f.want(`SELECT name FROM difflog.as_of(NULL::item, `+middle+`) WHERE name IS NOT NULL`, "second")

	f.wantError(`SELECT difflog.untrack('item')`, "has consumers")
	f.Exec(`DELETE FROM difflog.consumer; DROP TABLE item`)
	f.wantExpired(3)
	f.want(`SELECT count(*) FROM difflog.changeset`, "0")
}

func TestForgetKeepsADeadLetterThatLosesNoValue(t *testing.T) {
	f := installed(t, `CREATE TABLE client (id int PRIMARY KEY, pin text); SELECT difflog.track('client'); INSERT INTO client VALUES (1, 'hunter');
		SELECT difflog.track('client', '{pin}'); INSERT INTO client VALUES (2, 'hunter')`)
	f.Exec(`SELECT difflog.seal();` + addConsumer + `; UPDATE difflog.consumer SET position = difflog.seal();
		INSERT INTO difflog.dead_letter (consumer_id, table_id, changeset, ordinal, shape, rn, at, error, attempts)
		SELECT 1, 1, changeset, n, shape, rn, at, 'cannot take hunter', 1 FROM difflog."client$log"`)
	f.wantForgotten(spec.Forget{Table: "client", Columns: []string{"pin"}}, spec.Forgotten{Changes: 1, DeadLetters: 2})
	f.wantNowhere("hunter")
	f.want(`SELECT rn -> 'id', superseded FROM difflog.dead_letter ORDER BY 1`, "1|t", "2|f")
}

func TestForgetReachesTheLogOfATableThatWasSwappedForACopy(t *testing.T) {
	f := installed(t, `CREATE TABLE client (id int PRIMARY KEY, mail text); CREATE TABLE other (LIKE client); SELECT difflog.track('client'), difflog.track('other');
		INSERT INTO client VALUES (1, 'private'); INSERT INTO other VALUES (1, 'public'); DROP TABLE other;
		CREATE TABLE copy AS TABLE client; DROP TABLE client; ALTER TABLE copy RENAME TO client; SELECT difflog.track('client'); DELETE FROM client`)
	f.wantForgotten(spec.Forget{Table: "client", Key: key("id", "1")}, spec.Forgotten{Changes: 2})
	f.wantNowhere("private")
	f.want(`SELECT rn -> 'mail' FROM difflog."other$log"`, "public")
}

func TestTwoForgetsAtOnceBothErase(t *testing.T) {
	f := installed(t, `CREATE TABLE client (id int PRIMARY KEY, mail text, phone text); SELECT difflog.track('client');
		INSERT INTO client VALUES (1, 'private-1', 'private-2'); DELETE FROM client`)
	f.Exec(`SELECT difflog.seal()`)
	second := make(chan error, 1)
	f.must(f.inTx(func(ctx context.Context, tx pgx.Tx) error {
		if _, err := triggers.Forget(ctx, tx, spec.Forget{Table: "client", Columns: []string{"mail"}}); err != nil {
			return err
		}
		go func() {
			second <- f.inTx(func(ctx context.Context, tx pgx.Tx) error {
				_, err := triggers.Forget(ctx, tx, spec.Forget{Table: "client", Columns: []string{"phone"}})
				return err
			})
		}()
		f.Await(`EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock')`)
		return nil
	}))
	f.must(<-second)
	f.wantNowhere("private")
}

// It takes about a second. To compare each row with every other would take minutes.
func TestForgettingManyRowsIsNotQuadratic(t *testing.T) {
	f := installed(t, `CREATE TABLE client (id int PRIMARY KEY, shop int); SELECT difflog.track('client');
		INSERT INTO client SELECT generate_series(1, 40000), 7`)
	f.Exec(`SELECT difflog.seal()`)
	f.Exec(`BEGIN; SET LOCAL work_mem = '64kB'; SET LOCAL statement_timeout = '60s'; SELECT difflog.forget(1, 'shop=>7', NULL); COMMIT`)
	f.want(`SELECT count(*), EXISTS (TABLE difflog.key_directory) FROM difflog."client$log" WHERE erased`, "40000|f")
}
