package export_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func syncFile(t *testing.T, db *pgtest.DB, table, path string, compare spec.Compare) spec.TableResult {
	t.Helper()
	from := spec.From{Path: path}
	if filepath.Base(path)[0] == '*' {
		from.Files = spec.FilesTogether
	}
	result, err := pgdifflog.Sync(t.Context(), db.Pool, spec.Load{Table: table, Mode: spec.Mirror, From: from, Compare: compare}, spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Tables[0]
}

func TestExportThenSyncChangesNothing(t *testing.T) {
	for _, name := range []string{"a.csv", "a.tsv.gz", "{part}.csv.zst", "a.jsonl", "a.parquet", "{part}.parquet", "a.xlsx"} {
		t.Run(strings.Replace(name, "{part}", "parts", 1), func(t *testing.T) {
			db := withKinds(t)
			db.Exec("ALTER DATABASE " + db.Name + " SET TimeZone = 'America/St_Johns'; CREATE TABLE fresh (LIKE kinds INCLUDING ALL)")
			db.Pool.Reset()
			out := run(t, db, spec.Export{Table: "kinds", Path: name})
			if len(out.Files) > 1 {
				out.path = filepath.Join(filepath.Dir(out.path), "*")
			}
			for _, compare := range spec.Compares {
				if got := syncFile(t, db, "kinds", out.path, compare); got.Unchanged != 305 || got.Read != 305 {
					t.Errorf("compare %s: %+v", compare, got)
				}
			}
			syncFile(t, db, "fresh", out.path, spec.CompareAuto)
			original := withKinds(t) // which no sync has touched
			wantLines(t, db.Rows("SET TimeZone = UTC; SELECT * FROM fresh ORDER BY id"), original.Rows("SET TimeZone = UTC; SELECT * FROM kinds ORDER BY id"))
		})
	}
}
