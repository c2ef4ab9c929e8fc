package pgdifflog_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAReleaseIsLoggedAndConsumedOnce(t *testing.T) {
	t.Parallel()
	db := regionsDatabase(t)
	db.Exec("CREATE TABLE before AS TABLE regions; CREATE TABLE received (op text, ro text, rn text)")
	consumers := []spec.Consumer{{Name: "receiver", Table: "regions", SQL: "INSERT INTO received SELECT op, ro::text, rn::text FROM changes"}}
	_, err := pgdifflog.Migrate(t.Context(), db.Pool, spec.Migration{Consumers: consumers}, spec.Options{})
	pgtest.Must(t, err)

	load := spec.Load{Table: "regions", Mode: spec.Mirror, From: spec.From{Path: regions.path(t, "new")}}
	for _, counts := range []string{"+246 ~455 -158", "+0 ~0 -0"} {
		syncs(t, db, load, spec.Options{}, counts)
		_, err = pgdifflog.Process(t.Context(), db.Pool, pgdifflog.ProcessOptions{Consumers: consumers})
		pgtest.Must(t, err)

		changes := db.Rows(`SELECT CASE WHEN b.id IS NULL THEN 'insert' WHEN a.id IS NULL THEN 'delete' ELSE 'update' END, b::text, a::text
			FROM before b FULL JOIN regions a USING (id) WHERE b::text IS DISTINCT FROM a::text`)
		sameRows(t, "the log", changes, db.Rows("SELECT op, ro::text, rn::text FROM difflog.changes(NULL::regions)"))
		sameRows(t, "what the consumer received", changes, db.Rows("TABLE received"))
		sameRows(t, "the log's counts", []string{"1|insert|246", "1|update|455", "1|delete|158"},
			db.Rows("SELECT run, op, count(*) FROM difflog.changes(NULL::regions) GROUP BY 1, 2"))
	}
}

func TestOneRevertBringsFourTablesBack(t *testing.T) {
	t.Parallel()
	all := []release{countries, regions, navaids, frequencies}
	db := databaseWith(t, all...)
	var migration spec.Migration
	for _, r := range all {
		migration.Track = append(migration.Track, spec.Track{Table: r.table})
	}
	_, err := pgdifflog.Migrate(t.Context(), db.Pool, migration, spec.Options{})
	pgtest.Must(t, err)
	results, err := pgdifflog.Run(t.Context(), db.Pool, airportsJob(t, frequencies, regions, navaids, countries), spec.RunOptions{})
	pgtest.Must(t, err)
	holds(t, db, regions.table, regions.path(t, "new"))

	_, err = pgdifflog.Revert(t.Context(), db.Pool, spec.Revert{Run: *results[0].Run}, spec.Options{})
	pgtest.Must(t, err)
	for _, r := range all {
		holds(t, db, r.table, r.path(t, "old"))
	}
}
