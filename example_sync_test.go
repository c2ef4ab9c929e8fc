package pgdifflog_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/spec"
)

func ExampleSync() {
	pool, drop := exampleDatabase(`CREATE TABLE city (code text PRIMARY KEY, name text, population integer);
		INSERT INTO city VALUES ('01', 'Alder', 1200), ('02', 'Birch', 560), ('03', 'Cedar', 80)`)
	defer drop()

	file := "code,name,population\n01,Alder,1200\n02,Birch,575\n04,Damson,300\n"
	result, err := pgdifflog.Sync(context.Background(), pool, spec.Load{
		Table: "city",
		Mode:  spec.Mirror,
		From:  spec.From{Path: "city.csv", Reader: strings.NewReader(file)}, // without Reader, Path is opened
	}, spec.Options{})
	if err != nil {
		log.Panic(err)
	}
	city := result.Tables[0]
	fmt.Println(city.Inserted, "inserted,", city.Updated, "updated,", city.Deleted, "deleted,", city.Unchanged, "unchanged")
	fmt.Println(city.Columns)
	// Output:
	// 1 inserted, 1 updated, 1 deleted, 1 unchanged
	// map[population:1]
}

// A guard stops a file that looks cut off. The result still says what it would have done.
func ExampleSync_refused() {
	pool, drop := exampleDatabase(`CREATE TABLE city (code integer PRIMARY KEY); INSERT INTO city SELECT generate_series(1, 100)`)
	defer drop()

	load := spec.Load{Table: "city", Mode: spec.Mirror, From: spec.From{Reader: strings.NewReader("code\n1\n2\n")}}
	result, err := pgdifflog.Sync(context.Background(), pool, load, spec.Options{})
	if refusal, ok := errors.AsType[*spec.RefusedError](err); ok {
		fmt.Println(refusal.Guard, "saved", result.Tables[0].Deleted, "rows")
	}
	// Output: max_delete saved 98 rows
}

// Each invoice names its client by tax number. Clients that are not there yet are created.
func ExampleRun() {
	pool, drop := exampleDatabase(`CREATE TABLE client (id serial PRIMARY KEY, inn text UNIQUE);
		CREATE TABLE invoice (client_id integer REFERENCES client, number text, sum numeric(12,2), PRIMARY KEY (client_id, number))`)
	defer drop()

	file := "inn,number,sum\n0123456789,A-01,1000\n9876543210,A-02,666\n0123456789,B-03,9999\n"
	job := spec.Job{Name: "invoices", Loads: []spec.Load{{
		Table: "invoice",
		Mode:  spec.Upsert,
		From:  spec.From{Reader: strings.NewReader(file)},
		Columns: []spec.Rule{{Column: "client_id", Lookup: &spec.Lookup{
			Table: "client", Match: []spec.Rule{{Column: "inn", From: "inn"}}, Missing: spec.MissingCreate,
		}}},
	}}}
	results, err := pgdifflog.Run(context.Background(), pool, job, spec.RunOptions{})
	if err != nil {
		log.Panic(err)
	}
	for _, table := range results[0].Tables {
		fmt.Println(table.Table, "gained", table.Inserted)
	}
	// Output:
	// public.invoice gained 3
	// public.client gained 2
}
