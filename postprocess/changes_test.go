package postprocess_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

// nestedTrigger writes the row again from inside the statement, so the log has the later write first.
const nestedTrigger = `
	CREATE FUNCTION again() RETURNS trigger LANGUAGE plpgsql AS $$
	BEGIN UPDATE item SET size = size + 1 WHERE id = NEW.id; RETURN NULL; END $$;
	CREATE TRIGGER again AFTER INSERT OR UPDATE ON item FOR EACH ROW WHEN (NEW.size % 10 IN (7, 8)) EXECUTE FUNCTION again();`

func TestNetChanges(t *testing.T) {
	w := newWorld(t, itemTables+"INSERT INTO item VALUES (1, 'a', 1), (2, 'b', 2), (3, 'c', 3), (4, 'd', 4)", recorder(recordSQL))
	for _, statement := range []string{
		"UPDATE item SET size = 10 WHERE id = 1", "UPDATE item SET size = 11 WHERE id = 1",
		"UPDATE item SET size = 20 WHERE id = 2", "UPDATE item SET size = 2 WHERE id = 2",
		"INSERT INTO item VALUES (5, 'e', 5), (6, 'f', 6)", "DELETE FROM item WHERE id = 5", "UPDATE item SET name = 'g' WHERE id = 6",
		"UPDATE item SET id = 7 WHERE id = 3",
		"BEGIN; DELETE FROM item WHERE id = 4; ROLLBACK",
	} {
		w.Exec(statement)
	}
	wantCounts(t, w.run(), postprocess.Counts{Changes: 4})
	w.wantSeen("update (1,a,1) (1,a,11)", "insert (6,g,6)", "delete (3,c,3)", "insert (7,c,3)")
	wantCounts(t, w.run(), postprocess.Counts{})

	w.Exec("TRUNCATE item; INSERT INTO item VALUES (1, 'a', 11), (2, 'b', 2), (4, 'z', 4), (6, 'g', 6)")
	w.run()
	w.wantSeen("delete (7,c,3)", "update (4,d,4) (4,z,4)")
}

func TestEveryChangeComesInTheOrderOfWriting(t *testing.T) {
	consumer := recorder(recordSQL)
	consumer.EveryChange = true
	w := newWorld(t, itemTables+nestedTrigger, consumer)
	w.Exec("INSERT INTO item VALUES (1, 'a', 7)")
	w.Exec("UPDATE item SET id = 2, size = 18")
	w.run()
	w.wantSeen("insert (1,a,7)", "update (1,a,7) (1,a,8)", "update (1,a,8) (1,a,9)", "update (1,a,9) (2,a,18)", "update (2,a,18) (2,a,19)")
}

// The replica's handler applies each change only to the exact state that the change starts from, so one that is
// lost, repeated or out of order shows.
func TestChangesRebuildTheTable(t *testing.T) {
	const replicate = `DO $$ DECLARE c record; BEGIN FOR c IN SELECT * FROM changes LOOP
		IF c.op <> 'insert' THEN
			DELETE FROM %[1]s WHERE ctid = (SELECT ctid FROM %[1]s r WHERE r::text = c.ro::text LIMIT 1);
			IF NOT FOUND THEN RAISE undefined_object USING MESSAGE = c::text; END IF;
		END IF;
		INSERT INTO %[1]s SELECT (c.rn).* WHERE c.op <> 'delete';
	END LOOP; END $$`
	w := newWorld(t, itemTables+nestedTrigger+"CREATE TABLE net (LIKE item, UNIQUE (id)); CREATE TABLE each (LIKE item); CREATE TABLE derived (LIKE item, PRIMARY KEY (id))",
		spec.Consumer{Name: "net", Table: "item", SQL: fmt.Sprintf(replicate, "net")},
		spec.Consumer{Name: "each", Table: "item", SQL: fmt.Sprintf(replicate, "each"), EveryChange: true},
		spec.Consumer{Name: "derived", Table: "item", Derive: &spec.Derive{Into: "derived", Columns: []spec.Rule{{Column: "name"}}}})
	plain := []string{
		"INSERT INTO item SELECT g, 'n', %[2]d FROM generate_series(%[1]d, %[1]d + 4) g WHERE g NOT IN (SELECT id FROM item)",
		"UPDATE item SET size = %[2]d WHERE id >= %[1]d",
		"UPDATE item SET name = nullif('n%[2]d', 'n7') WHERE id <= %[1]d",
		"DELETE FROM item WHERE id %% 4 = %[1]d %% 4 AND size <> %[2]d",
		"UPDATE item SET id = id + 1 WHERE id > %[1]d AND size <> %[2]d - 100",
		"UPDATE item SET id = 1 + %[1]d - id WHERE id BETWEEN 1 AND %[1]d AND size <> %[2]d - 100",
	}
	statement := rapid.Custom(func(r *rapid.T) string {
		return fmt.Sprintf(rapid.SampledFrom(plain).Draw(r, "form"), rapid.IntRange(1, 8).Draw(r, "id"), rapid.IntRange(5, 9).Draw(r, "size"))
	})
	history := rapid.SliceOfN(rapid.SliceOfN(statement, 1, 4), 1, 3)
	for seed := range 18 {
		for _, statements := range history.Example(seed) {
			// A row that triggers bring back to where its transaction found it has no order that the log could show.
			w.Exec(strings.Join(statements, ";") + "; UPDATE item SET name = pg_current_xact_id() WHERE size = 9")
		}
		for i := range w.options.Consumers {
			w.options.Consumers[i].BatchSize = []int{0, 9, 4}[seed%3]
		}
		w.run()
		for _, copied := range []string{"net", "each", "derived"} {
			w.wantSame("TABLE item", "TABLE "+copied)
		}
	}
}

func TestLargeTransactionComesInBoundedBatches(t *testing.T) {
	consumer := recorder(recordSQL)
	consumer.BatchSize = 500
	w := newWorld(t, itemTables, consumer)
	for _, c := range []struct{ statements, want string }{
		{"INSERT INTO item SELECT g, 'a', 1 FROM generate_series(1, 3000) g", "insert|3000"},
		{"UPDATE item SET size = 2; UPDATE item SET size = 3", "update|3000"},
		{"UPDATE item SET id = 3001 - id, name = id", "update|3000"},
		{"TRUNCATE item", "delete|3000"},
	} {
		w.Exec(c.statements)
		w.run()
		w.want("SELECT op, count(*) FROM seen GROUP BY op", c.want)
		w.want("SELECT count(*) >= 6 AND max(size) < 1000 FROM (SELECT count(*) AS size FROM seen GROUP BY batch) batches", "t")
		w.Exec("DELETE FROM seen")
	}
}

func TestLargeTransactionResumesAfterTheLogIsRewritten(t *testing.T) {

	consumer := recorder(recordSQL + "; SELECT current_setting('no.such' || max(n)) FROM seen HAVING count(*) > 1000")
	consumer.BatchSize = 500
	w := newWorld(t, itemTables, consumer)
	w.Exec("INSERT INTO item SELECT g, 'a', 1 FROM generate_series(1, 3000) g")
	results, _ := w.try()
	if results[0].Status != spec.Partial || w.status().Lag != 2000 {
		t.Fatalf("got %+v and %+v", results[0], w.status())
	}
	w.Exec(w.Value(`SELECT format('CLUSTER %s USING %I', log, relname) FROM difflog.tracked
		JOIN pg_index ON indrelid = log AND indpred IS NULL JOIN pg_class ON oid = indexrelid`))
	w.options.Consumers[0].SQL = recordSQL
	w.run()
	w.wantSame("SELECT item::text FROM item", "SELECT new FROM seen")
}

func TestWhenChangedAndExcludedColumns(t *testing.T) {
	consumer := recorder("INSERT INTO seen (op, old, new) SELECT op, changed::text, rn::text FROM changes")
	consumer.WhenChanged = []string{"name"}
	w := newWorld(t, itemTables+"INSERT INTO item VALUES (1, 'a', 1), (2, 'b', 2), (3, 'c', 3)", consumer)
	w.Exec("UPDATE item SET size = 9; UPDATE item SET name = NULL WHERE id = 1; DELETE FROM item WHERE id = 3")
	w.run()
	w.wantSeen("update {name,size} (1,,9)", "delete {id,name,size}")

	w.Exec("SELECT difflog.track('item', '{name}')")
	w.Exec("UPDATE item SET name = 'secret' WHERE id = 1; UPDATE item SET name = 'other' WHERE id = 1; UPDATE item SET size = 1 WHERE id = 2")
	w.run()
	w.wantSeen("update {name} (1,,9)")
}

func TestConsumerNeverGetsItsOwnWrites(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL+"; UPDATE item SET size = size + 1 WHERE id IN (SELECT (rn).id FROM changes)"))
	w.Exec("INSERT INTO item VALUES (1, 'a', 1)")
	w.run()
	w.run()
	w.wantSeen("insert (1,a,1)")
	w.want("SELECT size FROM item", "2")
	if lag := w.status().Lag; lag != 0 {
		t.Errorf("its own write counts as lag %d", lag)
	}
}

func TestChangesOutliveTheirColumns(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL))
	w.Exec("INSERT INTO item VALUES (1, 'a', 1), (2, 'b', 2)")
	w.Exec("ALTER TABLE item RENAME id TO code; ALTER TABLE item DROP size, ADD extra int DEFAULT 5")
	w.Exec("UPDATE item SET name = 'c' WHERE code = 2")
	w.run()
	w.wantSeen("insert (1,a,5)", "insert (2,c,5)")
}

func TestTableWithoutKeyGivesEachChange(t *testing.T) {
	w := newWorld(t, itemTables+"ALTER TABLE item DROP CONSTRAINT item_pkey", recorder(recordSQL))
	w.Exec("INSERT INTO item VALUES (1, 'a', 1), (1, 'a', 1); DELETE FROM item")
	w.run()
	w.wantSeen("insert (1,a,1)", "insert (1,a,1)", "delete (1,a,1)", "delete (1,a,1)")
	_, err := w.try(backfill)
	pgtest.WantError(t, err, "no unique key")
}

func TestBackfillFeedsRowsAsTheyWereAtThePosition(t *testing.T) {
	consumer := recorder(recordSQL)
	consumer.BatchSize = 2
	w := newWorld(t, itemTables+"INSERT INTO item SELECT g, 'a', g FROM generate_series(1, 5) g", consumer)
	w.Exec("UPDATE item SET size = 20 WHERE id = 2")
	w.Exec("DELETE FROM item WHERE id = 3")
	w.Exec("INSERT INTO item VALUES (0, 'new', 0)")
	wantCounts(t, w.run(backfill), postprocess.Counts{Backfilled: 5, Changes: 3})
	w.wantSeen("insert (1,a,1)", "insert (2,a,2)", "insert (3,a,3)", "insert (4,a,4)", "insert (5,a,5)",
		"update (2,a,2) (2,a,20)", "delete (3,a,3)", "insert (0,new,0)")
}

func TestDryRunChangesNothing(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL))
	w.Exec("INSERT INTO item VALUES (1, 'a', 1), (2, 'b', 2)")
	result := w.run(func(o *postprocess.Options) { o.DryRun = true })
	if result.Status != spec.Planned || result.Waiting != 2 || result.Changes != 2 {
		t.Errorf("got %+v", result)
	}
	w.wantSeen()
	wantCounts(t, w.run(), postprocess.Counts{Changes: 2})
}

func TestOwnerOfALatin1DatabaseWithAwkwardNames(t *testing.T) {
	t.Parallel()
	db := pgtest.NewEncoded(t, "LATIN1")
	owner := db.Role("consumer_owner")
	db.Exec("ALTER DATABASE " + db.Name + " OWNER TO consumer_owner")
	const table = `"Mon Schéma"."Lieu 'x'"`
	w := newWorldIn(t, owner, `CREATE SCHEMA "Mon Schéma"; CREATE TABLE seen (n serial, op text, old text, new text);
		CREATE TABLE `+table+` ("Clé" timestamptz, i char(3), b text, r text, PRIMARY KEY ("Clé", i)) PARTITION BY HASH (i);
		CREATE TABLE part PARTITION OF `+table+` FOR VALUES WITH (MODULUS 1, REMAINDER 0);
		INSERT INTO part VALUES ('2020-01-01Z', 'a', 'Été'), ('2020-01-01Z', 'b', 'Île')`,
		spec.Consumer{Name: "l'un", Table: table, BatchSize: 1, SQL: "INSERT INTO seen (op, new) SELECT op, (rn).b FROM changes", WhenChanged: []string{"b"}},
		spec.Consumer{Name: "autre", Table: table, BatchSize: 1, Derive: &spec.Derive{Columns: []spec.Rule{{Column: "r", From: "b", Normalize: steps("upper")}}}})
	w.Exec("UPDATE " + table + " SET b = 'Noël' WHERE i = 'b'")
	w.run(backfill)
	w.wantSeen("insert Été", "insert Île", "update Noël")
	w.want("SELECT r FROM part ORDER BY i", "ÉTÉ", "NOËL")
}

func TestAnExcludedValueReachesNoHandlerAndNoDeadLetter(t *testing.T) {
	w := newWorld(t, itemTables+"INSERT INTO item VALUES (1, 'a', 1), (2, 'b', 1); ALTER TABLE item ADD CHECK (size < 10)", recorder(`
		INSERT INTO seen (op, old, new) SELECT op, changed::text, rn::text FROM changes;
		UPDATE item SET size = size * 2 FROM changes WHERE id = (rn).id`))
	w.Exec("UPDATE item SET name = 'secret' WHERE id = 1; UPDATE item SET name = 'secret', size = 7 WHERE id = 2")
	w.Exec("SELECT difflog.track('item', '{name}')")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 1, DeadLetters: 1})
	w.wantSeen("update {name} (1,,1)")
	w.want("SELECT d::text LIKE '%secret%', error LIKE '%item_size_check%' FROM difflog.dead_letter d", "f|t")
}
