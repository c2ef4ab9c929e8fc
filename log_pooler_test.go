//go:build tools

package pgdifflog_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestTheLogWorksThroughAPoolOfOne(t *testing.T) {
	db, ctx, options := pgtest.New(t), t.Context(), spec.Options{}
	db.Exec(`CREATE TABLE item (id int PRIMARY KEY)`)
	pool, err := pg.Connect(ctx, db.BehindPgBouncer(1).URL, 0)
	must(t, err)
	defer pool.Close()

	_, err = pgdifflog.Migrate(ctx, pool, spec.Migration{Track: []spec.Track{{Table: "item"}}}, options)
	must(t, err)
	outlastsAHeartbeat := spec.From{Query: "SELECT 1 AS id FROM pg_sleep(2.2)"}
	synced, err := pgdifflog.Sync(ctx, pool, spec.Load{Table: "item", Mode: spec.Insert, From: outlastsAHeartbeat}, options)
	must(t, err)
	_, err = pgdifflog.Revert(ctx, pool, spec.Revert{Run: *synced.Run}, options)
	must(t, err)
	forgotten, err := pgdifflog.Forget(ctx, pool, spec.Forget{Table: "item", Key: []spec.Constant{{Column: "id", Value: new("1")}}}, options)
	if must(t, err); forgotten.Changes != 2 || forgotten.LiveRows != 0 {
		t.Fatalf("got %+v, want the insert and its revert erased, and no row left", forgotten)
	}
}
