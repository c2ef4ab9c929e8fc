package load

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestBadLinesCostNoScanEachWhereTheKeyHasNoIndex(t *testing.T) {
	t.Parallel()
	const rows, bad = 5000, 20
	for name, c := range map[string]struct {
		setup string
		rules []spec.Rule
	}{
		"a trigger": {setup: `CREATE FUNCTION divide() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM 1 / NEW.n; RETURN NEW; END $$;
			CREATE TRIGGER g BEFORE UPDATE ON t FOR EACH ROW EXECUTE FUNCTION divide()`},
		"a rule": {rules: []spec.Rule{{Column: "share", SQL: "1000 / n"}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := pgtest.New(t)
			db.Exec(fmt.Sprintf("CREATE TABLE t AS SELECT id, -1 AS n, 0 AS share FROM generate_series(1, %d) id; ANALYZE t; %s", rows, c.setup))
			lines := db.Value(fmt.Sprintf(`SELECT string_agg(id || ',' || id %% %d, E'\n') FROM t`, rows/bad))
			counts, scanned := scannedBy(t, db, spec.Load{
				Table: "t", Key: []string{"id"}, Mode: spec.Update, Columns: c.rules, From: fromText(t, "id,n\n"+lines+"\n"),
				Rejects: filepath.Join(t.TempDir(), "bad.csv"),
			}, "t")
			if want := fmt.Sprintf("~%d !%d", rows-bad, bad); counts != want || scanned > bad*rows {
				t.Errorf("got %q after scanning %d rows; want %q", counts, scanned, want)
			}
		})
	}
}
