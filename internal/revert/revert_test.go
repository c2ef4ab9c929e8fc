package revert_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type fixture struct {
	*pgtest.DB
	t      *testing.T
	tables []string
}

// tracked runs the setup and tracks the tables, as the database's owner, who is no superuser.
func tracked(t *testing.T, setup string, tables ...string) fixture {
	t.Parallel()
	admin := pgtest.New(t)
	f := fixture{admin.Role("revert_owner"), t, tables}
	admin.Exec("ALTER DATABASE " + admin.Name + " OWNER TO revert_owner; ALTER DATABASE " + admin.Name + " SET TimeZone = 'Asia/Tokyo'")
	f.Exec(setup)
	var migration spec.Migration
	for _, table := range tables {
		migration.Track = append(migration.Track, spec.Track{Table: table})
	}
	_, err := pgdifflog.Migrate(t.Context(), f.Pool, migration, spec.Options{})
	f.must(err)
	return f
}

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// run records any SQL as a run, and returns its number.
func (f fixture) run(statements string) int64 {
	f.t.Helper()
	result, err := ledger.Record(f.t.Context(), f.Pool, ledger.Entry{Kind: ledger.Sync}, func(ctx context.Context, run *ledger.Run) (spec.Result, error) {
		return spec.Result{}, pg.InTx(ctx, f.Pool, func(tx pgx.Tx) error {
			f.must(run.Attach(ctx, tx))
			_, err := tx.Exec(ctx, statements)
			f.must(err)
			return run.Succeed(ctx, tx, spec.Result{})
		})
	})
	f.must(err)
	return *result.Run
}

func (f fixture) state() (rows []string) {
	for _, table := range f.tables {
		rows = append(rows, f.Rows("SELECT t::text FROM "+table+" t ORDER BY 1")...)
	}
	return rows
}

func (f fixture) wantState(want ...string) {
	f.t.Helper()
	if diff := cmp.Diff(want, f.state()); diff != "" {
		f.t.Fatalf("the tables (-want +got):\n%s", diff)
	}
}

func (f fixture) revert(what spec.Revert) spec.Result {
	f.t.Helper()
	before := f.state()
	planned, err := pgdifflog.Revert(f.t.Context(), f.Pool, what, spec.Options{DryRun: true})
	f.must(err)
	f.wantState(before...)
	result, err := pgdifflog.Revert(f.t.Context(), f.Pool, what, spec.Options{})
	f.must(err)
	for i, table := range result.Tables {
		if table.Table == "public.tally" { // a trigger writes it, which no dry run foresees
			continue
		}
		if plan := planned.Tables[i]; plan.Inserted != table.Inserted || plan.Updated != table.Updated || plan.Deleted != table.Deleted {
			f.t.Fatalf("planned %+v, did %+v", plan, table)
		}
	}
	return result
}

func (f fixture) wantRefusal(what spec.Revert, reason string) {
	f.t.Helper()
	before := f.state()
	_, err := pgdifflog.Revert(f.t.Context(), f.Pool, what, spec.Options{})
	if !errors.As(err, new(*spec.RefusedError)) || !strings.Contains(err.Error(), reason) {
		f.t.Fatalf("got %v, want a refusal with %q", err, reason)
	}
	f.wantState(before...)
}

func TestEachOurAirportsReleaseIsReverted(t *testing.T) {
	schema, err := os.ReadFile(pgtest.SharedData(t, "ourairports/schema.sql"))
	if err != nil {
		t.Fatal(err)
	}
	f := tracked(t, string(schema), "countries", "regions", "navaids", "airport_frequencies")
	load := func(release, table string, key ...string) spec.Load {
		path := pgtest.SharedData(t, "ourairports/"+release+"/"+strings.ReplaceAll(table, "_", "-")+".csv")
		return spec.Load{Table: table, Mode: spec.Mirror, Key: key, From: spec.From{Path: path}}
	}
	run := func(loads ...spec.Load) int64 {
		results, err := pgdifflog.Run(t.Context(), f.Pool, spec.Job{Name: "release", Loads: loads}, spec.RunOptions{Again: true})
		f.must(err)
		return *results[0].Run
	}
	all := func(release string) (loads []spec.Load) {
		for _, table := range f.tables {
			loads = append(loads, load(release, table))
		}
		return loads
	}
	run(all("old")...)
	old := f.state()

	for _, loads := range [][]spec.Load{
		{load("new", "countries")}, {load("new", "navaids")}, {load("new", "airport_frequencies")},
		{load("new", "countries"), load("new", "regions", "code")}, all("new"),
	} {
		id := run(loads...)
		if cmp.Equal(old, f.state()) {
			t.Fatal("the new release changed nothing")
		}
		_, err := pgdifflog.Revert(t.Context(), f.Pool, spec.Revert{Run: id}, spec.Options{})
		f.must(err)
		f.wantState(old...)
	}
}

const family = `CREATE TABLE parent (id int PRIMARY KEY, name text);
	CREATE TABLE child (id int PRIMARY KEY, parent int REFERENCES parent ON DELETE CASCADE ON UPDATE CASCADE);
	INSERT INTO parent VALUES (1, 'a'), (2, 'b'); INSERT INTO child VALUES (10, 1), (20, 2);`

func TestTheTablesComeBackExactly(t *testing.T) {
	for name, c := range map[string]struct{ setup, tables, run string }{
		"awkward values": {
			`CREATE TABLE item (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, t json, jb jsonb, a int[], n numeric, p point, before timestamptz, m money,
				twice int GENERATED ALWAYS AS (id * 2) STORED);
			INSERT INTO item (t, jb, a, n, p, before, m) SELECT '{"a":  "\u0000"}', 'null', '[2:3]={1,NULL}', 1.0, '(0.1,2)', now(), 5 FROM generate_series(1, 3)`,
			"item", `DELETE FROM item WHERE id = 1; UPDATE item SET n = 1.00 WHERE id = 2; UPDATE item SET t = NULL, jb = NULL, a = '{1,NULL}' WHERE id = 3;
			INSERT INTO item (before) VALUES (now()); UPDATE item SET m = 1 WHERE id > 2`,
		},
		"a cascade":    {family, "child parent", `DELETE FROM parent WHERE id = 1`},
		"a key change": {family, "parent child", `UPDATE parent SET id = 3 WHERE id = 1`},
		"new parents":  {family, "parent child", `INSERT INTO parent VALUES (3); INSERT INTO child VALUES (30, 3); UPDATE child SET parent = 3`},
		"a TRUNCATE":   {family, "parent child", `TRUNCATE parent, child; INSERT INTO parent VALUES (1, 'again')`},
		"no key": {family + `CREATE TABLE note (parent int REFERENCES parent, t text); INSERT INTO note VALUES (1, 'x'), (1, 'x'), (2, NULL), (NULL, 'y')`,
			"parent child note", `DELETE FROM note WHERE parent = 1; DELETE FROM parent WHERE id = 1; INSERT INTO parent VALUES (3);
			INSERT INTO note VALUES (3, 'z'), (NULL, 'y'), (NULL, 'y'); UPDATE note SET t = 'w' WHERE parent = 2`},
		"a key with NULLs": {`CREATE TABLE item (a int, b int, v int, UNIQUE (a, b)); INSERT INTO item VALUES (1, NULL, 1), (1, NULL, 2), (1, 1, 1)`,
			"item", `UPDATE item SET v = 9 WHERE v = 1`},
		"a key that ignores case": {`CREATE EXTENSION citext; CREATE TABLE item (name citext PRIMARY KEY); INSERT INTO item VALUES ('ann')`,
			"item", `UPDATE item SET name = 'Ann'`},
		"partitions": {`CREATE TABLE item (id int PRIMARY KEY) PARTITION BY LIST (id); CREATE TABLE one PARTITION OF item FOR VALUES IN (1);
			CREATE TABLE rest PARTITION OF item DEFAULT; INSERT INTO item VALUES (1), (5)`, "item rest", `UPDATE item SET id = id + 1`},
		"a trigger that counts": {family + `CREATE TABLE tally (id int PRIMARY KEY, n int); INSERT INTO tally VALUES (1, 2);
			CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
				UPDATE tally SET n = n + CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END; RETURN NULL; END $$;
			CREATE TRIGGER tally AFTER INSERT OR DELETE ON child FOR EACH ROW EXECUTE FUNCTION tally()`, "child tally", `INSERT INTO child VALUES (30), (40)`},
	} {
		t.Run(name, func(t *testing.T) {
			f := tracked(t, c.setup, strings.Fields(c.tables)...)
			before := f.state()
			run := f.run(c.run)
			after := f.state()
			undone := f.revert(spec.Revert{Run: run})
			f.wantState(before...)
			f.revert(spec.Revert{Run: *undone.Run})
			f.wantState(after...)
		})
	}
}

func TestColumnsMayBeRenamedAddedAndExcludedAround(t *testing.T) {
	f := tracked(t, family+`ALTER TABLE parent ADD secret text NOT NULL DEFAULT 's'; ALTER TABLE parent ALTER secret DROP DEFAULT`, "parent")
	f.Exec(`SELECT difflog.track('parent', exclude => '{secret}')`)
	run := f.run(`UPDATE parent SET name = 'new'; INSERT INTO parent VALUES (3, 'c', 's')`)
	f.Exec(`ALTER TABLE parent RENAME name TO label; ALTER TABLE parent ADD n int DEFAULT 4; UPDATE parent SET secret = 'later' WHERE id = 1`)
	f.revert(spec.Revert{Run: run})
	f.wantState("(1,a,later,4)", "(2,b,s,4)")
}

func TestRowsThatHaveChangedSince(t *testing.T) {
	for conflicts, want := range map[spec.Conflicts][]string{
		spec.ConflictsSkip:      {"(1,later)", "(3,later)", "(4,old)", "(5,later)"},
		spec.ConflictsOverwrite: {"(1,old)", "(2,old)", "(3,old)", "(4,old)"},
	} {
		t.Run(string(conflicts), func(t *testing.T) {
			f := tracked(t, `CREATE TABLE item (id int PRIMARY KEY, v text); INSERT INTO item SELECT generate_series(1, 4), 'old'`, "item")
			run := f.run(`UPDATE item SET v = 'run'; DELETE FROM item WHERE id = 3; INSERT INTO item VALUES (5, 'run'), (6, 'run')`)
			f.Exec(`UPDATE item SET v = 'later' WHERE id IN (1, 5); DELETE FROM item WHERE id IN (2, 6); INSERT INTO item VALUES (3, 'later')`)
			f.wantRefusal(spec.Revert{Run: run}, "4 rows of public.item changed since (id=1; id=2; id=3)")
			f.revert(spec.Revert{Run: run, Conflicts: conflicts})
			f.wantState(want...)
		})
	}
}

func TestWhatCannotBeRestoredWholeIsRefused(t *testing.T) {
	const exclude, keyless = `SELECT difflog.track('parent', exclude => '{name}')`, `DROP TABLE child; ALTER TABLE parent DROP CONSTRAINT parent_pkey`
	for name, c := range map[string]struct{ before, run, after, reason string }{
		"an untracked cascade":     {"", `DELETE FROM parent WHERE id = 1`, `SELECT difflog.track('child')`, "rows of public.child"},
		"a deleted excluded value": {exclude + `; DROP TABLE child`, `DELETE FROM parent`, "", "excluded columns of public.parent (name)"},
		"a changed excluded value": {exclude, `UPDATE parent SET name = 'x'`, "", "excluded columns"},
		"a value excluded since":   {"", `UPDATE parent SET name = 'x'`, exclude, "excluded columns"},
		"a lifted exclusion":       {exclude + `; DROP TABLE child`, `DELETE FROM parent`, `SELECT difflog.track('parent', '{}')`, `"name" was excluded`},
		"a later excluded value":   {exclude, `INSERT INTO parent VALUES (3), (4)`, `UPDATE parent SET name = 'x' WHERE id = 3`, "1 row of public.parent changed since (id=3)"},
		"a rewrite":                {"", `UPDATE parent SET name = NULL`, `ALTER TABLE parent ALTER name TYPE text USING upper(name)`, `rewrote column "name"`},
		"an erasure":               {"", `UPDATE parent SET name = 'x'`, `SELECT difflog.seal(), difflog.forget(1, 'id=>1', NULL)`, "forget has erased"},
		"later children":           {"", `INSERT INTO parent VALUES (3)`, `INSERT INTO child VALUES (30, 3)`, "cascade"},
		"an expired log":           {`SELECT difflog.track('parent', keep => '1 microsecond')`, `UPDATE parent SET name = 'x'`, "", "retention"},
		"a changed keyless row":    {keyless, `UPDATE parent SET name = 'x'`, `UPDATE parent SET name = 'y' WHERE id = 1`, "1 row of public.parent changed since"},
		"a returned keyless row":   {keyless, `DELETE FROM parent`, `INSERT INTO parent VALUES (1, 'back')`, "has gained or changed rows"},
	} {
		t.Run(name, func(t *testing.T) {
			f := tracked(t, family, "parent")
			f.Exec(c.before)
			run := f.run(c.run)
			f.Exec(c.after)
			_, err := triggers.Expire(t.Context(), f.Pool)
			f.must(err)
			f.wantRefusal(spec.Revert{Run: run}, c.reason)
		})
	}
}

func TestARunOnAnUntrackedTableIsRefusedAndAnIdleCascadeIsNot(t *testing.T) {
	f := tracked(t, family+`INSERT INTO parent VALUES (3, 'childless')`, "parent")
	before := f.state()
	f.Exec(`DELETE FROM child WHERE id = 20`) // the session's counters have this too
	f.revert(spec.Revert{Run: f.run(`DELETE FROM parent WHERE id = 3`)})
	f.wantState(before...)

	results, err := pgdifflog.Run(t.Context(), f.Pool, spec.Job{Name: "both", Loads: []spec.Load{
		{Table: "parent", Mode: spec.Insert, From: spec.From{Query: "SELECT 4 AS id"}},
		{Table: "child", Mode: spec.Insert, From: spec.From{Query: "SELECT 40 AS id"}},
	}}, spec.RunOptions{})
	f.must(err)
	f.wantRefusal(spec.Revert{Run: *results[0].Run}, "rows of public.child")
}

func TestAVirtualColumnStandsInTheWayOfNeitherAsOfNorRevert(t *testing.T) {
	f := tracked(t, `CREATE TABLE item (id int PRIMARY KEY, n int); INSERT INTO item VALUES (1, 1), (2, 2);
		DO $$ BEGIN EXECUTE 'ALTER TABLE item ADD twice int GENERATED ALWAYS AS (n * 2) '
			|| CASE WHEN current_setting('server_version_num')::int >= 180000 THEN 'VIRTUAL' ELSE 'STORED' END; END $$`, "item")
	start := f.Value(`SELECT quote_literal(clock_timestamp())`)
	run := f.run(`UPDATE item SET n = 5; DELETE FROM item WHERE id = 2; INSERT INTO item VALUES (3, 3)`)
	if got := f.Value(`SELECT array_agg(n ORDER BY id) FROM difflog.as_of(NULL::item, ` + start + `)`); got != "{1,2}" {
		t.Errorf("as_of gave %s, want {1,2}", got)
	}
	if got := f.Value(`SELECT count(*) FROM difflog."item$log" WHERE rn @> 'twice=>NULL' OR hidden IS NOT NULL`); got != "0" {
		t.Errorf("%s changes misstate the generated column", got)
	}
	f.revert(spec.Revert{Run: run})
	f.wantState("(1,1,2)", "(2,2,4)")
}
