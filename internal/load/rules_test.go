package load

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

const invoices = `CREATE TABLE client (client_id serial PRIMARY KEY, inn varchar UNIQUE, name varchar);
	CREATE TABLE t (id serial PRIMARY KEY, client_id int REFERENCES client, number varchar, sum numeric(32,2), UNIQUE (client_id, number));`

func copies(column, field string) spec.Rule { return spec.Rule{Column: column, From: field} }

func lookup(column, table string, missing spec.Missing, match ...spec.Rule) spec.Rule {
	return spec.Rule{Column: column, Lookup: &spec.Lookup{Table: table, Missing: missing, Match: match}}
}

func with(rule spec.Rule, rules ...spec.Rule) spec.Rule {
	rule.Lookup.With = rules
	return rule
}

func taking(rule spec.Rule, column string) spec.Rule {
	rule.Lookup.Take = column
	return rule
}

func ruled(mode spec.Mode, rules ...spec.Rule) spec.Load {
	return spec.Load{Mode: mode, Columns: rules}
}

func TestLookups(t *testing.T) {
	const known = invoices + "INSERT INTO client (inn, name) VALUES ('01', 'Old'), ('02', 'Other'); INSERT INTO t (client_id, number, sum) VALUES (1, 'A', 1), (1, 'B', 2), (2, 'A', 3);"
	const joined = "SELECT inn, name, number, sum FROM t LEFT JOIN client USING (client_id)"
	client := func(missing spec.Missing) spec.Rule {
		return lookup("client_id", "client", missing, copies("inn", "inn"))
	}
	creating := func() spec.Rule { return with(client(spec.MissingCreate), copies("name", "name")) }
	byID := func(missing spec.Missing) spec.Load {
		return spec.Load{Mode: spec.Update, Columns: []spec.Rule{client(missing)}, Rejects: "bad.csv"}
	}
	const places = `CREATE TABLE country (id serial PRIMARY KEY, code text UNIQUE);
		CREATE TABLE city (id serial PRIMARY KEY, country_id int NOT NULL REFERENCES country, name text, UNIQUE (country_id, name));
		CREATE TABLE t (id int PRIMARY KEY, home int REFERENCES city, work int REFERENCES city);`
	country := func(field string) spec.Rule {
		return lookup("country_id", "country", spec.MissingCreate, copies("code", field))
	}
	const tree = "CREATE TABLE t (id serial PRIMARY KEY, code text NOT NULL UNIQUE, parent_id int REFERENCES t); INSERT INTO t (code) VALUES ('root'), ('old');"

	runScenarios(t, []scenario{
		{name: "creates parents once", setup: invoices, file: "inn,name,number,sum\n0123456789,,A-01,1000.00\n9876543210,,A-02,666.00\n0123456789,,B-03,9999.00\n",
			load: ruled(spec.Upsert, creating()), query: joined, counts: "+3; +2",
			rows: []string{"0123456789|NULL|A-01|1000.00", "9876543210|NULL|A-02|666.00", "0123456789|NULL|B-03|9999.00"}},
		{name: "missing parent in a first load", setup: known + "DELETE FROM t", file: "inn,number\n01,A\n09,A\n", load: ruled(spec.Upsert, client("")),
			fails: `in.csv:3: field "inn": no row`},
		{name: "a parent with an explicit id", setup: known, file: "client,number\n70,A\n", counts: "+1; +1",
			load:  ruled(spec.Upsert, lookup("client_id", "client", spec.MissingCreate, copies("client_id", "client"))),
			query: "SELECT last_value FROM client_client_id_seq", rows: []string{"70"}},
		{name: "mirror through a parent", setup: known, file: "inn,name,number,sum\n01,Old,A,1\n02,Renamed,A,3\n03,New,A,4\n03,Later,B,5\n",
			load: ruled(spec.Mirror, creating()), query: joined, counts: "+2 -1 =2; +1",
			rows: []string{"01|Old|A|1.00", "02|Other|A|3.00", "03|New|A|4.00", "03|New|B|5.00"}},
		{name: "duplicate through a parent", setup: known, file: "inn,number,sum\n01,A,1\n01,A,2\n", load: ruled(spec.Upsert, client("")), fails: `in.csv:3: .* line 2`},
		{name: "missing parent", setup: known, file: "inn,number,sum\n01,A,1\n09,A,2\n08,A,2\n", load: ruled(spec.Upsert, client("")),
			fails: `in.csv:3: field "inn": no row of public.client has inn="09"`},
		{name: "missing parent with rejects", setup: known, file: "id,inn\n1,09\n", load: byID(spec.MissingError), fails: `no row of public.client`},
		{name: "set_null", setup: known, file: "id,inn\n1,09\n2,02\n", load: byID(spec.MissingSetNull), query: "SELECT id, client_id FROM t", rows: []string{"1|NULL", "2|2", "3|2"}, counts: "~2"},
		{name: "keep", setup: known, file: "id,inn\n1,09\n2,02\n", load: byID(spec.MissingKeep), query: "SELECT id, client_id FROM t", rows: []string{"1|1", "2|2", "3|2"}, counts: "~1 =1"},
		{name: "reject", setup: known, file: "id,inn\n1,09\n2,02\n3,\n", load: byID(spec.MissingReject), query: "SELECT id, client_id FROM t", rows: []string{"1|1", "2|2", "3|NULL"}, counts: "~2 !1"},
		{name: "several parents", setup: known + "UPDATE client SET name = 'Twin'", file: "id,name\n1,Twin\n",
			load: ruled(spec.Update, lookup("client_id", "client", "", copies("name", "name"))), fails: `in.csv:2: field "name": 2 rows of public.client have name="Twin"`},
		{name: "where narrows parents", setup: known + "UPDATE client SET name = 'Twin'", file: "id,name\n2,Twin\n", query: "SELECT client_id FROM t WHERE id = 2", rows: []string{"2"}, counts: "~1",
			load: ruled(spec.Update, spec.Rule{Column: "client_id", Lookup: &spec.Lookup{Table: "client", Match: []spec.Rule{{Column: "name"}}, Where: "client.inn > '01'"}})},
		{name: "parents of parents", setup: places, file: "id,c1,home,c2,work\n1,FR,Paris,US,Paris\n2,US,Paris,FR,Lyon\n", counts: "+2; +2; +3",
			load: ruled(spec.Mirror, lookup("home", "city", spec.MissingCreate, country("c1"), copies("name", "home")),
				lookup("work", "city", spec.MissingCreate, country("c2"), copies("name", "work"))),
			query: "SELECT t.id, code, name FROM t JOIN city ON city.id IN (home, work) JOIN country ON country.id = country_id",
			rows:  []string{"1|FR|Paris", "1|US|Paris", "2|US|Paris", "2|FR|Lyon"}},
		{name: "a grandparent only for a new parent", setup: places + "INSERT INTO country (code) VALUES ('FR'); INSERT INTO city (country_id, name) VALUES (1, 'Paris')",
			file: "id,home,c\n1,Paris,XX\n2,Rome,IT\n", load: ruled(spec.Mirror, with(lookup("home", "city", spec.MissingCreate, copies("name", "home")), country("c"))),
			query: "SELECT code FROM country", rows: []string{"FR", "IT"}, counts: "+2; +1; +1"},
		{name: "the table itself", setup: tree, file: "code,parent\nleaf,branch\nbranch,root\nold,leaf\n", counts: "+2 ~1",
			load:  ruled(spec.Upsert, lookup("parent_id", "t", "", copies("code", "parent"))),
			query: "SELECT t.code, p.code FROM t LEFT JOIN t p ON p.id = t.parent_id", rows: []string{"root|NULL", "leaf|branch", "branch|root", "old|leaf"}},
	})
}

func TestRules(t *testing.T) {
	const stamped = "CREATE TABLE t (id int PRIMARY KEY, name text, status text, version int); INSERT INTO t VALUES (1, 'a', 'paid', 0), (2, 'b', 'paid', 0);"
	const feed = `CREATE TABLE issuer (code text PRIMARY KEY, industry text); CREATE TABLE industry (name text PRIMARY KEY, sector text);
		INSERT INTO issuer VALUES ('A', 'oil'), ('B', 'unknown'); INSERT INTO industry VALUES ('oil', 'energy'), ('gas', 'fuel');
		CREATE TABLE t (feed int, issuer text, industry text, sector text, quantity int, price numeric, exposure numeric(9,1));
		INSERT INTO t VALUES (1, 'A', NULL, NULL, 2, 1.26, NULL), (1, 'B', NULL, 'x', 1, 1, NULL), (1, 'C', 'gas', 'fuel', 1, 1, 1), (2, 'A', NULL, NULL, 1, 1, NULL);`
	enrich := spec.Load{Mode: spec.Update, Where: "feed = 1", Columns: []spec.Rule{
		taking(lookup("sector", "industry", spec.MissingSetNull, copies("name", "industry")), "sector"),
		taking(lookup("industry", "issuer", spec.MissingKeep, copies("code", "issuer")), "industry"),
		{Column: "exposure", SQL: "quantity * t.price"},
	}}
	marking := spec.Load{Mode: spec.Mirror, OnAbsent: &spec.Marking{
		Set: []spec.Constant{{Column: "active", Value: new("false")}}, Restore: []spec.Constant{{Column: "active", Value: new("true")}},
	}}
	tidy := []spec.Step{{Name: "trim"}, {Name: "upper"}}

	runScenarios(t, []scenario{
		{name: "write", setup: stamped, file: "id,name\n1,a\n2,B\n3,c\n", rows: []string{"1|a|paid|0", "2|B|paid|7", "3|c|new|7"}, counts: "+1 ~1 =1",
			load: ruled(spec.Upsert, spec.Rule{Column: "status", Value: new("new"), Write: spec.WriteOnInsert}, spec.Rule{Column: "version", SQL: "3 + 4", Write: spec.WriteOnChange})},
		{name: "a constant is compared", setup: stamped, file: "id,name\n1,a\n", rows: []string{"1|a|it's|0", "2|b|paid|0"}, counts: "~1",
			load: ruled(spec.Upsert, spec.Rule{Column: "status", Value: new("it's")})},
		{name: "sql over fields and columns", setup: stamped, file: "id,First Name\n1,x\n", rows: []string{"1|X|X1|0", "2|b|paid|0"}, counts: "~1",
			load: ruled(spec.Update, spec.Rule{Column: "status", SQL: "name || id + 0 -- comment"}, spec.Rule{Column: "name", SQL: `upper("First Name")`})},
		{name: "fields swap", setup: stamped, file: "id,name,status\n1,x,y\n", load: ruled(spec.Update, copies("name", "status"), copies("status", "name")),
			rows: []string{"1|y|x|0", "2|b|paid|0"}, counts: "~1"},
		{name: "a cycle", setup: stamped, file: "id\n1\n", fails: `cycle: name needs status needs name`,
			load: ruled(spec.Update, spec.Rule{Column: "name", SQL: "status"}, spec.Rule{Column: "status", SQL: "name"})},
		{name: "normalize", setup: stamped, file: "id,name\n1, a \n", load: ruled(spec.Update, spec.Rule{Column: "name", Normalize: tidy}),
			rows: []string{"1|A|paid|0", "2|b|paid|0"}, counts: "~1"},
		{name: "enrichment", setup: feed, load: enrich, query: "SELECT feed, issuer, industry, sector, exposure FROM t", counts: "~2 =1",
			rows: []string{"1|A|oil|energy|2.5", "1|B|unknown|NULL|1.0", "1|C|gas|fuel|1.0", "2|A|NULL|NULL|NULL"}},
		{name: "enrichment with no parent", setup: stamped + "CREATE TABLE p (name text PRIMARY KEY); INSERT INTO p VALUES ('a')", fails: `public.t: row id="2": no row of public.p has name="b"`,
			load: ruled(spec.Update, taking(lookup("status", "p", "", copies("name", "name")), "name"))},
		{name: "enrichment that creates parents", setup: stamped + "CREATE TABLE p (id serial PRIMARY KEY, name text)", counts: "~2; +1",
			load: ruled(spec.Update, taking(lookup("version", "p", spec.MissingCreate, copies("name", "status")), "id")), rows: []string{"1|a|paid|1", "2|b|paid|1"}},
		{name: "enrichment with normalize", setup: stamped, load: ruled(spec.Update, spec.Rule{Column: "status", From: "name", Normalize: tidy}, spec.Rule{Column: "version", SQL: "length(name) + id"}),
			rows: []string{"1|a|A|2", "2|b|B|3"}, counts: "~2"},
		{name: "query", setup: stamped, load: spec.Load{Mode: spec.Mirror, From: spec.From{Query: "SELECT id, 'b' AS name, '0' AS version FROM generate_series(2, 3) id"}},
			rows: []string{"2|b|paid|0", "3|b|NULL|0"}, counts: "+1 -1 =1"},
		{name: "a query's value is not cut short", setup: "CREATE TABLE t (id int PRIMARY KEY, code varchar(3))",
			load: spec.Load{Mode: spec.Upsert, From: spec.From{Query: "SELECT 1 AS id, 'toolong' AS code"}}, fails: `too long`},
		{name: "on_absent with no bytes", setup: "CREATE TABLE t (id int PRIMARY KEY, active bool); INSERT INTO t VALUES (1, true)", rows: []string{"1|f"}, counts: "-1",
			load: spec.Load{Mode: spec.Mirror, OnAbsent: marking.OnAbsent, MaxDelete: spec.NoLimit, From: spec.From{Path: "in.csv"}}},
		{name: "on_absent", setup: "CREATE TABLE t (id int PRIMARY KEY, active bool); INSERT INTO t VALUES (1, true), (2, true), (3, false), (4, false)",
			file: "id\n1\n3\n5\n", load: marking, rows: []string{"1|t", "2|f", "3|t", "4|f", "5|t"}, counts: "+1 ~1 -1 =1"},
	})
}
