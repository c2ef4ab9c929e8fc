package load

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// The count of rows that the server reads in sequence shows a bad plan with no clock.
func TestFewChangesNeedNoRepeatedScan(t *testing.T) {
	t.Parallel()
	const rows = 20_000
	var file strings.Builder
	file.WriteString("a,b,c,d\n")
	for i := 1; i <= rows; i++ {
		if c := i; i%100 > 0 {
			if i%20 == 1 {
				c += rows
			}
			fmt.Fprintf(&file, "%d,%d,%d,%[3]d\n", i, -i, c)
		}
	}
	for name, layout := range map[string]string{
		"keys of two columns": "; ALTER TABLE t ADD UNIQUE (c, d)",
		"partitions": `PARTITION BY HASH (a); DO $$ BEGIN FOR p IN 0..31 LOOP
			EXECUTE format('CREATE TABLE t%s PARTITION OF t FOR VALUES WITH (MODULUS 32, REMAINDER %1$s)', p); END LOOP; END $$`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := pgtest.New(t)
			db.Exec("CREATE TABLE t (a int, b int, c int, d int, PRIMARY KEY (a, b)) " + layout)
			db.Exec(fmt.Sprintf(`INSERT INTO t SELECT i, -i, i, i FROM generate_series(1, %d) i; ANALYZE t;
				CREATE FUNCTION plans_freely() RETURNS trigger LANGUAGE plpgsql AS $$
				BEGIN ASSERT current_setting('enable_hashjoin')::bool; RETURN NULL; END $$;
				CREATE TRIGGER plans AFTER UPDATE OR DELETE ON t EXECUTE FUNCTION plans_freely()`, rows))
			load := spec.Load{Table: "t", Mode: spec.Mirror, From: fromText(t, file.String())}
			counts, scanned := scannedBy(t, db, load, ".*")
			if most := map[bool]int{true: 2 * rows, false: 8 * rows}[name == "partitions"]; counts != "~1000 -200 =18800" || scanned > most {
				t.Errorf("got %q after scanning %d rows; want at most %d", counts, scanned, most)
			}
		})
	}
}

// scannedBy counts the rows that a load reads in sequence, in the tables whose names match a pattern.
func scannedBy(t *testing.T, db *pgtest.DB, load spec.Load, tables string) (counts string, scanned int) {
	t.Helper()
	inLoadsTx(t, db, load, func(tx pgx.Tx, inputs []Input) error {
		const soFar = "SELECT sum(seq_tup_read) FROM pg_stat_xact_user_tables WHERE relname ~ ('^' || $1 || '$')"
		var before int
		if err := tx.QueryRow(t.Context(), soFar, tables).Scan(&before); err != nil {
			return err
		}
		results, err := Run(t.Context(), tx, inputs, Options{})
		if err == nil {
			err = tx.QueryRow(t.Context(), soFar, tables).Scan(&scanned)
		}
		counts, scanned = summary(results), scanned-before
		return err
	})
	return counts, scanned
}
