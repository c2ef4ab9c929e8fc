package pgdifflog_test

import (
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// exampleDatabase returns a new database in which setup has run, and a function that drops it.
func exampleDatabase(setup string) (pool *pgxpool.Pool, drop func()) {
	var example outsideTest
	db := pgtest.New(&example)
	db.Exec(setup)
	return db.Pool, func() {
		for _, cleanup := range slices.Backward(example.cleanups) {
			cleanup()
		}
	}
}

// outsideTest stands in for the *testing.T that an example lacks.
type outsideTest struct{ cleanups []func() }

func (*outsideTest) Helper()                           {}
func (e *outsideTest) Cleanup(cleanup func())          { e.cleanups = append(e.cleanups, cleanup) }
func (*outsideTest) Logf(format string, args ...any)   { log.Printf(format, args...) }
func (*outsideTest) Fatalf(format string, args ...any) { log.Panicf(format, args...) }

// copyInto loads CSV with a header by plain COPY, which shares no code with the pipeline.
func copyInto(t *testing.T, db *pgtest.DB, target, zone string, csv io.Reader) error {
	t.Helper()
	return pgx.BeginFunc(t.Context(), db.Pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(t.Context(), "SELECT set_config('TimeZone', $1, true)", zone); err != nil {
			return err
		}
		_, err := tx.Conn().PgConn().CopyFrom(t.Context(), csv, "COPY "+target+" FROM STDIN (FORMAT csv, HEADER)")
		return err
	})
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	pgtest.Must(t, err)
	return string(text)
}

func fileWith(t *testing.T, name, text string) spec.From {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	pgtest.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return spec.From{Path: path}
}

func sameRows(t pgtest.TB, what string, want, got []string) {
	t.Helper()
	want, got = slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))
	if !slices.Equal(want, got) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

// written spells a table's counts as +inserted ~updated -deleted.
func written(table spec.TableResult) string {
	return fmt.Sprintf("+%d ~%d -%d", table.Inserted, table.Updated, table.Deleted)
}

// versions has a line for each row, which any write to the row changes.
func versions(db *pgtest.DB, table string) []string {
	return db.Rows("SELECT tableoid, ctid, xmin FROM " + table)
}
