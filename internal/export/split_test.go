package export_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/export"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

const sales = `CREATE TABLE sale (id int, skewed int8, day date, code text, key uuid, same int, nothing int, whole int4range);
	INSERT INTO sale SELECT i, CASE WHEN i % 50 > 0 THEN (1.002 ^ i)::int8 * (i % 2 * 2 - 1) END, date '2020-01-01' + i / 7,
		(ARRAY['it''s', 'a\b', 'Z', 'é'])[1 + i % 4] || md5(i::text), md5(i::text)::uuid, 7, NULL FROM generate_series(1, 8000) i;
	CREATE TABLE shop AS SELECT i AS id, 'shop ' || i AS name FROM generate_series(-5, 9000, 3) i;
	CREATE VIEW report AS SELECT sale.id, name FROM sale JOIN shop USING (id);
	ANALYZE`

// wantSameRows compares an export's CSV files with a query, in any order.
func wantSameRows(t *testing.T, db *pgtest.DB, out outcome, query string) {
	t.Helper()
	want := lines(strings.TrimSuffix(copied(t, db, query, ""), "\n"))
	var got []string
	for _, file := range out.Files {
		part := lines(strings.TrimSuffix(read(t, file.Path), "\n"))
		wantLines(t, part[:1], want[:1])
		got = append(got, part[1:]...)
	}
	wantLines(t, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want[1:])))
}

func TestSplitByTakesEveryRowOnceInEvenShares(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(sales)
	const query = "SELECT shop.*, s.id, skewed AS renamed, day, code, key, same, nothing FROM sale s LEFT JOIN shop USING (id)"
	for _, splitBy := range []string{"sale.id", "public.sale.skewed", "renamed", "day", `sale."code"`, "key"} {
		out := run(t, db, spec.Export{Query: query, SplitBy: splitBy, Path: "{part}.csv"})
		wantSameRows(t, db, out, query)
		for _, file := range out.Files {
			if len(out.Files) != 4 || file.Rows < 1500 || file.Rows > 2500 {
				t.Fatalf("by %s: %+v", splitBy, out.Files)
			}
		}
	}
	for _, splitBy := range []string{"same", "nothing", "shop.id"} { // the last is NULL only through the join
		wantSameRows(t, db, run(t, db, spec.Export{Query: query, SplitBy: splitBy, Path: "a.csv"}), query)
	}
}

func TestSplitByOtherShapes(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(sales)
	for want, what := range map[string]spec.Export{
		"SELECT name FROM report WHERE id > 9 OR id = 1":  {Table: "report", SplitBy: "sale.id", Columns: []string{"Name"}, Where: "id > 9 OR id = 1"},
		"SELECT day, count(*) FROM sale GROUP BY 1":       {SplitBy: "day"},
		"SELECT id, rank() OVER (ORDER BY key) FROM sale": {SplitBy: "id"},
		// As text, the bounds sort otherwise than they did in the table.
		"SELECT id::text FROM shop": {SplitBy: "shop.id"}, "SELECT (id * 3)::text AS id FROM sale": {SplitBy: "sale.id"},
	} {
		if what.Path = "a.csv"; what.Table == "" {
			what.Query = want
		}
		out := run(t, db, what)
		if wantSameRows(t, db, out, want); out.Workers != 4 {
			t.Errorf("%s ran on %d workers", want, out.Workers)
		}
	}
	out := run(t, db, spec.Export{Query: "SELECT id FROM sale ORDER BY random() LIMIT 100", SplitBy: "id", Path: "a.csv"})
	if out.Rows != 100 || out.Workers != 1 || !strings.Contains(out.log, "LIMIT") {
		t.Errorf("got %+v", out)
	}
}

func TestOnlyAnUnchosenWorkMemIsRaised(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(sales)
	what := spec.Export{Query: "SELECT id, current_setting('work_mem') AS mem FROM sale", SplitBy: "id", Path: "a.csv"}
	expected := db.Value("SELECT CASE source WHEN 'default' THEN '64MB' ELSE current_setting(name) END FROM pg_settings WHERE name = 'work_mem'")
	wantSameRows(t, db, run(t, db, what), "SELECT id, '"+expected+"' AS mem FROM sale")
	db.Exec("ALTER DATABASE " + db.Name + " SET work_mem = '2MB'")
	db.Pool.Reset()
	wantSameRows(t, db, run(t, db, what), "SELECT id, '2MB' AS mem FROM sale")
}

func TestFindingBoundsNeverRunsTheQuery(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(sales)
	what := spec.Export{Query: "SELECT sale.id FROM sale JOIN shop ON shop.id = sale.id / (same - 7)", SplitBy: "sale.id",
		Path: filepath.Join(t.TempDir(), "a.csv")}
	if result, err := export.Run(t.Context(), db.Pool, what, spec.Options{Workers: 4, DryRun: true}); err != nil || result.Workers != 4 {
		t.Errorf("got %+v, %v", result, err)
	}
	mustFail(t, db, what, "division by zero")
}

func TestTablesSplitWithNoHelp(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts + `;
		CREATE TABLE parted (LIKE account) PARTITION BY RANGE (id);
		CREATE TABLE low PARTITION OF parted FOR VALUES FROM (0) TO (100);
		CREATE TABLE high PARTITION OF parted DEFAULT PARTITION BY HASH (id);
		CREATE TABLE even PARTITION OF high FOR VALUES WITH (MODULUS 2, REMAINDER 0);
		CREATE TABLE odd PARTITION OF high FOR VALUES WITH (MODULUS 2, REMAINDER 1);
		INSERT INTO parted TABLE account;
		CREATE TABLE parent (LIKE account); CREATE TABLE child (more int) INHERITS (parent); INSERT INTO child TABLE account;
		CREATE MATERIALIZED VIEW kept AS TABLE account;
		ALTER TABLE account ENABLE ROW LEVEL SECURITY; CREATE POLICY most ON account USING (id % 10 > 0)`)
	reader := db.Role("export_reader")
	db.Exec("GRANT SELECT ON parted, parent, kept, account TO export_reader; GRANT SELECT (id) ON child TO export_reader")
	for _, table := range []string{"parted", "parent", "kept", "account"} {
		out := run(t, reader, spec.Export{Table: table, Path: "a.csv"})
		if wantSameRows(t, reader, out, "TABLE "+table); out.Workers != 4 {
			t.Errorf("%s ran on %d workers", table, out.Workers)
		}
	}
	wantSameRows(t, db, run(t, reader, spec.Export{Table: "parted", Where: "id < 5 OR id > 700", Path: "a-{part}.csv"}),
		"SELECT * FROM parted WHERE id < 5 OR id > 700")
	wantSameRows(t, db, run(t, reader, spec.Export{Table: "child", Columns: []string{"id"}, Path: "a.csv"}), "SELECT id FROM child")
	mustFail(t, reader, spec.Export{Table: "child", Path: "a.csv"}, "permission denied for table child")
}

// Each range unpacks to many blocks, so workers must wait for their turn and never for each other's blocks.
func TestOrderHoldsWhenRangesOutgrowTheirBlocks(t *testing.T) {
	db := pgtest.New(t)
	db.Exec("CREATE TABLE packed AS SELECT i, repeat('x', 100000) AS long FROM generate_series(1, 600) i")
	var got strings.Builder
	db.Exec("INSERT INTO packed SELECT i, md5(i::text) FROM generate_series(1, 30000) i")
	result, err := export.Run(t.Context(), db.Pool, spec.Export{Table: "packed", Writer: &got}, spec.Options{Workers: 4})
	if err != nil || result.Workers < 2 || got.String() != copied(t, db, "TABLE packed", "") {
		t.Errorf("got %d bytes, %+v, %v", got.Len(), result, err)
	}
}

func TestWrongUsage(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(sales)
	for message, what := range map[string]spec.Export{
		"either a table or --query":           {Path: "a.csv"},
		`did you mean "sale"`:                 {Table: "sales", Path: "a.csv"},
		`no column "dya"; did you mean "day"`: {Table: "sale", Columns: []string{"dya"}, Path: "a.csv"},
		`does not write "json"`:               {Table: "sale", Path: "a.json"},
		"compressed twice":                    {Table: "sale", Path: "a.parquet.gz"},
		"there is no folder":                  {Table: "sale", Path: "none/a.csv"},
		"has no columns":                      {Query: "SELECT FROM sale", Path: "a.csv"},
		`two columns are named "id"`:          {Query: "SELECT * FROM sale, shop", Path: "a.parquet"},
		`several columns named "id"`:          {Query: "SELECT * FROM sale, shop", SplitBy: "id", Path: "a.csv"},
		"name one as TABLE.COLUMN":            {Table: "report", SplitBy: "id", Path: "a.csv"},
		"not its alias":                       {Query: "SELECT id FROM sale s", SplitBy: "s.id", Path: "a.csv"},
		"must select sale.day":                {Query: "SELECT id FROM sale", SplitBy: "sale.day", Path: "a.csv"},
		`syntax error at or near ")"`:         {Table: "sale", Where: "id < 5) OR (id > 9", Path: "a.csv"},
		"multiple commands":                   {Table: "sale", Where: "true; DELETE FROM sale", Path: "a.csv"},
		"read-only transaction":               {Query: "SELECT * FROM sale FOR UPDATE", Path: "a.csv"},
	} {
		mustFail(t, db, what, message)
	}
}

// Memory grows with the columns times the workers.
func TestAWideParquetExportTakesFewerWorkers(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(`DO $$ BEGIN EXECUTE (SELECT format('CREATE TABLE wide AS SELECT %s FROM generate_series(1, 100) i', string_agg('i AS c' || n, ','))
		FROM generate_series(1, 700) n); END $$`)
	for path, want := range map[string]int{"{part}.parquet": 2, "{part}.csv": 4} {
		if out := run(t, db, spec.Export{Table: "wide", Path: path}); out.Workers != want || out.Rows != 100 {
			t.Errorf("%s: %d rows on %d workers, want 100 on %d", path, out.Rows, out.Workers, want)
		}
	}
}
