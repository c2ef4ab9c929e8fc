//go:build tools

package export_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

func duckDB(t *testing.T, statements string) []string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "duckdb", "-list", "-noheader", "-bail", "-c", statements).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return lines(strings.TrimSpace(string(output)))
}

// DuckDB prints what it reads, and Postgres reads that back, so none of our code touches the values on the way.
func TestDuckDBReadsTheSameValues(t *testing.T) {
	db := withKinds(t)
	db.Exec("UPDATE kinds SET day = '0044-03-15' WHERE id = -1") // the two spell BC differently: see below
	file := sql.Literal(run(t, db, spec.Export{Table: "kinds", Path: "a.parquet"}).path)
	for _, line := range db.Rows(`SELECT attname, format_type(atttypid, atttypmod) FROM pg_attribute
		WHERE attrelid = 'kinds'::regclass AND attnum > 0`) {
		name, typ, _ := strings.Cut(line, "|")
		column := sql.Ident(name)
		printed, parsed := column+"::text", "value::"+typ
		switch {
		case typ == "bytea":
			printed = `'\x' || hex(` + column + ")"
		case strings.HasSuffix(typ, "[]"):
			printed = "to_json(list_transform(" + column + ", lambda e: e::text))"
			parsed = "CASE WHEN value IS NOT NULL THEN ARRAY(SELECT json_array_elements_text(value::json))::" + typ + " END"
		}
		dump := filepath.Join(t.TempDir(), "column.json")
		duckDB(t, "COPY (SELECT id, ("+printed+")::text AS value FROM "+file+") TO "+sql.Literal(dump)+" (ARRAY true)")
		wantLines(t, db.Rows("SELECT id, "+parsed+" FROM json_to_recordset($1::json) AS (id int, value text) ORDER BY 1", read(t, dump)),
			db.Rows("SELECT id, "+column+" FROM kinds ORDER BY 1"))
	}
}

func TestDuckDBSeesTypesAndTrustsTheStatistics(t *testing.T) {
	db := withKinds(t)
	file := sql.Literal(run(t, db, spec.Export{Table: "kinds", Path: "a.parquet"}).path)
	wantLines(t, duckDB(t, "SELECT typeof(COLUMNS(['wide', 'key', 'day', 'local', 'instant', 'packed', 'amounts'])), day FROM "+file+" WHERE id = -1"),
		[]string{"DECIMAL(38,10)|UUID|DATE|TIMESTAMP|TIMESTAMP WITH TIME ZONE|JSON|DECIMAL(6,2)[]|0044-03-15 (BC)"})
	for _, condition := range []string{"wide < 0", "wide > 1e27", "narrow < -9999999", "small < 0", "double < 0", "single = 'NaN'",
		"single < -1e38", "words > 'z'", "key > '80000000-0000-0000-0000-000000000000'", "day < '1900-01-01'", "words IS NULL"} {
		wantLines(t, duckDB(t, "SELECT count(*) FROM "+file+" WHERE "+condition), db.Rows("SELECT count(*) FROM kinds WHERE "+condition))
	}
}
