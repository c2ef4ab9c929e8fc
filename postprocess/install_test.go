package postprocess_test

import (
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestRenameKeepsThePositionAndPruneLosesIt(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL+"; UPDATE item SET size = 9 WHERE id IN (SELECT (rn).id FROM changes)"))
	w.Exec("INSERT INTO item VALUES (1, 'a', 1)")
	w.run()
	w.Exec("INSERT INTO item VALUES (2, 'b', 2)")

	renamed := spec.Consumer{Name: "d", Table: "item", SQL: recordSQL}
	pgtest.WantError(t, w.install(false, renamed), "renamed_from: c")
	_, err := w.try()
	pgtest.WantError(t, err, "run pgdifflog migrate")
	renamed.RenamedFrom = "c"
	for range 2 {
		if err := w.install(false, renamed); err != nil {
			t.Fatal(err)
		}
	}
	w.run()
	w.wantSeen("insert (1,a,1)", "insert (2,b,2)")

	w.Exec("INSERT INTO item VALUES (3, 'c', 3)")
	pgtest.WantError(t, w.install(false, spec.Consumer{Name: "d", Table: "seen", SQL: "SELECT"}), "another table")
	if err := w.install(true, recorder(recordSQL)); err != nil {
		t.Fatal(err)
	}
	wantCounts(t, w.run(), postprocess.Counts{})
	w.want("SELECT count(*) FROM pg_namespace WHERE nspname LIKE 'difflog_consumer%'", "1")
}

func TestConfigAndGoProgramLeaveEachOthersConsumers(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL))
	for _, consumer := range []spec.Consumer{{Name: "go", Table: "item"}, recorder(recordSQL)} {
		if err := w.install(true, consumer); err != nil {
			t.Fatal(err)
		}
	}
	w.want("SELECT id, name FROM difflog.consumer ORDER BY id", "1|c", "2|go")
	w.inTx(func(tx pgx.Tx) error { return postprocess.Remove(t.Context(), tx, "go") })
	w.want("SELECT name FROM difflog.consumer", "c")
}

func TestRetentionWaitsForTheSlowestConsumer(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL), spec.Consumer{Name: "slow", Table: "item", SQL: recordSQL})
	w.Exec("SELECT difflog.track('item', keep => '1 microsecond')")
	w.Exec("INSERT INTO item VALUES (1, 'a', 1)")
	w.run(func(o *postprocess.Options) { o.Consumers = o.Consumers[:1] })
	w.want(`SELECT count(*) FROM difflog."item$log"`, "1")
	w.run()
	w.want(`SELECT count(*) FROM difflog."item$log"`, "0")
	w.wantSeen("insert (1,a,1)", "insert (1,a,1)")
}

func TestCheck(t *testing.T) {
	into := func(name, table, target string) spec.Consumer {
		return spec.Consumer{Name: name, Table: table, Derive: &spec.Derive{Into: target, Columns: []spec.Rule{{Column: "x"}}}}
	}
	inPlace := func(name, column, from string) spec.Consumer {
		return spec.Consumer{Name: name, Table: "t", Derive: &spec.Derive{Columns: []spec.Rule{{Column: column, From: from}}}}
	}
	sql := func(name, table, statement string, watched ...string) spec.Consumer {
		return spec.Consumer{Name: name, Table: table, SQL: statement, WhenChanged: watched}
	}
	file := spec.From{Path: "t.csv"}
	for _, c := range []struct {
		want      string
		consumers []spec.Consumer
		load      spec.Load
	}{
		{want: "", consumers: []spec.Consumer{into("a", "t", "u"), into("b", "u", "v")}},
		{want: "a -> b -> c -> a", consumers: []spec.Consumer{into("a", "t", "u"), into("b", "u", "v"), into("c", "v", `public."t"`)}},
		{want: "", consumers: []spec.Consumer{inPlace("a", "x", "name"), inPlace("b", "y", "x")}},
		{want: "a -> b -> a", consumers: []spec.Consumer{inPlace("a", "x", "y"), inPlace("b", "y", "x")}},
		{want: "a -> b -> a", consumers: []spec.Consumer{into("a", "t", "u"), sql("b", "u", "insert into T select 1")}},
		{want: "", consumers: []spec.Consumer{into("a", "t", "u"), sql("b", "u", "SELECT 'insert into t' -- update t")}},
		{want: "", consumers: []spec.Consumer{sql("a", "t", "UPDATE t SET x = name", "name"), sql("b", "t", "UPDATE t SET y = name", "name")}},
		{want: `both fill column "x"`, consumers: []spec.Consumer{inPlace("a", "x", "y"), inPlace("b", "x", "z")}},
		{want: "delete each other's rows", consumers: []spec.Consumer{into("a", "t", "v"), into("b", "u", "v")}},
		{want: "", consumers: []spec.Consumer{inPlace("a", "x", "name")}, load: spec.Load{Table: "t", From: file}},
		{want: "undo each other", consumers: []spec.Consumer{inPlace("a", "name", "name")}, load: spec.Load{Table: "t", From: file}},
		{want: "undo each other", consumers: []spec.Consumer{inPlace("a", "x", "name")}, load: spec.Load{Table: "t", From: file, Reading: spec.Reading{Fields: []string{"X"}}}},
		{want: "undo each other", consumers: []spec.Consumer{inPlace("a", "x", "name")}, load: spec.Load{Table: "t", Columns: []spec.Rule{{Column: "x", SQL: "1"}}}},
		{want: "undo each other", consumers: []spec.Consumer{into("a", "t", "u")}, load: spec.Load{Table: "u", Mode: spec.Mirror, From: file}},
	} {
		err := postprocess.Check(c.consumers, []spec.Job{{Name: "j", Loads: []spec.Load{c.load}}})
		if c.want != "" {
			pgtest.WantError(t, err, c.want)
		} else if err != nil {
			t.Error(err)
		}
	}
}

func TestAConsumerWhoseTableWasDroppedIsReported(t *testing.T) {
	w := newWorld(t, itemTables, recorder(recordSQL))
	w.Exec("DROP TABLE item CASCADE; CREATE TABLE item (id int)")
	if status := w.status(); status.Error != "its table was dropped or is not tracked; run pgdifflog migrate" {
		t.Errorf("the status is %+v", status)
	}
}
