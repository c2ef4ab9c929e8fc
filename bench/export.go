package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"
)

const ordersJoin = `SELECT o.id, o.reference, o.placed, o.shipped, c.name AS customer, c.country, p.title AS product, ` +
	`p.price, o.quantity, o.total FROM orders o JOIN customer c ON c.id = o.customer_id JOIN product p ON p.id = o.product_id`

// extract is rows to export, and how a user would halve them by hand.
type extract struct {
	name  string
	state *State
	args  []string
	// query is halved where column passes the value that middle selects.
	query, column, middle string
	// types keeps DuckDB from guessing floats for the decimals.
	types string
}

func exportCases() (all []Case) {
	orders := &State{Name: "orders", Rows: 1_000_000, Prepare: script("export/setup.sql", "")}
	for _, x := range []*extract{
		{name: "table", state: addresses, args: []string{"address"}, query: "SELECT * FROM address",
			column: "ctid", middle: "SELECT format('(%s,0)', pg_relation_size('address') / 8192 / 2)",
			types: "{'code': 'text', 'postcode': 'text', 'area': 'decimal(12,2)'}"},
		{name: "join", state: orders, args: []string{"--query", ordersJoin, "--split-by", "orders.id"}, query: ordersJoin,
			column: "o.id", middle: "SELECT max(id) / 2 FROM orders",
			types: "{'reference': 'uuid', 'price': 'decimal(10,2)', 'total': 'decimal(14,2)'}"},
	} {
		all = append(all, x.cases()...)
	}
	return all
}

func (x *extract) cases() []Case {
	var middle string
	prepare := func(env *Env) (err error) {
		middle, err = env.Query(x.middle)
		return errors.Join(err, removeExports(env))
	}
	halves := func(env *Env) error {
		var both errgroup.Group
		for i, operator := range []string{"<", ">="} {
			both.Go(func() error {
				return statements(fmt.Sprintf(`\copy (%s WHERE %s %s '%s') TO export-%d.csv CSV HEADER`, x.query, x.column, operator, middle, i))(env)
			})
		}
		return both.Wait()
	}
	convert := func(env *Env) error {
		_, err := duckDB(env, "COPY (FROM read_csv('export-[01].csv', types = "+x.types+")) TO 'export-duckdb.parquet'")
		return err
	}
	ours := func(file string) Step {
		return pgdifflog(append([]string{"export", "-j", "2", "-o", file}, x.args...)...)
	}
	memory := func(int) int { return 300 }
	return []Case{
		{Name: "export/" + x.name + "/parquet", About: "to Parquet", State: x.state, MaxMB: memory,
			Baselines: []Side{{Name: "psql, DuckDB", Before: prepare, Run: steps(halves, convert), Target: 1.8}},
			Ours:      Side{Before: removeExports, Run: ours("export-ours.parquet")}},
		{Name: "export/" + x.name + "/csv", About: "to CSV", State: x.state, MaxMB: memory,
			Baselines: []Side{{Name: "two psql", Before: prepare, Run: halves, Target: 1}},
			Ours:      Side{Before: removeExports, Run: ours("export-ours.csv")}},
		{Name: "export/" + x.name + "/files", About: "the rows and the size of those files", State: x.state,
			Measure: steps(prepare, halves, convert, ours("export-ours.parquet"), ours("export-ours.csv"), x.compareFiles, removeExports)},
	}
}

func duckDB(env *Env, statement string) (string, error) {
	return env.Run(env.Command("duckdb", "-list", "-noheader", "-c", statement))
}

func removeExports(env *Env) error {
	paths, err := filepath.Glob(filepath.Join(env.Dir, "export-*"))
	for _, path := range paths {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

func (x *extract) compareFiles(env *Env) error {
	digest := func(rows string) string { return "SELECT count(*), sum(hash(r::text)) FROM " + rows + " r" }
	distinct, err := duckDB(env, "SELECT count(*) FROM ("+digest("'export-duckdb.parquet'")+" UNION "+digest("'export-ours.parquet'")+
		" UNION "+digest("read_csv('export-ours.csv', types = "+x.types+")")+")")
	if err != nil || distinct != "1" {
		return errors.Join(err, errors.New("the files do not hold the same rows"))
	}
	ours, oursErr := os.Stat(filepath.Join(env.Dir, "export-ours.parquet"))
	theirs, theirsErr := os.Stat(filepath.Join(env.Dir, "export-duckdb.parquet"))
	if err := errors.Join(oursErr, theirsErr); err != nil {
		return err
	}
	const target = 1.2
	ratio := float64(ours.Size()) / float64(theirs.Size())
	fmt.Printf("  same rows; Parquet is %d MB and DuckDB's %d MB: ratio %.2f, target at most %.2f\n", ours.Size()/1e6, theirs.Size()/1e6, ratio, target)
	if ratio > target {
		return errMissed
	}
	return nil
}
