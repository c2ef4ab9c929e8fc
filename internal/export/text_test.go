package export_test

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

func TestCSVIsWhatCopyWrites(t *testing.T) {
	db := withKinds(t)
	db.Exec(accounts)
	for _, query := range []string{
		"TABLE kinds", "SELECT words FROM kinds", `SELECT 1 AS "\."`, "SELECT id, id, words FROM kinds ORDER BY words, 1",
		"SELECT * FROM kinds WHERE false", "SELECT date 'infinity', 'NaN'::numeric(5,2), '[0:1][1:1]={{1},{2}}'::int[]",
		`SELECT repeat('a"', i * 200000) FROM generate_series(0, 3) i`,
	} {
		wantLines(t, lines(read(t, run(t, db, spec.Export{Query: query + ";\n", Path: "a.csv"}).path)), lines(copied(t, db, query, "")))
		wantLines(t, lines(read(t, run(t, db, spec.Export{Query: query + " -- end", Path: "a.TSV"}).path)), lines(copied(t, db, query, `DELIMITER E'\t'`)))
	}
	out := run(t, db, spec.Export{Table: "account", Path: "a.csv"})
	wantLines(t, lines(read(t, out.path)), lines(copied(t, db, "TABLE account", "")))
	if out.Workers != 4 || out.Rows != 30000 || out.Files[0].Bytes != int64(len(read(t, out.path))) {
		t.Errorf("got %+v", out)
	}
}

func TestCSVPrintsTimesAsTheServerDoes(t *testing.T) {
	const query = `SELECT moment, moment::timestamp, moment::date, date '5874897-12-31' AS last FROM (
		SELECT timestamptz '2000-01-01Z' + hashint4(i) / (10 ^ (i % 5))::int * interval '97.000001 s' + i % 3 * interval '0.01 s'
		FROM generate_series(1, 5000) i
		UNION ALL SELECT unnest('{infinity, -infinity, 4714-11-25Z BC, 0001-12-31 23:59:59.999999Z BC, 0001-01-01Z,
			1999-12-31 23:59:59.000001Z, 2000-01-01Z, 10000-02-29Z, 294276-12-30Z}'::timestamptz[])) moments (moment)`
	for _, zone := range []string{"UTC", "Europe/London"} {
		db := pgtest.New(t)
		db.Exec("ALTER DATABASE " + sql.Ident(db.Name) + " SET TimeZone = " + sql.Literal(zone))
		db.Pool.Reset()
		wantLines(t, lines(read(t, run(t, db, spec.Export{Query: query, Path: "a.csv"}).path)), lines(copied(t, db, query, "")))
	}
}

func TestCompressionFollowsTheExtension(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts)
	for extension, open := range map[string]func(io.Reader) (io.Reader, error){
		".gz":  func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) },
		".zst": func(r io.Reader) (io.Reader, error) { return zstd.NewReader(r, zstd.WithDecoderConcurrency(1)) },
	} {
		for _, what := range []spec.Export{{Table: "account", Path: "a.csv"}, {Table: "account", Where: "false", Path: "a.jsonl"}} {
			want := read(t, run(t, db, what).path)
			what.Path += extension
			packed := read(t, run(t, db, what).path)
			reader, err := open(strings.NewReader(packed))
			if err != nil || packed == "" {
				t.Fatalf("%s has %d bytes: %v", what.Path, len(packed), err)
			}
			if got, err := io.ReadAll(reader); err != nil || string(got) != want {
				t.Errorf("%s unpacks to %d bytes, want %d: %v", what.Path, len(got), len(want), err)
			}
		}
	}
}

func TestJSONLinesAgreeWithRowToJSON(t *testing.T) {
	db := withKinds(t)
	db.Exec("ALTER TABLE kinds DROP both_") // a composite is its literal, which Postgres can read back
	out := run(t, db, spec.Export{Table: "kinds", Path: "a.jsonl"})
	got := db.Rows("SELECT line::jsonb FROM unnest($1::text[]) line WHERE line <> ''", lines(read(t, out.path)))
	wantLines(t, got, db.Rows("SELECT to_jsonb(kinds) FROM kinds"))
	if out.log != "" {
		t.Errorf("logged %s", out.log)
	}
}

func TestJSONLinesSayWhatTheyCannotKeep(t *testing.T) {
	out := run(t, pgtest.New(t), spec.Export{Path: "a.jsonl", Query: `SELECT 'null'::jsonb AS blank, E'{\n"a": 1}\n'::json AS pretty,
		'[0:1]={1,2}'::int[] AS shifted, '{{1},{2}}'::int[] AS square, date 'infinity' AS never FROM generate_series(1, 2)`})
	line := `{"blank":null,"pretty":{ "a": 1},"shifted":"[0:1]={1,2}","square":[[1],[2]],"never":"infinity"}`
	wantLines(t, lines(read(t, out.path)), []string{line, line, ""})
	if strings.Count(out.log, "has a JSON null") != 1 || strings.Count(out.log, "loses that layout") != 1 {
		t.Errorf("logged %s", out.log)
	}
}

func TestOutputIsUTF8(t *testing.T) {
	db := pgtest.NewEncoded(t, "LATIN1")
	db.Exec(`CREATE TABLE "café" AS SELECT 'crème' AS "goût"`)
	wantLines(t, lines(read(t, run(t, db, spec.Export{Table: "café", Path: "a.csv"}).path)), []string{"goût", "crème", ""})
}
