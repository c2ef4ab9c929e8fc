package triggers_test

import (
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

const (
	trackedItem = `CREATE TABLE item (id int PRIMARY KEY, name text); SELECT difflog.track('item');`
	itemChanges = `SELECT op, ro, rn FROM difflog.changes(NULL::item)`
)

func TestEachKindOfWriteIsLoggedBeforeAndAfterSealing(t *testing.T) {
	f := installed(t, trackedItem)
	f.Exec(`INSERT INTO item VALUES (1, 'a'), (2, 'b')`)
	f.Exec(`INSERT INTO item VALUES (3, NULL)`)
	middle := f.now()
	f.Exec(`UPDATE item SET name = 'c' WHERE id = 1`)
	f.Exec(`UPDATE item SET name = 'c'`)
	f.Exec(`UPDATE item SET name = name; UPDATE item SET name = name WHERE id = 1; DELETE FROM item WHERE false`)
	f.Exec(`DELETE FROM item WHERE id = 2`)
	f.Exec(`TRUNCATE item`)
	for range 2 {
		f.want(itemChanges, "insert|NULL|(1,a)", "insert|NULL|(2,b)", "insert|NULL|(3,)", "update|(1,a)|(1,c)",
			"update|(2,b)|(2,c)", "update|(3,)|(3,c)", "delete|(2,c)|NULL", "truncate|NULL|NULL", "delete|(3,c)|NULL", "delete|(1,c)|NULL")
		f.want(`SELECT ro -> 'id', ro -> 'name' FROM difflog."item$log" WHERE rn -> 'id' = '1' AND ro IS NOT NULL`, "1|a")
		f.want(`SELECT * FROM difflog.as_of(NULL::item, `+middle+`) ORDER BY id`, "1|a", "2|b", "3|NULL")
		f.wantError(`SELECT difflog.as_of(NULL::item, now() + '1 hour')`, "that time is yet to come")
		if history := f.read(spec.LogQuery{Table: "item", Key: key("id", "1")}); len(history) != 3 {
			t.Fatalf("the history of row 1 has %d changes, want 3", len(history))
		}
		f.want(`SELECT difflog.seal()`, "6")
	}
}

func key(column, value string) []spec.Constant {
	return []spec.Constant{{Column: column, Value: &value}}
}

func TestColumnsMayHaveTheNamesThatTheCaptureFunctionUses(t *testing.T) {
	f := installed(t, `CREATE TABLE item (n int, o int, layout int, whole int, image int, "new" int, tg_op int, "a ""b""=>" int); SELECT difflog.track('item')`)
	f.Exec(`INSERT INTO item (n) VALUES (1), (2); INSERT INTO item (n) VALUES (3); UPDATE item SET o = n WHERE n < 3;
		UPDATE item SET "a ""b""=>" = 7 WHERE n = 3; DELETE FROM item WHERE n < 3; TRUNCATE item`)
	f.want(itemChanges+` WHERE op = 'update'`, "update|(1,,,,,,,)|(1,1,,,,,,)", "update|(2,,,,,,,)|(2,2,,,,,,)", "update|(3,,,,,,,)|(3,,,,,,,7)")
	f.want(`SELECT (ro).n FROM difflog.changes(NULL::item) WHERE op = 'delete'`, "1", "2", "3")
}

func TestLogsAreNamedAfterTheirTables(t *testing.T) {
	long := strings.Repeat("я", 31)
	f := installed(t, `CREATE SCHEMA billing; CREATE TABLE billing.invoice (); CREATE TABLE "billing.invoice" ();
		CREATE TABLE `+long+`a (); CREATE TABLE `+long+`b ();
		SELECT difflog.track('billing.invoice'), difflog.track('"billing.invoice"'), difflog.track('`+long+`a'), difflog.track('`+long+`b')`)
	f.Exec(`INSERT INTO billing.invoice DEFAULT VALUES`)
	f.want(`SELECT count(*) FROM difflog."billing.invoice$log"`, "1")
	f.want(`SELECT count(DISTINCT relname) FROM pg_class WHERE relname LIKE '%$log'`, "4")
}

func TestAPlanMadeForTwoRowsDoesNotGoQuadratic(t *testing.T) {
	f := installed(t, trackedItem+`INSERT INTO item SELECT generate_series(1, 30000)`)
	f.Exec(`SET LOCAL statement_timeout = '30s';` + strings.Repeat(`UPDATE item SET name = random() WHERE id < 3;`, 8) + `UPDATE item SET name = id`)
	f.want(`SELECT count(*) FROM difflog."item$log" WHERE ro -> 'id' = rn -> 'name'`, "30000")
}

func TestCaptureLeavesTheWritersSettingsAlone(t *testing.T) {
	f := installed(t, trackedItem)
	f.want(`SET LOCAL work_mem = '5MB'; SET LOCAL TimeZone = 'Asia/Tokyo'; INSERT INTO item VALUES (1), (2);
		INSERT INTO item SELECT generate_series(3, 1100); SELECT current_setting('work_mem'), current_setting('enable_mergejoin'), current_setting('TimeZone')`, "5MB|on|Asia/Tokyo")
}

func TestSerializableWritersDoNotConflictOverTheLog(t *testing.T) {
	f := installed(t, trackedItem+`ALTER TABLE item ADD note text`)
	first := f.begin(`BEGIN ISOLATION LEVEL SERIALIZABLE; INSERT INTO item VALUES (1), (2)`)
	second := f.begin(`BEGIN ISOLATION LEVEL SERIALIZABLE; INSERT INTO item VALUES (3), (4)`)
	first(`INSERT INTO item VALUES (5)`)
	second(`INSERT INTO item VALUES (6); COMMIT`)
	f.Exec(`SELECT difflog.seal()`)
	first(`INSERT INTO item VALUES (7); COMMIT`)
	f.want(`SELECT count(*) FROM difflog."item$log"`, "7")
}

func TestAWriterWhoseSnapshotIsOlderThanTheTrackingIsLogged(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, name text)`)
	writer := f.begin(`BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1`)
	f.Exec(`SELECT difflog.track('item', exclude => '{name}')`)
	f.Exec(`ALTER TABLE item RENAME name TO secret`)
	writer(`INSERT INTO item VALUES (1, 'hunter2'); INSERT INTO item VALUES (2, 'hunter2'), (3, 'hunter2'); COMMIT`)
	f.want(`SELECT rn FROM difflog."item$log" ORDER BY rn -> 'id'`, `"id"=>"1"`, `"id"=>"2"`, `"id"=>"3"`)
}

func TestPositionsFollowCommitsAndALongTransactionStallsNobody(t *testing.T) {
	f := installed(t, trackedItem)
	long := f.begin(`BEGIN; INSERT INTO item VALUES (1, 'long')`)
	f.Exec(`INSERT INTO item VALUES (2, 'short')`)
	f.want(`SELECT difflog.seal()`, "1")
	long(`UPDATE item SET name = 'long' WHERE id = 2; SELECT difflog.seal(); INSERT INTO item VALUES (3, 'long'); COMMIT`)
	f.want(`SELECT difflog.seal()`, "2")
	f.want(`SELECT position, (rn).name FROM difflog.changes(NULL::item)`, "1|short", "2|long", "2|long", "2|long")
	f.want(`SELECT difflog.seal(), pg_current_xact_id_if_assigned()`, "2|NULL")
}

func TestPartitionsAreLoggedHoweverTheyAreReached(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, name text) PARTITION BY RANGE (id);
		CREATE TABLE low PARTITION OF item FOR VALUES FROM (0) TO (10); SELECT difflog.track('item')`)
	start := f.now()
	f.Exec(`CREATE TABLE high PARTITION OF item FOR VALUES FROM (10) TO (20)`)
	f.Exec(`INSERT INTO item VALUES (1, 'a'); INSERT INTO high VALUES (11, 'b'); UPDATE item SET id = 12 WHERE id = 1`)
	f.want(`SELECT * FROM difflog.as_of(NULL::item, ` + start + `)`)
	f.wantProblem("triggers are missing or disabled on public.high")
	f.Exec(`SELECT difflog.track('item')`)
	f.wantProblem("")
	full := f.now()
	f.Exec(`TRUNCATE high`)
	f.want(itemChanges, "insert|NULL|(1,a)", "insert|NULL|(11,b)", "delete|(1,a)|NULL", "insert|NULL|(12,a)",
		"truncate|NULL|NULL", "delete|(11,b)|NULL", "delete|(12,a)|NULL")
	f.want(`SELECT * FROM difflog.as_of(NULL::item, `+full+`) ORDER BY id`, "11|b", "12|a")
	f.want(`SELECT * FROM difflog.as_of(NULL::item, ` + start + `)`)
}

func TestATrackedTableThatBecomesAChildIsLoggedOnce(t *testing.T) {
	for name, adopt := range map[string]string{
		"partition":   `CREATE TABLE parent (LIKE item) PARTITION BY RANGE (id); ALTER TABLE parent ATTACH PARTITION item DEFAULT`,
		"inheritance": `CREATE TABLE parent (LIKE item); ALTER TABLE item INHERIT parent`,
	} {
		t.Run(name, func(t *testing.T) {
			f := installed(t, trackedItem)
			writer := f.begin(`INSERT INTO item VALUES (1, 'a')`) // its plans are cached from here on
			f.Exec(adopt)
			writer(`UPDATE parent SET name = 'b'; UPDATE item SET name = 'c'`)
			f.want(itemChanges, "insert|NULL|(1,a)", "update|(1,a)|(1,b)", "update|(1,b)|(1,c)")
		})
	}
}

func TestALaterInheritanceChildIsReportedUntilTracked(t *testing.T) {
	f := installed(t, trackedItem)
	start := f.now()
	f.Exec(`CREATE TABLE child (extra int) INHERITS (item)`)
	f.wantProblem("triggers are missing or disabled on public.child")
	f.Exec(`SELECT difflog.track('item')`)
	f.Exec(`INSERT INTO child VALUES (1, 'a', 5)`)
	middle := f.now()
	f.Exec(`UPDATE item SET name = 'b'`)
	f.want(itemChanges, "insert|NULL|(1,a)", "update|(1,a)|(1,b)")
	f.want(`SELECT * FROM difflog.as_of(NULL::item, `+middle+`)`, "1|a")

	f.Exec(`CREATE TABLE late () INHERITS (item); INSERT INTO late VALUES (2, 'unlogged')`)
	f.wantError(`SELECT difflog.as_of(NULL::item, `+start+`)`, "missing or disabled on public.late")
	f.Exec(`SELECT difflog.track('item')`)
	f.wantError(`SELECT difflog.as_of(NULL::item, `+start+`)`, "missing or disabled on public.late")
}

func TestASubscribedTableIsLoggedAndAPublishedLogCanBeSealed(t *testing.T) {
	f := installed(t, trackedItem).admin()
	origin := ownedByUser(t, pgtest.New(t)).admin()
	origin.install()
	origin.Exec(trackedItem + `INSERT INTO item VALUES (1, 'copied'), (2, 'copied');
		CREATE PUBLICATION everything FOR ALL TABLES; CREATE PUBLICATION items FOR TABLE item`)
	origin.Exec(`SELECT pg_create_logical_replication_slot(current_database(), 'pgoutput')`)
	f.Exec(`CREATE SUBSCRIPTION items CONNECTION ` + sql.Literal(origin.URL) + ` PUBLICATION items WITH (create_slot = false, slot_name = ` + sql.Literal(origin.Name) + `)`)
	defer f.Exec(`DROP SUBSCRIPTION items`)

	f.Await(`count(*) = 2 FROM item`)
	origin.Exec(`UPDATE item SET name = 'streamed' WHERE id = 1; DELETE FROM item WHERE id = 2`)
	origin.Exec(`TRUNCATE item`)
	f.Await(`count(*) = 0 FROM item`)
	f.want(itemChanges, "insert|NULL|(1,copied)", "insert|NULL|(2,copied)", "update|(1,copied)|(1,streamed)", "delete|(2,copied)|NULL",
		"truncate|NULL|NULL", "delete|(1,streamed)|NULL")
	origin.want(`SELECT difflog.seal()`, "3")
}

func TestADatabaseInAnotherEncodingWithHstoreElsewhere(t *testing.T) {
	t.Parallel()
	f := ownedByUser(t, pgtest.NewEncoded(t, "LATIN1"))
	f.Exec(`CREATE SCHEMA "My Extensions"; CREATE EXTENSION hstore SCHEMA "My Extensions"`)
	f.install()
	f.Exec(`CREATE TABLE item (id int PRIMARY KEY, name text, "clé" text); SELECT difflog.track('item', exclude => '{clé}')`)
	f.admin().Exec(`ALTER EXTENSION hstore SET SCHEMA public`)
	f.Exec(`INSERT INTO item VALUES (1, 'café', 'x'); UPDATE item SET name = 'thé'`)
	f.want(itemChanges, "insert|NULL|(1,café,)", "update|(1,café,)|(1,thé,)")
	f.install()
	if history := f.read(spec.LogQuery{Table: "item", Key: key("name", "thé")}); len(history) != 1 {
		t.Fatalf("got %d changes, want 1", len(history))
	}
}
