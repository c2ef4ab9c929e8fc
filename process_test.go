package pgdifflog_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

// A Go handler queues a welcome for each new client. The queued row commits with the consumer's position, so no
// client is welcomed twice or not at all.
func ExampleProcess() {
	ctx := context.Background()
	pool, drop := exampleDatabase(`
		CREATE TABLE client (id int PRIMARY KEY, email text);
		CREATE TABLE outbox (recipient text)`)
	defer drop()

	welcome := func(ctx context.Context, tx pgx.Tx, changes []postprocess.Change) error {
		for _, change := range changes {
			if change.Op != spec.OpInsert {
				continue
			}
			var client struct{ Email string }
			if err := json.Unmarshal(change.New, &client); err != nil {
				return err
			}
			if client.Email == "" {
				return postprocess.Refuse(errors.New("no address")) // this change becomes a dead letter
			}
			if _, err := tx.Exec(ctx, "INSERT INTO outbox VALUES ($1)", client.Email); err != nil {
				return err
			}
		}
		return nil
	}

	consumers := []spec.Consumer{{Name: "welcome", Table: "client"}}
	if _, err := pgdifflog.Migrate(ctx, pool, spec.Migration{Consumers: consumers}, spec.Options{}); err != nil {
		log.Panic(err)
	}
	if _, err := pool.Exec(ctx, "INSERT INTO client VALUES (1, 'ada@example.org'), (2, NULL), (3, 'bo@example.org')"); err != nil {
		log.Panic(err)
	}
	results, err := pgdifflog.Process(ctx, pool, pgdifflog.ProcessOptions{
		Consumers: consumers,
		Handlers:  map[string]postprocess.Handler{"welcome": welcome},
	})
	if err != nil {
		log.Panic(err)
	}

	rows, _ := pool.Query(ctx, "SELECT recipient FROM outbox ORDER BY recipient")
	recipients, err := pgx.CollectRows(rows, pgx.RowTo[string])
	fmt.Println(recipients, err)
	fmt.Println(results[0].Changes, "handled,", results[0].DeadLetters, "set aside")
	// Output:
	// [ada@example.org bo@example.org] <nil>
	// 2 handled, 1 set aside
}
