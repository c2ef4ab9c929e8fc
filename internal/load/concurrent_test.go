package load

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// hold runs a statement in a transaction that stays open.
func hold(t *testing.T, db *pgtest.DB, statement string) pgx.Tx {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), db.URL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(t.Context()) })
	tx, err := conn.Begin(t.Context())
	if err == nil {
		_, err = tx.Exec(t.Context(), statement)
	}
	if err != nil {
		t.Fatal(err)
	}
	return tx
}

// whenBlocked commits tx once another session waits for it.
func whenBlocked(t *testing.T, db *pgtest.DB, tx pgx.Tx, work func() error) {
	t.Helper()
	done := make(chan error, 1)
	go func() { done <- work() }()
	for db.Value("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") == "0" {
		select {
		case err := <-done:
			t.Fatalf("the load did not wait: %v", err)
		case <-time.After(5 * time.Millisecond):
		}
	}
	if err := tx.Commit(t.Context()); err != nil {
		t.Fatal(err)
	}
	if err := <-done; err != nil {
		t.Fatal(err)
	}
}

func TestARowWrittenMeanwhileEndsAsOneOfTheTwoWroteIt(t *testing.T) {
	for name, statement := range map[string]string{
		"update": "UPDATE t SET note = 'theirs' WHERE id = 2",
		"insert": "INSERT INTO t VALUES (4, 'theirs', 'theirs')",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := pgtest.New(t)
			db.Exec(threeRows + "ALTER TABLE t ADD note text")
			load := spec.Load{Table: "t", From: fromText(t, "id,name,note\n1,a,\n2,B,\n3,c,\n4,d,\n")}
			whenBlocked(t, db, hold(t, db, statement), func() error {
				_, err := runLoads(t.Context(), db, spec.Options{}, load)
				return err
			})
			sameRows(t, "t", []string{"1|a|NULL", "2|B|NULL", "3|c|NULL", "4|d|NULL"}, db.Rows("TABLE t"))
		})
	}
}

func TestOnlyChangedRowsAreWaitedFor(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(threeRows)
	hold(t, db, "UPDATE t SET name = 'theirs' WHERE id = 1")
	load := spec.Load{Table: "t", LockTimeout: 10 * time.Millisecond, From: fromText(t, "id,name\n1,a\n2,B\n3,c\n")}
	if _, err := runLoads(t.Context(), db, spec.Options{}, load); err != nil {
		t.Fatal(err)
	}
	load.From = fromText(t, "id,name\n1,A\n2,b\n3,c\n")
	_, err := runLoads(t.Context(), db, spec.Options{}, load)
	failsWith(t, err, "gave way to another session 5 times")
	sameRows(t, "t", []string{"1|a", "2|B", "3|c"}, db.Rows("TABLE t"))
}

func TestAChildAddedMeanwhileIsNotCascadedAway(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(threeRows + "CREATE TABLE child (id int REFERENCES t ON DELETE CASCADE)")
	load := spec.Load{Table: "t", Mode: spec.Mirror, From: fromText(t, "id\n1\n2\n")}
	whenBlocked(t, db, hold(t, db, "INSERT INTO child VALUES (3)"), func() error {
		_, err := runLoads(t.Context(), db, spec.Options{}, load)
		failsWith(t, err, "1 row of public.child")
		return nil
	})
	sameRows(t, "child", []string{"3"}, db.Rows("TABLE child"))
}

func TestImportsAtOnceCreateNoParentTwice(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	// With no unique key on the parent, only taking turns can keep it right.
	db.Exec(strings.Replace(invoices, "inn varchar UNIQUE", "inn varchar", 1) + "CREATE TABLE other (LIKE t INCLUDING ALL); ALTER TABLE other ADD FOREIGN KEY (client_id) REFERENCES client")
	var group errgroup.Group
	for i, table := range []string{"t", "other", "t"} {
		lines := "inn,number\n"
		for client := range 300 {
			lines += fmt.Sprintf("%d,N%d\n", (client*(1+6*i))%300, i)
		}
		load := ruled(spec.Upsert, lookup("client_id", "client", spec.MissingCreate, copies("inn", "inn")))
		load.Table, load.From = table, fromText(t, lines)
		group.Go(func() error {
			_, err := runLoads(t.Context(), db, spec.Options{}, load)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	sameRows(t, "clients", []string{"300|300|300|600"}, db.Rows("SELECT count(*), count(DISTINCT inn), max(client_id), (SELECT count(*) FROM t) FROM client"))
}

func TestMissingRightsAreNamed(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	role := db.Role("load_plain")
	db.Exec(`CREATE TABLE t (id serial PRIMARY KEY); INSERT INTO t VALUES (DEFAULT), (DEFAULT); CREATE TABLE child (id int REFERENCES t ON DELETE CASCADE);
		GRANT SELECT, INSERT, UPDATE, DELETE ON t TO load_plain`)
	sync := func(text string) error {
		_, err := runLoads(t.Context(), role, spec.Options{}, spec.Load{Table: "t", Mode: spec.Mirror, From: fromText(t, text)})
		return err
	}
	failsWith(t, sync("id\n1\n"), `GRANT SELECT ON public.child TO "load_plain"`)
	failsWith(t, sync("id\n1\n2\n9\n"), `GRANT SELECT, UPDATE ON SEQUENCE t_id_seq TO "load_plain"`)
	db.Exec("GRANT SELECT ON child TO load_plain; GRANT SELECT, UPDATE ON SEQUENCE t_id_seq TO load_plain")
	if err := sync("id\n1\n9\n"); err != nil {
		t.Fatal(err)
	}
	sameRows(t, "the next id", []string{"10"}, db.Rows("INSERT INTO t DEFAULT VALUES RETURNING id"))
}

func TestRowSecurityCannotHideAChange(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	role := db.Role("load_policed")
	db.Exec(threeRows + "ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY reads ON t FOR SELECT USING (true); GRANT SELECT, UPDATE ON t TO load_policed")
	load := spec.Load{Table: "t", Mode: spec.Mirror, From: fromText(t, "id,name\n1,a\n2,B\n")}
	_, err := runLoads(t.Context(), role, spec.Options{DryRun: true}, load)
	failsWith(t, err, `GRANT DELETE ON public.t TO "load_policed"`)
	load.Mode = spec.Upsert
	_, err = runLoads(t.Context(), role, spec.Options{}, load)
	failsWith(t, err, "row security lets this role read but not change 1 of the 1 row")
}
