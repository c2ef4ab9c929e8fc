package load

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestOnlyTheSourceIsInItsTimeZone(t *testing.T) {
	const times = "CREATE TABLE t (id int PRIMARY KEY, at timestamptz, zone text DEFAULT current_setting('TimeZone'));"
	const shown = "SELECT id, at AT TIME ZONE 'UTC', zone = current_setting('TimeZone') FROM t"
	zoned := spec.Load{Mode: spec.Mirror}
	zoned.Timezone = "-13:00"
	bounded := zoned
	bounded.Where = "at >= '2026-01-01'"
	runScenarios(t, []scenario{
		{name: "where", setup: times + "INSERT INTO t VALUES (1, '2026-01-01 00:30'), (2, '2026-01-05 13:00Z')", load: bounded,
			file: "id,at\n2,2026-01-05 00:00\n", query: shown, rows: []string{"2|2026-01-05 13:00:00|t"}, counts: "-1 =1"},
		{name: "defaults in a first load", setup: times, load: zoned,
			file: "id,at\n2,2026-01-05 00:00\n", query: shown, rows: []string{"2|2026-01-05 13:00:00|t"}, counts: "+1"},
	})
}

func TestNoCascadePassesTheGuard(t *testing.T) {
	const tree = "CREATE TABLE t (id int PRIMARY KEY, parent int REFERENCES t ON DELETE CASCADE); INSERT INTO t VALUES (1, NULL), (2, 1);"
	const views = tree + "CREATE VIEW inner_view AS TABLE t; CREATE VIEW v AS TABLE inner_view"
	runScenarios(t, []scenario{
		{name: "through views", setup: views, file: "id,parent\n2,1\n", load: spec.Load{Table: "v", Mode: spec.Mirror, Key: []string{"id"}},
			fails: `through the view public.v may also delete or change rows of t \(t_parent_fkey\)`},
		{name: "through views, when asked", setup: views, file: "id,parent\n1,\n", load: spec.Load{Table: "v", Mode: spec.Mirror, Key: []string{"id"}, Cascade: true},
			rows: []string{"1|NULL"}, counts: "-1 =1"},
		{name: "to a child that moves, under a rule", setup: tree + "CREATE RULE told AS ON UPDATE TO t DO ALSO NOTIFY t",
			file: "id,parent\n2,3\n3,\n", load: spec.Load{Mode: spec.Mirror}, rows: []string{"2|3", "3|NULL"}, counts: "+1 ~1 -1"},
	})
}

func TestLinesThatDifferMayHaveOneKey(t *testing.T) {
	const codes = `CREATE TABLE t (id int, code text, n int);
		CREATE TABLE parent (code text PRIMARY KEY, fine numeric(3,1) NOT NULL UNIQUE, absent int UNIQUE);
		INSERT INTO parent VALUES ('1', 1.1, NULL), ('01', 1.2, NULL)`
	const file, repeated = "raw,n\n1,1\n01,2\n", "is also on line 2"
	keyed := func(rules ...spec.Rule) spec.Load {
		return spec.Load{Mode: spec.Upsert, Key: []string{"id"}, Columns: rules}
	}
	parent := func(column string) spec.Rule {
		return taking(lookup("id", "parent", "", copies("code", "raw")), column)
	}
	runScenarios(t, []scenario{
		{name: "a type with no respelling", setup: "CREATE TABLE t (id oid, n int)", file: file, load: keyed(copies("id", "raw")), fails: repeated},
		{name: "cast from a column", setup: codes, file: file, load: keyed(copies("code", "raw"), copies("id", "code")), fails: repeated},
		{name: "cast from a parent", setup: codes, file: file, load: keyed(parent("fine")), fails: repeated},
		{name: "NULL in two parents", setup: codes, file: file, load: keyed(parent("absent")), fails: repeated},
	})
}

func TestARepeatedLineCountsOnceUnderADeferredKey(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec("CREATE TABLE a (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED); CREATE TABLE b (id int PRIMARY KEY)")
	results, err := runLoads(t.Context(), db, spec.Options{},
		spec.Load{Table: "a", Mode: spec.Upsert, From: fromText(t, "id\n7\n7\n")}, spec.Load{Table: "b", Mode: spec.Upsert, From: fromText(t, "id\n1\n")})
	if err != nil || summary(results) != "+1 *1; +1" {
		t.Errorf("got %q, %v", summary(results), err)
	}
}

func TestTypesThatReportBadValuesAsOtherErrors(t *testing.T) {
	const setup = "CREATE EXTENSION IF NOT EXISTS hstore; CREATE TABLE t (id int PRIMARY KEY, words tsvector, pairs hstore)"
	const file = "id,words,pairs\n1,a,a=>1\n2,'b,\n3,,b\n"
	runScenarios(t, []scenario{
		{name: "named", setup: setup, file: file, load: spec.Load{Mode: spec.Upsert}, fails: `in.csv:3: field "words": .*'b`},
		{name: "rejected", setup: setup, file: file, load: spec.Load{Mode: spec.Upsert, Rejects: "bad.csv"},
			query: "SELECT id FROM t", rows: []string{"1"}, counts: "+1 !2"},
	})
}

func TestALineWithNoParentNeverCostsItsRow(t *testing.T) {
	const setup = invoices + `INSERT INTO client (inn, name) VALUES ('01', 'open'), ('02', 'closed');
		INSERT INTO t (client_id, number) VALUES (1, 'A'), (2, 'B')`
	client := lookup("client_id", "client", spec.MissingReject, copies("inn", "inn"))
	client.Lookup.Where = "name = 'open'"
	load := spec.Load{Mode: spec.Mirror, Rejects: "bad.csv", Columns: []spec.Rule{client}}
	runScenarios(t, []scenario{
		{name: "the parent is outside where", setup: setup, load: load, file: "inn,number\n01,A\n02,B\n", fails: "in.csv:3: .*looked up"},
		{name: "a typing mistake", setup: setup, load: load, file: "inn,number\n10,A\n", fails: "in.csv:2: .*looked up"},
		{name: "the rest of the key is no deleted row's", setup: setup, load: load, file: "inn,number\n01,A\n03,C\n",
			query: "SELECT number FROM t", rows: []string{"A"}, counts: "-1 =1 !1"},
	})
}

func TestAVolatileRuleRunsForEachRow(t *testing.T) {
	const setup = `CREATE TABLE parent (id serial PRIMARY KEY, code int UNIQUE, token uuid);
		CREATE TABLE t (id int, a uuid, b uuid, parent_id int REFERENCES parent);`
	const distinct = "SELECT count(DISTINCT a), count(DISTINCT b), (SELECT count(DISTINCT token) FROM parent) FROM t"
	random := func(column string, write spec.Write) spec.Rule {
		return spec.Rule{Column: column, SQL: "gen_random_uuid()", Write: write}
	}
	rules := func(lazily spec.Write) []spec.Rule {
		return []spec.Rule{random("a", ""), random("b", lazily), with(lookup("parent_id", "parent", spec.MissingCreate, copies("code", "id")), random("token", ""))}
	}
	runScenarios(t, []scenario{
		{name: "lines", setup: setup, file: "id\n1\n2\n3\n", load: spec.Load{Mode: spec.Upsert, Key: []string{"id"}, Columns: rules(spec.WriteOnInsert)},
			query: distinct, rows: []string{"3|3|3"}, counts: "+3; +3", repeats: true},
		{name: "own rows", setup: setup + "INSERT INTO t VALUES (1), (2), (3)", load: ruled(spec.Update, rules(spec.WriteOnChange)...),
			query: distinct, rows: []string{"3|3|3"}, counts: "~3; +3", repeats: true},
	})
}

func TestAParentOutsideWhereIsNamedAsTheCause(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(invoices + "INSERT INTO client (inn, name) VALUES ('02', 'closed')")
	client := lookup("client_id", "client", spec.MissingCreate, copies("inn", "inn"))
	client.Lookup.Where = "name IS NULL"
	_, err := runLoads(t.Context(), db, spec.Options{}, spec.Load{Table: "t", Mode: spec.Upsert, From: fromText(t, "inn,number\n02,A\n"), Columns: []spec.Rule{client}})
	failsWith(t, err, `outside the lookup's where \(name IS NULL\) counts as missing: inn="02" must be unique`)
}

func TestSkippedLinesAreReported(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec("CREATE TABLE t (en text PRIMARY KEY, fr text)")
	var log strings.Builder
	load := spec.Load{Table: "t", From: fromText(t, "en,fr\ncat,chat\nen,fr\ndog,chien\nen,fr\nTotal,2\n")}
	load.Totals = "skip"
	_, err := runLoads(t.Context(), db, spec.Options{Logger: slog.New(slog.NewTextHandler(&log, nil))}, load)
	if pgtest.Must(t, err); !strings.Contains(log.String(), "skipped 2 lines") || !strings.Contains(log.String(), "in.csv:3") ||
		!strings.Contains(log.String(), "skipped 1 line that only had totals") {
		t.Errorf("the log has %q", log.String())
	}
}
