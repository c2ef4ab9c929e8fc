package pgdifflog_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/spec"
)

func ExampleTrack() {
	pool, drop := exampleDatabase(`CREATE TABLE client (id integer PRIMARY KEY, name text, password_hash text);
		INSERT INTO client VALUES (1, 'Ann', 'x')`)
	defer drop()
	ctx := context.Background()

	if _, err := pgdifflog.Migrate(ctx, pool, spec.Migration{}, spec.Options{}); err != nil {
		log.Panic(err)
	}
	logs, err := pgdifflog.Track(ctx, pool, []spec.Track{{Table: "client", Exclude: []string{"password_hash"}}}, spec.Options{})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(logs[0].Log)

	if _, err := pool.Exec(ctx, `UPDATE client SET name = 'Anna', password_hash = 'y'`); err != nil {
		log.Panic(err)
	}
	changes, err := pgdifflog.Log(ctx, pool, spec.LogQuery{Table: "client"})
	if err != nil {
		log.Panic(err)
	}
	for _, change := range changes {
		fmt.Println(change.Op, change.Key, *change.Old["name"], "->", *change.New["name"], change.Hidden)
	}
	// Output:
	// difflog."client$log"
	// update id=1 Ann -> Anna [password_hash]
}

func ExampleRevert() {
	pool, drop := exampleDatabase(`CREATE TABLE city (code text PRIMARY KEY, name text); INSERT INTO city VALUES ('01', 'Alder'), ('02', 'Birch')`)
	defer drop()
	ctx := context.Background()

	if _, err := pgdifflog.Migrate(ctx, pool, spec.Migration{Track: []spec.Track{{Table: "city"}}}, spec.Options{}); err != nil {
		log.Panic(err)
	}
	badRelease := spec.From{Path: "city.csv", Reader: strings.NewReader("code,name\n01,????\n")}
	synced, err := pgdifflog.Sync(ctx, pool, spec.Load{Table: "city", Mode: spec.Mirror, From: badRelease}, spec.Options{})
	if err != nil {
		log.Panic(err)
	}

	reverted, err := pgdifflog.Revert(ctx, pool, spec.Revert{Run: *synced.Run}, spec.Options{})
	if err != nil {
		log.Panic(err)
	}
	fmt.Printf("run %d: %d inserted, %d updated\n", *reverted.Run, reverted.Tables[0].Inserted, reverted.Tables[0].Updated)
	// Output:
	// run 2: 1 inserted, 1 updated
}

func ExampleForget() {
	pool, drop := exampleDatabase(`CREATE TABLE client (id integer PRIMARY KEY, email text)`)
	defer drop()
	ctx := context.Background()

	if _, err := pgdifflog.Migrate(ctx, pool, spec.Migration{Track: []spec.Track{{Table: "client"}}}, spec.Options{}); err != nil {
		log.Panic(err)
	}
	if _, err := pool.Exec(ctx, `INSERT INTO client VALUES (1, 'ann@example.org'); DELETE FROM client`); err != nil {
		log.Panic(err)
	}
	ann := []spec.Constant{{Column: "email", Value: new("ann@example.org")}}
	forgotten, err := pgdifflog.Forget(ctx, pool, spec.Forget{Table: "client", Key: ann}, spec.Options{})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(forgotten.Changes, "changes erased")
	// Output:
	// 2 changes erased
}
