package pgdifflog_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// The clients have no unique key to fall back on, and each import names them in an order of its own.
func TestImportsAtOnceShareTheirClients(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(`CREATE TABLE client (id serial PRIMARY KEY, inn text);
		CREATE TABLE invoice (number text PRIMARY KEY, client_id integer NOT NULL REFERENCES client);
		CREATE TABLE payment (number text PRIMARY KEY, client_id integer NOT NULL REFERENCES client)`)
	const clients = 500
	var imports errgroup.Group
	for i, table := range []string{"invoice", "payment", "invoice", "payment"} {
		file := []string{"inn,number"}
		for _, client := range rand.New(rand.NewPCG(1, uint64(i))).Perm(clients) {
			file = append(file, fmt.Sprintf("%010d,%010[1]d-%d", client, i))
		}
		job := spec.Job{Name: fmt.Sprint("import ", i), Loads: []spec.Load{{
			Table: table, Mode: spec.Upsert, From: fileWith(t, "in.csv", strings.Join(file, "\n")),
			Columns: []spec.Rule{{Column: "client_id", Lookup: &spec.Lookup{
				Table: "client", Match: []spec.Rule{{Column: "inn", From: "inn"}}, Missing: spec.MissingCreate,
			}}},
		}}}
		imports.Go(func() error {
			_, err := pgdifflog.Run(t.Context(), db.Pool, job, spec.RunOptions{})
			return err
		})
	}
	pgtest.Must(t, imports.Wait())
	sameRows(t, "clients, their last id, and lines linked to the right one", []string{"500|500|2000"}, db.Rows(`
		SELECT (SELECT count(*) FROM client), (SELECT last_value FROM client_id_seq), count(*)
		FROM (TABLE invoice UNION ALL TABLE payment) d JOIN client c ON c.id = d.client_id AND d.number LIKE c.inn || '-_'`))
}
