package pgdifflog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAReaderNeverWaitsAndSeesWholeImages(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec("CREATE TABLE t (id serial PRIMARY KEY, v integer)")
	// The first image is a first load, the second changes every row and the third a few.
	const rows = 10000
	images := []string{"0 0"}
	var loads []spec.Load
	for _, image := range []struct{ first, v int }{{1, 1}, {501, 2}, {521, 2}} {
		file := []string{"id,v"}
		for id := range rows {
			file = append(file, fmt.Sprint(image.first+id, ",", image.v))
		}
		images = append(images, fmt.Sprint(image.first, image.v*rows))
		loads = append(loads, spec.Load{Table: "t", Mode: spec.Mirror, From: fileWith(t, "t.csv", strings.Join(file, "\n"))})
	}

	// A load that wanted a lock which blocks readers could not have it beside this one.
	longReader, err := db.Pool.Begin(t.Context())
	pgtest.Must(t, err)
	defer longReader.Rollback(t.Context())
	_, err = longReader.Exec(t.Context(), "TABLE t")
	pgtest.Must(t, err)

	done := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < len(loads) && err == nil; i++ {
			_, err = pgdifflog.Sync(t.Context(), db.Pool, loads[i], spec.Options{})
		}
		done <- err
	}()
	var seen string
	for isLast := false; !isLast; {
		isLast = len(done) > 0
		pgtest.Must(t, pgx.BeginFunc(t.Context(), db.Pool, func(tx pgx.Tx) error {
			if _, err := tx.Exec(t.Context(), "LOCK t IN ACCESS SHARE MODE NOWAIT"); err != nil {
				return err
			}
			return tx.QueryRow(t.Context(), "SELECT coalesce(min(id) || ' ' || sum(v), '0 0') FROM t").Scan(&seen)
		}))
		if !slices.Contains(images, seen) {
			t.Fatalf("a reader saw %s, which is none of %q", seen, images)
		}
	}
	pgtest.Must(t, <-done)
	sameRows(t, "the last image", images[len(loads):], []string{seen})
}
