package load

import (
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestLoadsTogether(t *testing.T) {
	const setup = `CREATE TABLE parent (id int PRIMARY KEY, code text UNIQUE);
		CREATE TABLE child (id int PRIMARY KEY, parent_id int NOT NULL REFERENCES parent ON DELETE CASCADE);
		INSERT INTO parent VALUES (1, 'a'), (2, 'b'), (3, 'c'); INSERT INTO child VALUES (1, 1), (2, 2), (3, 2);`
	// Parent 2 goes, with one child, and the other moves to a new parent that takes the code of parent 3.
	const parents = "id,code\n1,a\n4,c\n"
	byCode := []spec.Rule{lookup("parent_id", "parent", "", copies("code", "code"))}
	for name, c := range map[string]struct {
		children string
		rules    []spec.Rule
		fails    string
	}{
		"by id":              {children: "id,parent_id\n1,1\n3,4\n"},
		"by lookup":          {children: "id,code\n1,a\n3,c\n", rules: byCode},
		"a child that stays": {children: "id,parent_id\n1,1\n3,2\n", fails: `also delete or change 1 row of public.child`},
		"a bad last line":    {children: "id,code\n1,a\n3,z\n", rules: byCode, fails: `in.csv:3: .*code="z"`},
	} {
		for _, order := range []string{"parent first", "child first"} {
			t.Run(name+"/"+order, func(t *testing.T) {
				t.Parallel()
				db := pgtest.New(t)
				db.Exec(setup)
				const both = "SELECT 'p', id, code FROM parent UNION ALL SELECT 'c', id, parent_id::text FROM child"
				before := db.Rows(both)
				loads := []spec.Load{
					{Table: "parent", Mode: spec.Mirror, From: fromText(t, parents)},
					{Table: "child", Mode: spec.Mirror, From: fromText(t, c.children), Columns: c.rules},
				}
				counts := "+1 -2 =1; ~1 -1 =1"
				if order == "child first" {
					slices.Reverse(loads)
					counts = "~1 -1 =1; +1 -2 =1"
				}
				for _, dryRun := range []bool{true, false} {
					sameRows(t, "before the run", before, db.Rows(both))
					results, err := runLoads(t.Context(), db, spec.Options{DryRun: dryRun}, loads...)
					if c.fails != "" {
						failsWith(t, err, c.fails)
					} else if err != nil || summary(results) != counts {
						t.Errorf("with DryRun %t: %q, %v; want %q", dryRun, summary(results), err, counts)
					}
				}
				if c.fails == "" {
					before = []string{"p|1|a", "p|4|c", "c|1|1", "c|3|4"}
				}
				sameRows(t, "after the run", before, db.Rows(both))
			})
		}
	}
}

func TestTablesThatPointToEachOther(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec("CREATE TABLE a (id int PRIMARY KEY, b int NOT NULL); CREATE TABLE b (id int PRIMARY KEY, a int NOT NULL REFERENCES a); ALTER TABLE a ADD FOREIGN KEY (b) REFERENCES b")
	_, err := runLoads(t.Context(), db, spec.Options{},
		spec.Load{Table: "a", Mode: spec.Mirror, From: fromText(t, "id,b\n1,2\n")}, spec.Load{Table: "b", Mode: spec.Mirror, From: fromText(t, "id,a\n2,1\n")})
	if err != nil {
		t.Fatal(err)
	}
	sameRows(t, "joined", []string{"1|2|2|1"}, db.Rows("SELECT * FROM a, b"))
}

func TestALaterLoadSeesAnEarlierOne(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(threeRows + "ALTER TABLE t ADD loud text")
	_, err := runLoads(t.Context(), db, spec.Options{},
		spec.Load{Table: "t", Mode: spec.Upsert, From: fromText(t, "id,name\n1,x\n4,d\n")},
		spec.Load{Table: "t", Mode: spec.Upsert, From: fromText(t, "id,name\n1,a\n")},
		spec.Load{Table: "t", Mode: spec.Update, Columns: []spec.Rule{{Column: "loud", SQL: "upper(name)"}}})
	if err != nil {
		t.Fatal(err)
	}
	sameRows(t, "t", []string{"1|a|A", "2|b|B", "3|c|C", "4|d|D"}, db.Rows("TABLE t"))
}

func TestRepeatingLeavesTheCatalogAlone(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(threeRows)
	input := Input{Load: spec.Load{Table: "t", Mode: spec.Upsert, From: spec.From{Query: "SELECT 1 AS id, 'z' AS name"}}, Absent: "SELECT unnest('{1, 2}'::int[]) AS id"}
	err := pg.InTx(t.Context(), db.Pool, func(tx pgx.Tx) error {
		var tables [2]string
		for i := range tables {
			if _, err := Run(t.Context(), tx, []Input{input}, Options{Repeating: true}); err != nil {
				return err
			}
			if err := tx.QueryRow(t.Context(), "SELECT array_agg(oid ORDER BY oid)::text FROM pg_class WHERE relpersistence = 't'").Scan(&tables[i]); err != nil {
				return err
			}
		}
		sameRows(t, "temp tables", tables[:1], tables[1:])
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	sameRows(t, "t", []string{"1|z", "3|c"}, db.Rows("TABLE t"))
}
