package load

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

const threeRows = "CREATE TABLE t (id int PRIMARY KEY, name text); INSERT INTO t VALUES (1, 'a'), (2, 'b'), (3, 'c');"

var mirror = spec.Load{Mode: spec.Mirror}

func TestModes(t *testing.T) {
	const file = "id,name\n1,a\n2,B\n4,d\n"
	runScenarios(t, []scenario{
		{name: "mirror", setup: threeRows, file: file, load: mirror, rows: []string{"1|a", "2|B", "4|d"}, counts: "+1 ~1 -1 =1"},
		{name: "upsert", setup: threeRows, file: file, load: spec.Load{Mode: spec.Upsert}, rows: []string{"1|a", "2|B", "3|c", "4|d"}, counts: "+1 ~1 =1"},
		{name: "update", setup: threeRows, file: file, load: spec.Load{Mode: spec.Update}, rows: []string{"1|a", "2|B", "3|c"}, counts: "~1 =1 ?1"},
		{name: "insert", setup: threeRows, file: file, load: spec.Load{Mode: spec.Insert}, rows: []string{"1|a", "2|b", "3|c", "4|d"}, counts: "+1 =2"},
		{name: "no mode would delete", setup: threeRows, file: file, fails: `delete 1 row .*--mode mirror.*--mode upsert`},
		{name: "no mode", setup: threeRows, file: file + "3,c\n", rows: []string{"1|a", "2|B", "3|c", "4|d"}, counts: "+1 ~1 =2"},
		{name: "update that matches nothing", setup: threeRows, file: "id,name\n7,x\n", load: spec.Load{Mode: spec.Update}, fails: `matches a row`},
		{name: "insert with no key takes every line", setup: "CREATE TABLE t (id serial PRIMARY KEY, name text); INSERT INTO t (name) VALUES ('a')",
			file: "name\na\na\n", load: spec.Load{Mode: spec.Insert}, rows: []string{"1|a", "2|a", "3|a"}, counts: "+2", repeats: true},
		{name: "columns that the source lacks", setup: threeRows + "ALTER TABLE t ADD note text DEFAULT 'new'; UPDATE t SET note = 'old'",
			file: file, load: mirror, rows: []string{"1|a|old", "2|B|old", "4|d|new"}, counts: "+1 ~1 -1 =1"},
		{name: "only the key", setup: threeRows, file: "id\n1\n5\n", load: mirror, rows: []string{"1|a", "5|NULL"}, counts: "+1 -2 =1"},
		{name: "where", setup: threeRows, file: "id,name\n2,B\n", load: spec.Load{Mode: spec.Mirror, Where: "t.id >= 2 -- recent"},
			rows: []string{"1|a", "2|B"}, counts: "~1 -1"},
		{name: "line outside where", setup: threeRows, file: "id,name\n2,b\n1,a\n", load: spec.Load{Mode: spec.Mirror, Where: "id >= 2"},
			fails: `in.csv:3: field "id": id="1" is outside`},
		{name: "where on a column that the source lacks", file: "code,name\n1,x\n2,y\n",
			setup: "CREATE TABLE t (feed int DEFAULT 1, code int, name text); INSERT INTO t VALUES (1, 1, 'a'), (2, 1, 'b'), (2, 3, 'c'), (1, 3, 'd')",
			load:  spec.Load{Mode: spec.Mirror, Key: []string{"code"}, Where: "feed = 1"}, rows: []string{"1|1|x", "1|2|y", "2|1|b", "2|3|c"}, counts: "+1 ~1 -1"},
		{name: "first load", setup: "CREATE TABLE t (id int PRIMARY KEY, at timestamptz, n numeric(4,1))", load: mirror, query: "SELECT id, n, at AT TIME ZONE 'UTC' FROM t",
			file: "n,id,at\n1.5,1,2026-01-01T03:00:00+03:00\n1.26,2,\n", rows: []string{"1|1.5|2026-01-01 00:00:00", "2|1.3|NULL"}, counts: "+2"},
		{name: "first load with identical lines and no index", setup: "CREATE TABLE t (id int, name text)", file: "id,name\n1,a\n1,a\n",
			load: spec.Load{Key: []string{"id"}}, rows: []string{"1|a"}, counts: "+1 *1"},
		{name: "timezone", setup: "CREATE TABLE t (id int PRIMARY KEY, at timestamptz); INSERT INTO t VALUES (1, '2026-01-01 03:00Z')", file: "id,at\n1,2026-01-01 03:00\n",
			load: spec.Load{Reading: spec.Reading{Timezone: "+03:00"}}, query: "SELECT at AT TIME ZONE 'UTC' FROM t", rows: []string{"2026-01-01 00:00:00"}, counts: "~1"},
	})
}

func TestKeysAndFields(t *testing.T) {
	const twoKeys = "CREATE TABLE t (id serial PRIMARY KEY, a text UNIQUE, b text UNIQUE);"
	const citext = "CREATE EXTENSION citext; CREATE TABLE t (k citext PRIMARY KEY, v int); INSERT INTO t VALUES ('abc', 1), ('x', 2);"
	runScenarios(t, []scenario{
		{name: "the one unique key", setup: twoKeys + "INSERT INTO t (a) VALUES ('x')", file: "a\nx\ny\n", rows: []string{"1|x|NULL", "2|y|NULL"}, counts: "+1 =1"},
		{name: "several unique keys", setup: twoKeys, file: "a,b\nx,y\n", fails: `--key a or --key b`},
		{name: "no key", setup: "CREATE TABLE t (a int)", file: "a\n1\n", fails: `no unique key.*--key`},
		{name: "key that matches several rows", setup: "CREATE TABLE t (a int, b int); INSERT INTO t VALUES (1, 1), (1, 1)", file: "a,b\n1,1\n",
			load: spec.Load{Key: []string{"a"}}, fails: `in.csv:2: the key a="1" matches 2 rows`},
		{name: "NULL in the key", setup: "CREATE TABLE t (a int, b text, v int, UNIQUE (a, b)); INSERT INTO t VALUES (1, NULL, 1), (NULL, NULL, 2), (2, NULL, 3), (2, '', 4)",
			file: "a,b,v\n1,,9\n,,2\n2,\"\",4\n,z,5\n", load: mirror, rows: []string{"1|NULL|9", "NULL|NULL|2", "2||4", "NULL|z|5"}, counts: "+1 ~1 -1 =2"},
		{name: "key in another case", setup: citext, file: "k,v\nABC,1\nx,2\n", load: mirror, rows: []string{"ABC|1", "x|2"}, counts: "~1 =1"},
		{name: "duplicate of a dropped line", setup: threeRows, file: "id,name\n1,a\n2,b\n3,c\n1,z\n", fails: `in.csv:5: the key id="1" is also on line 2`},
		{name: "duplicate before a dropped line", setup: threeRows, file: "id,name\n1,z\n2,b\n3,c\n1,a\n", fails: `in.csv:5: .* line 2`},
		{name: "duplicate in another case", setup: citext, file: "k,v\nabc,1\nx,2\nABC,1\n", fails: `in.csv:4: .* line 2`},
		{name: "duplicate new key", setup: threeRows, file: "id,name\n9,a\n9,b\n", load: spec.Load{Mode: spec.Upsert}, fails: `in.csv:3: .* line 2`},
		{name: "duplicate in a first load", setup: "CREATE TABLE t (id int PRIMARY KEY, name text)", file: "id,name\n9,a\n9,b\n", fails: `in.csv:3: .* line 2`},
		{name: "identical lines", setup: threeRows, file: "id,name\n1,a\n1,a\n2,x\n2,x\n3,c\n", rows: []string{"1|a", "2|x", "3|c"}, counts: "~1 =2 *2"},
		{name: "first wins", setup: threeRows, file: "id,name\n1,a\n1,z\n2,y\n2,b\n", load: spec.Load{Mode: spec.Upsert, OnDuplicate: spec.DuplicateFirst},
			rows: []string{"1|a", "2|y", "3|c"}, counts: "~1 =1 *2"},
		{name: "last wins", setup: threeRows, file: "id,name\n1,a\n1,z\n1,a\n2,b\n2,y\n", load: spec.Load{Mode: spec.Upsert, OnDuplicate: spec.DuplicateLast},
			rows: []string{"1|a", "2|y", "3|c"}, counts: "~1 =1 *3"},
		{name: "unknown field", setup: threeRows, file: "id,nmae\n1,a\n", fails: `field "nmae" has no column.*"name"`},
		{name: "one header twice", setup: threeRows, file: "id,name,name\n1,a,b\n", fails: `"name"`},
		{name: "ignore and map", setup: threeRows, file: "ID,Title,extra,name\n1,z,?,no\n", rows: []string{"1|z", "2|b", "3|c"}, counts: "~1",
			load: spec.Load{Mode: spec.Upsert, Ignore: []string{"*"}, Columns: []spec.Rule{{Column: "name", From: "title"}}}},
		{name: "an exact match wins", setup: `CREATE TABLE t (id int PRIMARY KEY, "Post Code" text, post_code text)`, file: "id,post_code,Post Code\n1,a,b\n",
			rows: []string{"1|b|a"}, counts: "+1"},
	})
}

func TestTables(t *testing.T) {
	const tree = `CREATE TABLE t (id int PRIMARY KEY, parent int REFERENCES t ON DELETE CASCADE); INSERT INTO t VALUES (1, NULL), (2, 1), (3, 2);`
	const codes = "CREATE TABLE t (id int PRIMARY KEY, code text UNIQUE); INSERT INTO t VALUES (1, 'a'), (2, 'b'), (3, 'c');"
	const parts = `CREATE TABLE t (id int, zone text, v int) PARTITION BY LIST (zone);
		CREATE TABLE ta PARTITION OF t FOR VALUES IN ('a'); CREATE TABLE tb PARTITION OF t FOR VALUES IN ('b');
		INSERT INTO t VALUES (1, 'a', 1), (2, 'b', 2), (3, 'b', 3);`
	byID := spec.Load{Mode: spec.Mirror, Key: []string{"id"}}
	runScenarios(t, []scenario{
		{name: "partitions", setup: parts, file: "id,zone,v\n1,b,1\n3,b,3\n4,a,4\n", load: byID, rows: []string{"1|b|1", "3|b|3", "4|a|4"}, counts: "+1 ~1 -1 =1"},
		{name: "no partition", setup: parts, file: "id,zone,v\n1,a,1\n4,c,4\n", load: byID, fails: `in.csv:3: field "zone": no partition .* zone="c"`},
		{name: "inheritance", setup: threeRows + "CREATE TABLE child () INHERITS (t); INSERT INTO child VALUES (4, 'd'), (5, 'e')",
			file: "id,name\n1,a\n2,b\n3,c\n4,D\n", load: mirror, query: "TABLE child", rows: []string{"4|D"}, counts: "~1 -1 =3"},
		{name: "view", setup: threeRows + "CREATE VIEW v AS SELECT * FROM t WHERE id > 1", file: "id,name\n2,B\n4,d\n",
			load: spec.Load{Table: "v", Mode: spec.Mirror, Key: []string{"id"}}, query: "TABLE t", rows: []string{"1|a", "2|B", "4|d"}, counts: "+1 ~1 -1"},
		{name: "identity and generated", file: "id,n,twice\n1,2,999\n50,3,999\n", load: mirror, counts: "+1 ~1",
			setup: "CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, n int, twice int GENERATED ALWAYS AS (n * 2) STORED); INSERT INTO t (n) VALUES (1)",
			query: "SELECT t.*, last_value FROM t, t_id_seq", rows: []string{"1|2|4|50", "50|3|6|50"}},
		{name: "a sequence never moves back", setup: "CREATE TABLE t (id serial PRIMARY KEY); ALTER SEQUENCE t_id_seq RESTART 100", file: "id\n5\n",
			query: "SELECT id, last_value, is_called FROM t, t_id_seq", rows: []string{"5|100|f"}, counts: "+1"},
		{name: "names that need quoting", setup: `CREATE SCHEMA "a b"; CREATE TABLE "a b"."T""x" ("select" int PRIMARY KEY, "it's {{.}}" text, "%s\" text); INSERT INTO "a b"."T""x" VALUES (1), (2)`,
			file: "select,it's {{.}},%s\\\n1,\"a\tb\\\",'\n", load: spec.Load{Table: `"a b"."T""x"`, Mode: spec.Mirror}, rows: []string{"1|a\tb\\|'"}, counts: "~1 -1"},
		{name: "columns with the names of a delta's", file: "_line,_op,_v1,_at\n1,b,1,1\n2,c,1,1\n", load: spec.Load{Mode: spec.Mirror, Where: "_v1 = _at"}, counts: "~2",
			setup: "CREATE TABLE t (_line int PRIMARY KEY, _op text UNIQUE, _v1 int, _at int); INSERT INTO t VALUES (1, 'a', 1, 1), (2, 'b', 1, 1)", rows: []string{"1|b|1|1", "2|c|1|1"}},
		{name: "changes that equality hides", setup: `CREATE TABLE t (id int PRIMARY KEY, n numeric, f float8, i interval, j json, p point);
			INSERT INTO t SELECT id, 1.0, 0, '1 day', '{"a":1}', '(1,2)' FROM generate_series(1, 6) id`, query: "SELECT count(DISTINCT (n, f, i, j, p)::text) FROM t",
			file: "id;n;f;i;j;p\n1;1.00;0;1 day;{\"a\":1};(1,2)\n2;1.0;-0;1 day;{\"a\":1};(1,2)\n3;1.0;0;24 hours;{\"a\":1};(1,2)\n" +
				"4;1.0;0;1 day;{\"a\": 1};(1,2)\n5;1.0;0;1 day;{\"a\":1};(1,3)\n6;1.0;0.0;1 days;{\"a\":1};( 1 , 2 )\n", rows: []string{"6"}, counts: "~5 =1"},
		{name: "enums, domains and arrays", setup: `CREATE TYPE mood AS ENUM ('sad', 'ok'); CREATE DOMAIN feeling AS mood NOT NULL; CREATE DOMAIN code AS varchar(3);
			CREATE TABLE t (m feeling PRIMARY KEY, c code, a mood[]); INSERT INTO t VALUES ('sad', 'x', '{ok}'), ('ok', 'y', NULL)`,
			file: "m,c,a\nsad,z,\"{ok,sad}\"\n", load: mirror, rows: []string{"sad|z|{ok,sad}"}, counts: "~1 -1"},
		{name: "a child moves to a new parent", setup: tree, file: "id,parent\n3,4\n4,1\n1,\n", load: mirror, rows: []string{"1|NULL", "3|4", "4|1"}, counts: "+1 ~1 -1 =1"},
		{name: "a cascade within the table", setup: tree, file: "id,parent\n1,\n3,2\n", load: mirror, fails: `also delete or change 1 row of public.t`},
		{name: "a new child of a deleted parent", setup: tree, file: "id,parent\n1,\n2,1\n4,3\n", load: mirror, fails: `also delete or change 1 row`},
		{name: "a whole branch goes", setup: tree, file: "id,parent\n1,\n", load: mirror, rows: []string{"1|NULL"}, counts: "-2 =1"},
		{name: "unique values in a chain", setup: codes, file: "id,code\n1,b\n2,c\n3,d\n4,a\n", rows: []string{"1|b", "2|c", "3|d", "4|a"}, counts: "+1 ~3"},
		{name: "a chain on a key with no index", setup: codes + "ALTER TABLE t DROP CONSTRAINT t_pkey", file: "id,code\n1,b\n2,c\n3,d\n", load: byID,
			rows: []string{"1|b", "2|c", "3|d"}, counts: "~3"},
		{name: "a chain in an expression", setup: threeRows + "CREATE UNIQUE INDEX ON t (lower(name)) WHERE id > 0", file: "id,name\n1,B\n2,C\n", load: mirror,
			rows: []string{"1|B", "2|C"}, counts: "~2 -1"},
		{name: "a swap", setup: codes, file: "id,code\n1,b\n2,a\n3,c\n", fails: `id="1" .*in.csv:2.* and id="2" .* swap .*DEFERRABLE`},
		{name: "a deferrable swap", setup: threeRows + "ALTER TABLE t ADD UNIQUE (name) DEFERRABLE", file: "id,name\n1,b\n2,a\n3,c\n",
			rows: []string{"1|b", "2|a", "3|c"}, counts: "~2 =1"},
	})
}

func TestGuards(t *testing.T) {
	const hundred = "CREATE TABLE t (id int PRIMARY KEY, v int); INSERT INTO t SELECT generate_series(1, 100), 0;"
	const child = "CREATE TABLE child (id int REFERENCES t ON DELETE SET NULL); INSERT INTO child VALUES (3), (3), (1);"
	runScenarios(t, []scenario{
		{name: "too many deletes", setup: hundred, file: "id\n1\n", load: mirror, fails: `lacks 99 of the 100 rows .*99.0%.* --max-delete 99`},
		{name: "a count", setup: threeRows, file: "id\n1\n", load: spec.Load{Mode: spec.Mirror, MaxDelete: "1"}, fails: `max_delete 1 allows`},
		{name: "no lines", setup: threeRows, file: "id,name\n", load: mirror, fails: `has no lines`},
		{name: "no bytes", setup: threeRows, load: spec.Load{Mode: spec.Mirror, From: spec.From{Path: "in.csv"}}, fails: `has no lines`},
		{name: "no bytes to upsert", setup: threeRows, load: spec.Load{Mode: spec.Upsert, From: spec.From{Path: "in.csv"}}, rows: []string{"1|a", "2|b", "3|c"}},
		{name: "no lines, and meant", setup: threeRows, file: "id,name\n", load: spec.Load{Mode: spec.Mirror, MaxDelete: spec.NoLimit}, counts: "-3"},
		{name: "too many updates", setup: hundred, file: "id,v\n1,1\n2,1\n", load: spec.Load{Mode: spec.Upsert, MaxUpdate: "1%"}, fails: `update 2 of the 100 rows`},
		{name: "cascade", setup: threeRows + child, file: "id\n1\n2\n", load: mirror, fails: `2 rows of public.child .*--cascade`},
		{name: "cascade allowed", setup: threeRows + child, file: "id\n1\n2\n", load: spec.Load{Mode: spec.Mirror, Cascade: true},
			query: "TABLE child", rows: []string{"NULL", "NULL", "1"}, counts: "-1 =2"},
		{name: "still referenced", setup: threeRows + "CREATE TABLE child (id int REFERENCES t); INSERT INTO child VALUES (3)", file: "id\n1\n2\n", load: mirror, fails: `child`},
	})
}

const strictTable = `CREATE TABLE kind (name text PRIMARY KEY); INSERT INTO kind VALUES ('a');
	CREATE TABLE t (id int PRIMARY KEY, code varchar(3) NOT NULL UNIQUE, n int CHECK (n > 0), kind text REFERENCES kind DEFERRABLE INITIALLY DEFERRED);
	INSERT INTO t VALUES (1, 'one', 1, 'a'), (2, 'two', 2, 'a'), (3, 'tri', 3, 'a');`

func TestBadLines(t *testing.T) {
	var scenarios []scenario
	for line, fails := range map[string]string{
		"2,four,2,a":           `in.csv:3: field "code": "four": value too long`,
		"2,two,many,a":         `in.csv:3: field "n": .*"many"`,
		"2,two,2.5,a":          `in.csv:3: field "n": .*"2.5"`,
		"2,two,99999999999,a":  `in.csv:3: field "n": .*"99999999999"`,
		"2,,2,a":               `in.csv:3: field "code": column "code" cannot be NULL`,
		"2,two,-2,a":           `in.csv:3: field "n": n="-2" fails the check t_n_check`,
		"2,two,2,b":            `in.csv:3: field "kind": kind="b" is not in public.kind`,
		"2,one,2,a":            `in.csv:3: field "code": code="one" must be unique .* another row`,
		"2,new,2,a\n4,new,4,a": `in.csv:4: field "code": code="new" must be unique .* line 3`,
	} {
		file := "id,code,n,kind\n1,one,1,a\n" + line + "\n"
		scenarios = append(scenarios, scenario{name: line, setup: strictTable, file: file, load: mirror, fails: fails})
		if line != "2,new,2,a\n4,new,4,a" {
			scenarios = append(scenarios, scenario{name: "rejects " + line, setup: strictTable, file: file + "5,fiv,5,\n",
				load: spec.Load{Mode: spec.Mirror, Rejects: "bad.csv"}, rows: []string{"1|one|1|a", "2|two|2|a", "5|fiv|5|NULL"}, counts: "+1 -1 =1 !1"})
		}
	}
	for _, line := range []string{"x,two,2,a", "2,two", ",two,2,a", "2.5,two,2,a"} {
		file := "id,code,n,kind\n1,one,1,a\n" + line + "\n3,tri,3,a\n"
		scenarios = append(scenarios,
			scenario{name: "unreadable key " + line, setup: strictTable, file: file, load: spec.Load{Mode: spec.Mirror, Rejects: "bad.csv"}, fails: `in.csv:3: .*key cannot be read`},
			scenario{name: "unreadable key in an upsert " + line, setup: strictTable, file: file, load: spec.Load{Mode: spec.Upsert, Rejects: "bad.csv"},
				query: "SELECT count(*) FROM t", rows: []string{"3"}, counts: "=2 !1"})
	}
	runScenarios(t, append(scenarios,
		scenario{name: "bad line in a first load", setup: strictTable + "DELETE FROM t", file: "id,code,n\n1,a,1\n2,b,0\n", fails: `in.csv:3: field "n"`},
		scenario{name: "deferred key in a first load", setup: strictTable + "DELETE FROM t", file: "id,code,kind\n1,a,a\n2,b,z\n", fails: `in.csv:3: field "kind"`},
		scenario{name: "too many rejects", setup: strictTable, file: "id,n\n1,x\n2,0\n3,3\n", load: spec.Load{Mode: spec.Update, Rejects: "bad.csv", MaxRejects: "1"},
			fails: `2 of the 3 lines .* are bad`},
		scenario{name: "a domain's constraints", setup: "CREATE DOMAIN p AS int NOT NULL CHECK (VALUE > 0); CREATE TABLE t (id int PRIMARY KEY, v p)",
			file: "id,v\n1,1\n2,0\n3,\n", load: spec.Load{Mode: spec.Mirror, Rejects: "bad.csv"}, rows: []string{"1|1"}, counts: "+1 !2"},
	))
}

func TestLackingMembers(t *testing.T) {
	const setup = "CREATE TABLE t (id int PRIMARY KEY, a text DEFAULT 'new', b text); INSERT INTO t VALUES (1, 'a', 'b'), (2, 'a', 'b')"
	const file = `{"id": 1, "b": "x"}` + "\n" + `{"id": 2, "a": null, "b": "b"}` + "\n" + `{"id": 3}` + "\n"
	from := spec.From{Path: "in.jsonl"}
	runScenarios(t, []scenario{
		{name: "upsert", setup: setup, file: file, load: spec.Load{From: from, Mode: spec.Upsert}, rows: []string{"1|a|x", "2|NULL|b", "3|new|NULL"}, counts: "+1 ~2"},
		{name: "mirror", setup: setup, file: file, load: spec.Load{From: from, Mode: spec.Mirror}, rows: []string{"1|NULL|x", "2|NULL|b", "3|NULL|NULL"}, counts: "+1 ~2"},
		{name: "no mode", setup: setup, file: file, load: spec.Load{From: from}, fails: `blank values in 1 row`},
	})
}

func TestACharacterThatTheDatabaseLacksIsOneBadLine(t *testing.T) {
	t.Parallel()
	db := pgtest.NewEncoded(t, "LATIN1")
	db.Exec("CREATE TABLE t (id text PRIMARY KEY, name text); INSERT INTO t VALUES ('é', 'a'), ('2', 'b')")
	load := spec.Load{Table: "t", Mode: spec.Mirror, From: fromText(t, "id,name\né,Ж\n2,ß\n")}
	_, err := runLoads(t.Context(), db, spec.Options{}, load)
	failsWith(t, err, `in.csv:2: .*LATIN1`)
	load.Rejects = filepath.Join(t.TempDir(), "bad.csv")
	if _, err := runLoads(t.Context(), db, spec.Options{}, load); err != nil {
		t.Fatal(err)
	}
	sameRows(t, "t", []string{"é|a", "2|ß"}, db.Rows("TABLE t"))
	if rejects, err := os.ReadFile(load.Rejects); !bytes.Contains(rejects, []byte(`field ""name"": ""Ж""`)) {
		t.Errorf("the rejects are %s, %v", rejects, err)
	}
}
