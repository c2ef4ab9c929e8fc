package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/pgdifflog/pgdifflog/spec"
)

const ordersJoin = `SELECT o.id, o.reference, o.placed, o.shipped, c.name AS customer, c.country, p.title AS product, ` +
	`p.price, o.quantity, o.total FROM orders o JOIN customer c ON c.id = o.customer_id JOIN product p ON p.id = o.product_id`

// extract is rows to export, and how a user would halve them by hand.
type extract struct {
	name  string
	state *State
	what  spec.Export
	// query is halved where column passes the value that middle selects.
	query, column, middle string
	// types keeps DuckDB from guessing floats for the decimals.
	types string

	// halfway is the value that middle has selected.
	halfway string
}

func tableExtract(name string, state *State, table, types string) *extract {
	return &extract{name: name, state: state, what: spec.Export{Table: table}, query: "SELECT * FROM " + table, types: types,
		column: "ctid", middle: "SELECT format('(%s,0)', pg_relation_size('" + table + "') / 8192 / 2)"}
}

func exportCases() (all []Case) {
	orders := &State{Name: "orders", Rows: 1_000_000, Prepare: script("export/setup.sql", "")}
	for _, x := range []*extract{
		tableExtract("export/table/", addresses, "address", "{'code': 'text', 'postcode': 'text', 'area': 'decimal(12,2)'}"),
		{name: "export/join/", state: orders, what: spec.Export{Query: ordersJoin, SplitBy: "orders.id"}, query: ordersJoin,
			column: "o.id", middle: "SELECT max(id) / 2 FROM orders",
			types: "{'reference': 'uuid', 'price': 'decimal(10,2)', 'total': 'decimal(14,2)'}"},
	} {
		all = append(all, x.toParquet(), x.toCSV(), Case{Name: x.name + "files", About: "the rows and the size of those files", State: x.state,
			Measure: steps(x.prepare, x.csvHalves, x.convert, x.ours("parquet").command, x.ours("csv").command, x.compareFiles, removeExports)})
	}
	return all
}

func (x *extract) toParquet() Case {
	return x.to("parquet", Baseline{Name: "psql, DuckDB", Before: x.prepare, Run: steps(x.csvHalves, x.convert), Target: 1.8},
		Baseline{Name: "reading alone", Before: x.prepare, Run: x.halves(`\copy (%s) TO /dev/null BINARY`)})
}

func (x *extract) toCSV() Case {
	return x.to("csv", Baseline{Name: "two psql", Before: x.prepare, Run: x.csvHalves, Target: 1})
}

func (x *extract) toJSONLines() Case {
	return x.to("jsonl", Baseline{Name: "two psql", Before: x.prepare, Target: 1,
		Run: x.halves(`\copy (SELECT row_to_json(r) FROM (%s) r) TO export-HALF.jsonl CSV QUOTE e'\x01' DELIMITER e'\x02'`)})
}

func (x *extract) to(format string, baselines ...Baseline) Case {
	return Case{Name: x.name + format, About: "an export", State: x.state, ReadOnly: true, Runs: 5, MaxMB: func(int) int { return 300 },
		Baselines: baselines, Before: removeExports, Ours: x.ours(format)}
}

func (x *extract) ours(format string) Work {
	what := x.what
	what.Path = "export-ours." + format
	return exporting(what)
}

func (x *extract) prepare(env *Env) (err error) {
	x.halfway, err = env.Query(x.middle)
	return errors.Join(err, removeExports(env))
}

func (x *extract) csvHalves(env *Env) error {
	return x.halves(`\copy (%s) TO export-HALF.csv CSV HEADER`)(env)
}

// halves runs a psql command on both halves at once, with the query for %s and a number for HALF.
func (x *extract) halves(command string) Step {
	return func(env *Env) error {
		var both []Step
		for i, operator := range []string{"<", ">="} {
			half := fmt.Sprintf("%s WHERE %s %s '%s'", x.query, x.column, operator, x.halfway)
			both = append(both, statements(strings.NewReplacer("%s", half, "HALF", strconv.Itoa(i)).Replace(command)))
		}
		return together(both...)(env)
	}
}

func (x *extract) convert(env *Env) error {
	_, err := duckDB(env, "COPY (FROM read_csv('export-[01].csv', types = "+x.types+")) TO 'export-duckdb.parquet'")
	return err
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
	env.lab.judge(fmt.Sprintf("same rows; Parquet is %d MB and DuckDB's %d MB: ratio %.2f", ours.Size()/1e6, theirs.Size()/1e6, ratio),
		fmt.Sprint("at most ", target), ratio <= target)
	return nil
}
