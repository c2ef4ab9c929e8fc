package export_test

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/export"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// accounts is large enough to be split among four workers, in several ranges each.
const accounts = `CREATE TABLE account (id int PRIMARY KEY, balance int NOT NULL, note text);
	INSERT INTO account SELECT i, 100, repeat(md5(i::text), 12) FROM generate_series(1, 30000) i; ANALYZE account`

func withKinds(t *testing.T) *pgtest.DB {
	t.Helper()
	db := pgtest.New(t)
	db.Exec(read(t, "testdata/kinds.sql"))
	return db
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// outcome is what an export returned, wrote and logged.
type outcome struct {
	spec.ExportResult
	err       error
	path, log string
}

// try exports on four workers. A relative path lands in a new folder.
func try(t *testing.T, db *pgtest.DB, what spec.Export) outcome {
	t.Helper()
	if !filepath.IsAbs(what.Path) {
		what.Path = filepath.Join(t.TempDir(), what.Path)
	}
	var log bytes.Buffer
	result, err := export.Run(t.Context(), db.Pool, what, spec.Options{Workers: 4, Logger: slog.New(slog.NewTextHandler(&log, nil))})
	return outcome{ExportResult: result, err: err, path: what.Path, log: log.String()}
}

func run(t *testing.T, db *pgtest.DB, what spec.Export) outcome {
	t.Helper()
	out := try(t, db, what)
	if out.err != nil {
		t.Fatal(out.err)
	}
	return out
}

// mustFail also checks that the folder is left empty.
func mustFail(t *testing.T, db *pgtest.DB, what spec.Export, message string) {
	t.Helper()
	out := try(t, db, what)
	pgtest.WantError(t, out.err, message)
	wantFiles(t, filepath.Dir(out.path))
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, _ := os.ReadDir(dir)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	wantLines(t, got, want)
}

func wantLines(t *testing.T, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("line %d:\n got %q\nwant %q", i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("got %d lines, want %d; the first are %q", len(got), len(want), got[:min(len(got), 3)])
	}
}

func lines(text string) []string { return strings.Split(text, "\n") }

// copied returns what the server's own COPY writes, which psql's \copy passes on.
func copied(t *testing.T, db *pgtest.DB, query, options string) string {
	t.Helper()
	conn, err := db.Pool.Acquire(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Release()
	var out bytes.Buffer
	if _, err := conn.Conn().PgConn().CopyTo(t.Context(), &out, "COPY ("+query+") TO STDOUT CSV HEADER "+options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}
