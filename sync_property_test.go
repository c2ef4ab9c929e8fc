package pgdifflog_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Search further with: go test -run RandomLoads . -rapid.checks 5000 -rapid.seed 2
func TestRandomLoadsAgreeWithAReload(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		pgtest.Must(t, errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")))
	}
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(randomTypesSQL)
	path := filepath.Join(t.TempDir(), "new.csv")
	rapid.Check(t, func(rt *rapid.T) {
		l := rapid.Custom(drawLoad).Draw(rt, "load")
		pgtest.Must(rt, os.WriteFile(path, []byte(l.New), 0o600))
		want, err := l.reload(t, db)
		pgtest.Must(rt, err)
		for _, compare := range spec.Compares {
			l.check(rt, db, want, spec.Load{
				Table: "by_" + string(compare), From: spec.From{Path: path}, Key: l.Names[:l.KeyWidth], Reading: spec.Reading{Timezone: l.Zone},
				Mode: l.Mode, OnDuplicate: l.OnDuplicate, MaxDelete: spec.NoLimit, Compare: compare,
				Rejects: map[bool]string{true: path + ".rejects"}[l.HasRejects],
			})
		}
	})
}

// outcome is what a load must do.
type outcome struct {
	rows []string
	// counts is inserted|updated|deleted|unchanged|unmatched|duplicates, and untouched the rows not to be written.
	counts, untouched string
	// fails is part of the error, where there must be one.
	fails string
}

// reload works the outcome out in plain SQL, from both files as COPY reads them.
func (l *randomLoad) reload(t *testing.T, db *pgtest.DB) (want outcome, err error) {
	db.Exec(fmt.Sprintf(`DROP TABLE IF EXISTS old_file, new_file, before, after, pairs, by_auto, by_server;
		CREATE TABLE old_file (%s, place serial); CREATE TABLE new_file (%[1]s, place serial)`, l.definitions()))
	for table, text := range map[string]string{"old_file": l.Old, "new_file": l.New} {
		if err := copyInto(t, db, table+" ("+l.list("")+")", l.Zone, strings.NewReader(text)); err != nil {
			return want, err
		}
	}
	order := map[spec.OnDuplicate]string{spec.DuplicateLast: "DESC"}[l.OnDuplicate]
	var sameKey []string
	for _, column := range l.columns("")[:l.KeyWidth] {
		sameKey = append(sameKey, fmt.Sprintf("b.%s IS NOT DISTINCT FROM a.%[1]s", column))
	}
	var unmatched int
	if l.Mode == spec.Update { // every line with no row is unmatched, whether or not its key repeats
		unmatched = len(db.Rows("DELETE FROM new_file a WHERE NOT EXISTS (SELECT FROM old_file b WHERE " + strings.Join(sameKey, " AND ") + ") RETURNING 1"))
	}
	db.Exec(fmt.Sprintf(`CREATE TABLE before AS SELECT DISTINCT ON (%[1]s) * FROM old_file ORDER BY %[1]s, place;
		CREATE TABLE after AS SELECT DISTINCT ON (%[1]s) * FROM new_file ORDER BY %[1]s, place %[2]s;
		CREATE TABLE pairs AS
		SELECT CASE WHEN a.place IS NULL THEN CASE WHEN %[6]t THEN 'deleted' ELSE 'absent' END
		            WHEN %[7]t AND ROW(%[3]s)::text <> ROW(%[4]s)::text THEN 'updated' ELSE 'unchanged' END AS fate,
		       ROW(%[3]s, 'kept')::text AS was, ROW(%[4]s, 'kept')::text AS becomes
		FROM before b LEFT JOIN after a ON %[5]s
		UNION ALL
		SELECT 'inserted', NULL, ROW(%[4]s, 'inserted')::text
		FROM after a WHERE NOT EXISTS (SELECT FROM before b WHERE %[5]s)`,
		l.key(), order, l.list("b."), l.list("a."), strings.Join(sameKey, " AND "), l.Mode == spec.Mirror, l.Mode != spec.Insert))

	var counts []string
	for _, fate := range []string{"inserted", "updated", "deleted", "unchanged"} {
		counts = append(counts, "count(*) FILTER (WHERE fate = '"+fate+"')")
	}
	want.counts = db.Value(fmt.Sprintf("SELECT %s, %d, (SELECT count(*) FROM new_file) - (SELECT count(*) FROM after) FROM pairs",
		strings.Join(counts, ", "), unmatched))
	want.untouched = db.Value("SELECT count(*) FROM pairs WHERE fate IN ('absent', 'unchanged')")
	want.rows = db.Rows(`SELECT was FROM pairs WHERE fate IN ('absent', 'unchanged')
		UNION ALL SELECT becomes FROM pairs WHERE fate IN ('inserted', 'updated')`)
	conflicts := db.Rows(fmt.Sprintf("SELECT FROM new_file GROUP BY %s HAVING count(DISTINCT ROW(%s)::text) > 1", l.key(), l.list("")))
	switch {
	case len(conflicts) > 0 && l.OnDuplicate == spec.DuplicateError:
		want.fails = "--on-duplicate"
	case unmatched > 0 && db.Value("SELECT count(*) FROM new_file") == "0":
		want.fails = "match"
	}
	return want, nil
}

func (l *randomLoad) check(t *rapid.T, db *pgtest.DB, want outcome, load spec.Load) {
	db.Exec(l.createSQL(load.Table))
	before := versions(db, load.Table)
	result, err := pgdifflog.Sync(t.Context(), db.Pool, load, spec.Options{})
	after := versions(db, load.Table)
	if want.fails != "" {
		if err == nil || !strings.Contains(err.Error(), want.fails) {
			t.Fatalf("%s: the error is %v, want one with %q", load.Table, err, want.fails)
		}
		sameRows(t, load.Table+" after the failure", before, after)
		return
	}
	if err != nil {
		t.Fatalf("%s: %v", load.Table, err)
	}
	sameRows(t, load.Table, want.rows, db.Rows("SELECT ROW(r.*)::text FROM "+load.Table+" r"))
	r := result.Tables[0]
	counts := fmt.Sprintf("%d|%d|%d|%d|%d|%d", r.Inserted, r.Updated, r.Deleted, r.Unchanged, r.Unmatched, r.Duplicates)
	untouched := fmt.Sprint(len(slices.DeleteFunc(before, func(version string) bool { return !slices.Contains(after, version) })))
	if counts != want.counts || untouched != want.untouched {
		t.Fatalf("%s: counts are %s with %s rows untouched, want %s and %s", load.Table, counts, untouched, want.counts, want.untouched)
	}
	if load.Compare == spec.CompareAuto {
		_, err = pgdifflog.Sync(t.Context(), db.Pool, load, spec.Options{})
		pgtest.Must(t, err)
		sameRows(t, "row versions after a second sync", after, versions(db, load.Table))
	}
}
