package postprocess_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

const searchCodes = "SELECT code FROM search ORDER BY code"

func searchWith(orphans spec.Orphans) spec.Consumer {
	consumer := searchConsumer()
	consumer.Derive.Orphans = orphans
	return consumer
}

func TestDeriveDeletesNoRowThatItCannotAccountFor(t *testing.T) {
	w := newWorld(t, placeTables+"INSERT INTO search VALUES ('mine')", searchConsumer())
	_, err := w.try()
	pgtest.WantError(t, err, "public.search has 1 row that no row of public.place accounts for, such as (mine)")
	w.want(searchCodes, "mine")

	w.options.Consumers[0].Derive.Orphans = spec.OrphansKeep
	w.run()
	w.want(searchCodes, "a", "b", "mine")
	w.Exec("DELETE FROM place WHERE id = 1")
	w.run(backfill)
	w.want(searchCodes, "b", "mine")

	w.options.Consumers[0].Derive.Orphans = spec.OrphansDelete
	w.run()
	w.want(searchCodes, "b")
}

func TestABackfillDeletesWhatTheLogSawGo(t *testing.T) {
	w := newWorld(t, placeTables+"INSERT INTO place VALUES (3, 'c'); CREATE TABLE hit (code text REFERENCES search)", searchConsumer())
	w.run()
	w.Exec("INSERT INTO hit VALUES ('c'); DELETE FROM place WHERE id = 3; UPDATE place SET name = 'x'")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 2, DeadLetters: 1})
	w.Exec("DELETE FROM hit; DELETE FROM place WHERE id = 1; UPDATE place SET code = 'z'")
	w.run(backfill)
	w.want(searchCodes, "z")
}

func foldedKey() spec.Consumer {
	return spec.Consumer{Name: "search", Table: "place", BatchSize: 1, Derive: &spec.Derive{Into: "search", Columns: []spec.Rule{
		{Column: "code", SQL: "lower(code)"}, {Column: "plain", SQL: "id"},
	}}}
}

func TestTwoRowsWithOneDerivedKeyStopABackfill(t *testing.T) {
	w := newWorld(t, placeTables+"INSERT INTO place VALUES (3, 'A'), (4, NULL), (5, NULL)", foldedKey())
	_, err := w.try()
	pgtest.WantError(t, err, "2 rows of public.place give the key (a) of public.search")
	w.Exec("DELETE FROM place WHERE id = 3")
	w.run()
	w.want(searchCodes, "a", "b")
}

func TestARowThatComesToATakenDerivedKeyIsRefused(t *testing.T) {
	w := newWorld(t, placeTables, foldedKey())
	w.run()
	const derived = "SELECT code, plain FROM search ORDER BY code"
	isolate := func(o *postprocess.Options) { o.Isolate = true }
	for _, write := range []string{"INSERT INTO place VALUES (3, 'A')", "UPDATE place SET size = 1 WHERE id = 3"} {
		w.Exec(write)
		wantCounts(t, w.run(isolate), postprocess.Counts{DeadLetters: 1})
		w.want(derived, "a|1", "b|2")
	}
	w.Exec("DELETE FROM place WHERE id = 1")
	w.run()
	w.want(derived, "a|3", "b|2")
	w.run(retry)

	// The two are there together only between two looks of the consumer.
	w.Exec("INSERT INTO place VALUES (4, 'B')")
	w.Exec("DELETE FROM place WHERE id = 4")
	w.run()
	w.want(derived, "a|3", "b|2")
}
