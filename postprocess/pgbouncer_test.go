//go:build tools

package postprocess_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/postprocess"
)

func TestThroughPgBouncerWithAPoolOfOne(t *testing.T) {
	w := newWorld(t, itemTables+placeTables, recorder(pickySQL), searchConsumer())
	pool, err := pg.Connect(t.Context(), w.BehindPgBouncer(1).URL, 2)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	w.Exec("INSERT INTO item VALUES (1, 'a', 1), (2, 'b', 0)")
	results, err := postprocess.Run(t.Context(), pool, w.options)
	if err != nil {
		t.Fatal(err)
	}
	wantCounts(t, results[0], postprocess.Counts{Changes: 1, DeadLetters: 1})
	wantCounts(t, results[1], postprocess.Counts{Backfilled: 2})
}
