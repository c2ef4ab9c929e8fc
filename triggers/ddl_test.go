package triggers_test

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestHistorySurvivesColumnsBeingAddedRenamedAndDropped(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, a text, b text, c text); SELECT difflog.track('item')`)
	writer := f.begin(`INSERT INTO item VALUES (1, 'a1', 'b1', 'c1'), (2, 'a2', 'b2', 'c2'), (3, 'a3', 'b3', 'c3')`)
	start := f.now()
	writer(`DELETE FROM item WHERE id = 3`)
	f.Exec(`ALTER TABLE item RENAME a TO passing`)
	writer(`UPDATE item SET passing = 'A1' WHERE id = 1`)
	// a and b end up swapped, and c is another column.
	f.Exec(`ALTER TABLE item RENAME b TO a; ALTER TABLE item RENAME passing TO b; ALTER TABLE item RENAME id TO code;
		ALTER TABLE item DROP c, ADD c int DEFAULT 7, ALTER a TYPE varchar`)
	writer(`UPDATE item SET c = 8`)
	f.Exec(`VACUUM FULL item`)
	for range 2 {
		f.want(`SELECT op, changed, ro, rn FROM difflog.changes(NULL::item) WHERE op <> 'insert'`,
			"delete|{a,b,c,code}|(3,a3,b3,7)|NULL", "update|{b}|(1,a1,b1,7)|(1,A1,b1,7)",
			"update|{c}|(2,a2,b2,7)|(2,a2,b2,8)", "update|{c}|(1,A1,b1,7)|(1,A1,b1,8)")
		f.want(`SELECT * FROM difflog.as_of(NULL::item, `+start+`) ORDER BY 1`, "1|a1|b1|7", "2|a2|b2|7", "3|a3|b3|7")
		if got := f.read(spec.LogQuery{Table: "item", Key: key("code", "1"), Column: "b"}); len(got) != 2 {
			t.Fatalf("got %d changes to b of row 1, want 2", len(got))
		}
		f.Exec(`SELECT difflog.seal()`)
	}
}

func TestHistorySurvivesAChangeOfType(t *testing.T) {
	f := installed(t, trackedItem+`INSERT INTO item VALUES (1, 'one'), (2, '2'); UPDATE item SET name = '1' WHERE id = 1`)
	f.Exec(`ALTER TABLE item ALTER name TYPE int USING name::int`)
	f.Exec(`UPDATE item SET name = 20 WHERE id = 2`)
	f.want(itemChanges, "insert|NULL|(1,)", "insert|NULL|(2,2)", "update|(1,)|(1,1)", "update|(2,2)|(2,20)")
	f.want(`SELECT ro -> 'name' FROM difflog."item$log" WHERE rn -> 'name' = '1'`, "one")
}

func TestHistorySurvivesTheTableMovingAndBeingDropped(t *testing.T) {
	f := installed(t, trackedItem+`INSERT INTO item VALUES (1, 'a'); CREATE SCHEMA old; ALTER TABLE item RENAME TO thing; ALTER TABLE thing SET SCHEMA old`)
	f.Exec(`UPDATE old.thing SET name = 'b'`)
	f.want(`SELECT rn FROM difflog.changes(NULL::old.thing)`, "(1,a)", "(1,b)")

	f.Exec(trackedItem + `INSERT INTO item VALUES (9, 'new'); SELECT difflog.track('old.thing')`)
	f.want(`SELECT rn -> 'name' FROM difflog."item$log"`, "new")
	f.Exec(`DROP TABLE old.thing`)
	f.want(`SELECT rn -> 'name' FROM difflog."old.thing$log" ORDER BY changeset`, "a", "b")
	if got := f.read(spec.LogQuery{Table: "old.thing", Key: key("id", "1")}); len(got) != 2 || got[0].Key != "id=1" {
		t.Fatalf("got %+v, want two changes of id=1", got)
	}
}

func TestAsOfSaysWhereItCannotTell(t *testing.T) {
	const setup = `CREATE TABLE item (id int PRIMARY KEY, price int) PARTITION BY RANGE (id);
		CREATE TABLE low PARTITION OF item FOR VALUES FROM (0) TO (10); CREATE TABLE mid PARTITION OF item FOR VALUES FROM (10) TO (20);
		CREATE TABLE plain (id int PRIMARY KEY, price int); INSERT INTO item VALUES (1, 1), (11, 1); INSERT INTO plain TABLE item;
		SELECT difflog.track('item'), difflog.track('plain')`
	for name, c := range map[string]struct{ table, event, reason string }{
		"a new type":         {"plain", `ALTER TABLE plain ALTER price TYPE text`, `type of column "price" changed`},
		"a rewrite":          {"plain", `ALTER TABLE plain ALTER price TYPE int USING price * 100`, `rewrote column "price"`},
		"a partitioned one":  {"item", `ALTER TABLE item ALTER price TYPE int USING price * 100`, `rewrote column "price"`},
		"a volatile default": {"plain", `ALTER TABLE plain ADD n serial`, `rewrote column "n"`},
		"disabled triggers":  {"plain", `ALTER TABLE plain DISABLE TRIGGER USER; DELETE FROM plain; ALTER TABLE plain ENABLE TRIGGER USER`, "missing or disabled"},
		"a lifted exclusion": {"plain", `SELECT difflog.track('plain', '{price}'); DELETE FROM plain WHERE id = 1; SELECT difflog.track('plain', '{}')`,
			`column "price" was excluded`},
		"untracking":       {"plain", `SELECT difflog.untrack('plain')`, "tracked"},
		"a blind TRUNCATE": {"plain", `BEGIN ISOLATION LEVEL REPEATABLE READ; TRUNCATE plain; COMMIT`, "TRUNCATE could not log"},
		"an attach":        {"item", `CREATE TABLE high (LIKE item); INSERT INTO high VALUES (21, 1); ALTER TABLE item ATTACH PARTITION high DEFAULT`, "was attached"},
		"a detach":         {"item", `ALTER TABLE item DETACH PARTITION mid`, "public.mid was detached"},
		"a partition's return": {"item", `ALTER TABLE item DETACH PARTITION mid; UPDATE mid SET price = 2;
			ALTER TABLE item ATTACH PARTITION mid FOR VALUES FROM (10) TO (20)`, "public.mid was detached for a time"},
		"a dropped partition": {"item", `DROP TABLE mid`, "detached or dropped"},
		"a later partition's TRUNCATE": {"item", `CREATE TABLE high PARTITION OF item DEFAULT; INSERT INTO item VALUES (21, 1); COMMIT; TRUNCATE high`,
			"missing or disabled on public.high"},
	} {
		t.Run(name, func(t *testing.T) {
			f := installed(t, setup)
			asOf := func(at string) string {
				return `SELECT * FROM difflog.as_of(NULL::` + c.table + `, ` + at + `) ORDER BY 1`
			}
			f.wantError(asOf(`'2020-01-01'`), "not tracked yet")
			before := f.now()
			f.want(asOf(before), "1|1", "11|1")
			f.Exec(c.event)
			f.wantError(asOf(before), c.reason)

			f.Exec(`SELECT difflog.seal(), difflog.track('` + c.table + `')`)
			after, state := f.now(), f.Rows(`TABLE `+c.table+` ORDER BY 1`)
			f.Exec(`DELETE FROM ` + c.table)
			f.wantError(asOf(before), c.reason)
			f.want(asOf(after), state...)
		})
	}
}

func TestAsOfNoticesRowsThatWereChangedBehindItsBack(t *testing.T) {
	f := installed(t, `CREATE TABLE other (); CREATE TABLE item (named regclass); SELECT difflog.track('item')`)
	start := f.now()
	f.Exec(`INSERT INTO item VALUES ('other'); ALTER TABLE other RENAME TO another`)
	f.wantError(`SELECT difflog.as_of(NULL::item, `+start+`)`, "changed without being logged")
}

func newCluster(t *testing.T, settings map[string]string) fixture {
	server, err := localpg.Start(context.Background(), localpg.Options{Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	return ownedByUser(t, pgtest.NewOn(t, server, ""))
}

func TestAsOfGoesByCommitsWhereTheServerTracksThem(t *testing.T) {
	t.Parallel()
	f := newCluster(t, map[string]string{"track_commit_timestamp": "on", "fsync": "off"})
	f.install()
	f.Exec(trackedItem)
	slow := f.begin(`BEGIN; INSERT INTO item VALUES (1, 'slow')`)
	f.Exec(`INSERT INTO item VALUES (2, 'quick')`)
	between := f.now()
	slow(`COMMIT`)
	for range 2 {
		f.want(`SELECT name FROM difflog.as_of(NULL::item, `+between+`)`, "quick")
		f.Exec(`SELECT difflog.seal()`)
	}
}

func (f fixture) restoreInto(target fixture) {
	f.t.Helper()
	tools := localpg.Installed(context.Background())
	dump, err := exec.Command(filepath.Join(tools, "pg_dump"), "--dbname", f.URL).Output()
	f.must(err)
	restore := exec.Command(filepath.Join(tools, "psql"), "--no-psqlrc", "--quiet", "--set", "ON_ERROR_STOP=1", "--dbname", target.superuser.URL)
	restore.Stdin = strings.NewReader(string(dump))
	if output, err := restore.CombinedOutput(); err != nil {
		f.t.Fatalf("%v: %s", err, output)
	}
}

func TestLogsAndPositionsSurviveARestoreIntoANewCluster(t *testing.T) {
	f := installed(t, `CREATE TABLE item (gone int, id int PRIMARY KEY, secret text, label text); CREATE TABLE dropped ();
		SELECT difflog.track('item', exclude => '{secret}'), difflog.track('dropped'); DROP TABLE dropped`)
	f.Exec(`INSERT INTO item VALUES (0, 1, 'hunter2', 'a'), (0, 2, 'hunter2', 'b')`)
	f.Exec(`SELECT difflog.seal()`)
	start := f.now()
	f.Exec(`ALTER TABLE item DROP gone; ALTER TABLE item RENAME label TO name; ALTER TABLE item RENAME secret TO hash`)
	f.Exec(`UPDATE item SET name = 'unsealed' WHERE id = 1`)

	restored := newCluster(t, localpg.Disposable())
	f.restoreInto(restored)
	restored.Exec(`UPDATE item SET name = 'restored', hash = 'hunter3' WHERE id = 1`)
	restored.want(`SELECT fault FROM difflog.tracked, difflog.faults(id)`)
	restored.want(`SELECT difflog.seal()`, "3")
	restored.want(`SELECT position, rn FROM difflog.changes(NULL::item)`, "1|(1,,a)", "1|(2,,b)", "2|(1,,unsealed)", "3|(1,,restored)")
	restored.want(`SELECT * FROM difflog.as_of(NULL::item, `+start+`) ORDER BY 1`, "1|NULL|a", "2|NULL|b")
	restored.want(`SELECT count(*) FROM difflog."item$log" l WHERE l::text LIKE '%hunter%'`, "0")
	restored.install()
	if history := restored.read(spec.LogQuery{Table: "item", Key: key("id", "1")}); len(history) != 3 {
		t.Fatalf("the history of row 1 has %d changes, want 3", len(history))
	}
}

func TestAKeyIsFoundAfterARestoreIntoAnotherEncoding(t *testing.T) {
	t.Parallel()
	f := ownedByUser(t, pgtest.NewEncoded(t, "LATIN1"))
	f.install()
	f.Exec(`CREATE TABLE item (name text PRIMARY KEY, n int); SELECT difflog.track('item')`)
	f.Exec(`INSERT INTO item SELECT 'Zoë' || i, 0 FROM generate_series(1, 1100) i`) // wide, so the last are in the directory
	f.Exec(`UPDATE item SET n = 1 WHERE name IN ('Zoë1', 'Zoë1100')`)
	f.Exec(`SELECT difflog.seal()`)

	restored := ownedByUser(t, pgtest.New(t))
	f.restoreInto(restored)
	restored.Exec(`UPDATE item SET n = 2 WHERE name IN ('Zoë1', 'Zoë1100')`)
	for _, name := range []string{"Zoë1", "Zoë1100"} {
		if history := restored.read(spec.LogQuery{Table: "item", Key: key("name", name)}); len(history) != 3 {
			t.Errorf("the history of %s has %d changes, want 3", name, len(history))
		}
	}
	const isIndexed = `SELECT difflog.hash_of(1, 'name=>Zoe') IS NOT NULL, difflog.hash_of(1, 'name=>Zoë') IS NOT NULL`
	f.want(isIndexed, "t|t")
	restored.want(isIndexed, "t|f")
	restored.want(`SELECT changes FROM difflog.forget(1, 'name=>Zoë1100', NULL)`, "2") // the third is not sealed
}
