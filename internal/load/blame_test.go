package load

import (
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAnExclusionNamesItsLines(t *testing.T) {
	const (
		columns  = "CREATE TABLE t (id int PRIMARY KEY, a int, b int, open bool DEFAULT true, "
		ranges   = "CONSTRAINT apart EXCLUDE USING gist (int4range(a, b) WITH &&) WHERE (open)"
		booked   = "); INSERT INTO t VALUES (1, 0, 10), (2, 10, 20);"
		bookings = columns + ranges + booked
	)
	upsert, rejecting := spec.Load{Mode: spec.Upsert}, spec.Load{Mode: spec.Upsert, Rejects: "bad.csv"}
	runScenarios(t, []scenario{
		{name: "a row", setup: bookings, load: upsert, file: "id,a,b\n3,20,30\n4,5,6\n",
			fails: `in.csv:3: .*"\[5,6\)" conflicts with another row of public.t \(apart\)`},
		{name: "a line", setup: columns + ranges + " DEFERRABLE INITIALLY DEFERRED" + booked, load: upsert, file: "id,a,b\n3,20,30\n4,40,50\n5,29,31\n",
			fails: `in.csv:4: .* conflicts with line 2 \(apart\)`},
		{name: "rejected", setup: bookings, load: rejecting, file: "id,a,b,open\n3,5,25,t\n4,20,30,t\n5,29,41,t\n6,40,50,t\n7,0,99,f\n",
			query: "SELECT id FROM t", rows: []string{"1", "2", "4", "6", "7"}, counts: "+3 !2"},
		{name: "a row that gives way", setup: bookings, load: upsert, file: "id,a,b\n2,15,20\n3,10,15\n",
			query: "SELECT id, a FROM t", rows: []string{"1|0", "2|15", "3|10"}, counts: "+1 ~1"},
		{name: "one partition's", load: upsert, file: "id,r\n11,\"[1,5)\"\n12,\"[1,5)\"\n1,\"[1,5)\"\n2,\"[4,6)\"\n",
			setup: `CREATE TABLE t (id int PRIMARY KEY, r int4range) PARTITION BY RANGE (id); CREATE TABLE rest PARTITION OF t DEFAULT;
				CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (10); ALTER TABLE low ADD EXCLUDE USING gist (r WITH &&)`,
			fails: `in.csv:5: field "r": .* conflicts with line 4`},
	})
}

func TestADryRunFindsAConflictWithAnEarlierLoad(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec("CREATE TABLE t (id int PRIMARY KEY, r int4range, EXCLUDE USING gist (r WITH &&))")
	of := func(text string) spec.Load { return spec.Load{Table: "t", Mode: spec.Upsert, From: fromText(t, text)} }
	_, err := runLoads(t.Context(), db, spec.Options{DryRun: true}, of("id;r\n1;[1,5)\n"), of("id;r\n2;[5,6)\n3;[4,5)\n"))
	failsWith(t, err, `in.csv:3: .* conflicts with another row of public.t`)
}

func TestAFailingRuleNamesItsLine(t *testing.T) {
	const (
		setup = `CREATE DOMAIN small AS int CHECK (VALUE < 100); CREATE TABLE p (id int PRIMARY KEY, n int);
			CREATE TABLE t (id int PRIMARY KEY, n int, out int, short varchar(1), little small, p int REFERENCES p);
			INSERT INTO p VALUES (1, 0), (2, 0); INSERT INTO t (id, n) VALUES (1, 1), (7, 0), (8, 1);
			CREATE FUNCTION picky(n int) RETURNS int LANGUAGE plpgsql AS 'BEGIN IF n = 0 THEN RAISE $$not zero$$; END IF; RETURN n; END'`
		file = "id,n\n1,1\n2,2\n3,0\n4,10\n5,0\n"
	)
	computing := func(column, expression string) spec.Load {
		return spec.Load{Mode: spec.Upsert, Columns: []spec.Rule{{Column: column, SQL: expression}}}
	}
	lazy, own, queried := computing("out", "1 / n"), computing("out", "1 / n"), computing("out", "1 / n")
	lazy.Columns[0].Write, own.Mode, queried.From.Query = spec.WriteOnInsert, spec.Update, "SELECT n + 10 AS id, n FROM generate_series(-3, 3) n"
	matching := spec.Load{Mode: spec.Upsert, Columns: []spec.Rule{lookup("p", "p", spec.MissingCreate, spec.Rule{Column: "id", SQL: "10 / n"})}}
	runScenarios(t, []scenario{
		{name: "arithmetic", setup: setup, load: computing("out", "1 / n"), file: file, fails: `in.csv:4: the rule for "out" fails: division by zero`},
		{name: "a function", setup: setup, load: computing("out", "picky(n)"), file: file, fails: `in.csv:4: the rule for "out" fails: not zero`},
		{name: "a subquery", setup: setup, load: computing("out", "(SELECT p.id FROM p WHERE p.n = t.n)"), file: file, fails: `in.csv:4: .*more than one row`},
		{name: "in the key", setup: setup, load: computing("id", "100 / n"), file: "n\n1\n0\n2\n", fails: `in.csv:3: the rule for "id" fails`},
		{name: "in a lookup", setup: setup, load: matching, file: file, fails: `in.csv:4: .* fails: division by zero`},
		{name: "only where it is computed", setup: setup, load: lazy, file: "id,n\n1,0\n2,0\n", fails: `in.csv:3: .*division by zero`},
		{name: "too long", setup: setup, load: computing("short", "n::text"), file: file, fails: `in.csv:5: short="10": value too long`},
		{name: "outside a domain", setup: setup, load: computing("little", "n * 50"), file: file, fails: `in.csv:3: little="100": .*small`},
		{name: "JSON outside a domain", setup: setup, load: spec.Load{Mode: spec.Upsert, From: spec.From{Path: "in.jsonl"}},
			file: `{"id": 1}` + "\n" + `{"id": 2, "little": 100}`, fails: `in.jsonl:2: field "little": .*small`},
		{name: "own rows", setup: setup, load: own, fails: `public.t: row id="7": the rule for "out" fails`},
		{name: "a query", setup: setup, load: queried, fails: `public.t: row id="10": the rule for "out" fails`},
		{name: "for no line", setup: setup, load: computing("out", "1 / 0"), file: file, fails: `^comparing with public.t: division by zero`},
	})
}

func TestAFailingRulesLineIsRejected(t *testing.T) {
	const setup = "CREATE TABLE t (id int PRIMARY KEY, n int, short varchar(1)); INSERT INTO t VALUES (1, 1, '1'), (5, 1, '1')"
	rejecting := func(mode spec.Mode, column, expression string) spec.Load {
		return spec.Load{Mode: mode, MaxDelete: spec.NoLimit, Rejects: "bad.csv", Columns: []spec.Rule{{Column: column, SQL: expression}}}
	}
	runScenarios(t, []scenario{
		{name: "and its row stays", setup: setup, load: rejecting(spec.Mirror, "short", "(10 / n)::text"), file: "id,n\n2,0\n3,5\n4,1\n5,0\n6,1\n",
			rows: []string{"3|5|2", "5|1|1"}, counts: "+1 -1 !4"},
		{name: "in the key", setup: setup, load: rejecting(spec.Upsert, "id", "10 / n"), file: "n\n0\n5\n",
			rows: []string{"1|1|1", "2|5|NULL", "5|1|1"}, counts: "+1 !1"},
		{name: "in a mirror's key", setup: setup, load: rejecting(spec.Mirror, "id", "10 / n"), file: "n\n0\n2\n", fails: `in.csv:2: this bad line's key cannot be read`},
		{name: "too often", setup: setup, load: rejecting(spec.Upsert, "id", "10 / n"), file: "n\n" + strings.Repeat("0\n", 30), fails: `more than max_rejects`},
	})
}

func TestABadParentNamesItsLine(t *testing.T) {
	const setup = `CREATE TABLE p (id serial PRIMARY KEY, code text UNIQUE, name text UNIQUE CHECK (name <> '?'));
		CREATE TABLE t (id int PRIMARY KEY, p int REFERENCES p); INSERT INTO p (code, name) VALUES ('a', 'Ann')`
	parent := lookup("p", "p", spec.MissingCreate, copies("code", "code"))
	parent.Lookup.With = []spec.Rule{copies("name", "name")}
	load := spec.Load{Mode: spec.Upsert, Columns: []spec.Rule{parent}}
	runScenarios(t, []scenario{
		{name: "taken by a row", setup: setup, load: load, file: "id,code,name\n1,a,x\n2,b,Ann\n",
			fails: `in.csv:3: field "name": creating missing rows in public.p: name="Ann" must be unique .* another row of public.p`},
		{name: "taken by a line", setup: setup, load: load, file: "id,code,name\n1,b,Bob\n2,b,Bob\n3,c,Bob\n", fails: `in.csv:4: .*line 2 has it too`},
		{name: "a check", setup: setup, load: load, file: "id,code,name\n1,b,?\n", fails: `in.csv:2: .*fails the check`},
	})
}

func TestADryRunSeesEveryLoadOfATable(t *testing.T) {
	const setup = `CREATE TABLE t (id serial PRIMARY KEY, code text UNIQUE, name text UNIQUE, gone bool DEFAULT false, loud text GENERATED ALWAYS AS (upper(name)) STORED);
		CREATE TABLE c (t int PRIMARY KEY REFERENCES t); INSERT INTO t (code, name) VALUES ('a', 'Ann'), ('b', 'Bob')`
	of := func(mode spec.Mode, text string) spec.Load {
		return spec.Load{Table: "t", Mode: mode, Key: []string{"code"}, From: fromText(t, text)}
	}
	child := spec.Load{Table: "c", Mode: spec.Upsert, From: fromText(t, "loud\nCY\nDI\nED\n"),
		Columns: []spec.Rule{lookup("t", "t", spec.MissingError, copies("loud", "loud"))}}
	marking := of(spec.Mirror, "code,name\na,Ann\n")
	marking.OnAbsent = &spec.Marking{Set: []spec.Constant{{Column: "gone", Value: new("true")}}, Restore: []spec.Constant{{Column: "gone", Value: new("false")}}}
	marked := spec.Load{Table: "t", Mode: spec.Update, Where: "t.gone", Columns: []spec.Rule{{Column: "name", SQL: "name || '?'"}}}
	for name, c := range map[string]struct {
		loads []spec.Load
		want  string
	}{
		"counts":        {[]spec.Load{of(spec.Mirror, "code,name\na,Al\nc,Cy\n"), of(spec.Upsert, "code,name\na,Al\nb,Bob\nc,Cyd\n")}, "+1 ~1 -1; +1 ~1 =1"},
		"a lookup":      {[]spec.Load{of(spec.Upsert, "code,name\nc,Cy\n"), of(spec.Upsert, "code,name\nd,Di\n"), of(spec.Upsert, "code,name\ne,Ed\n"), child}, "+1; +1; +1; +3"},
		"marks":         {[]spec.Load{marking, marked}, "-1 =1; ~1"},
		"a freed value": {[]spec.Load{of(spec.Upsert, "code,name\na,Al\n"), of(spec.Upsert, "code,name\nc,Ann\n")}, "~1; +1"},
		"a taken value": {[]spec.Load{of(spec.Upsert, "code,name\nc,Cy\n"), of(spec.Upsert, "code,name\nd,Cy\n")}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := pgtest.New(t)
			db.Exec(setup)
			before := db.Rows("TABLE t")
			for _, dryRun := range []bool{true, false} {
				sameRows(t, "before the run", before, db.Rows("TABLE t"))
				results, err := runLoads(t.Context(), db, spec.Options{DryRun: dryRun}, c.loads...)
				if c.want == "" {
					failsWith(t, err, `in.csv:2: .*name="Cy" must be unique`)
				} else if err != nil || summary(results) != c.want {
					t.Errorf("with DryRun %t: %q, %v; want %q", dryRun, summary(results), err, c.want)
				}
			}
		})
	}
}
