//go:build linux

package faults_test

import (
	"slices"
	"strings"
)

// The databases that commands start from.
const (
	// bare has only testdata/schema.sql.
	bare = "bare"
	// migrated also has testdata/pgdifflog.yaml installed, and a run 1 that set every v to 1 and that no consumer has read.
	migrated = "migrated"
)

// command is one column of the matrix.
type command struct {
	name, template, line string
	// table is the one that it has locked when it reaches the gate, and conflict takes a lock that it has there.
	table, conflict string
	// result is a condition that holds once it has run.
	result string
	// inParts says that it commits more than once, and once that a second run would do the work again, or refuse.
	inParts, once bool
	// copies says that it sends a file with COPY.
	copies bool
}

const (
	lockItem  = "SELECT FROM item WHERE id = 1250 FOR UPDATE"
	lockEntry = "LOCK TABLE entry IN SHARE MODE"
)

var commands = []command{
	{
		name: "sync", template: bare, line: "sync item second.csv --mode mirror --lock-timeout $LOCK_TIMEOUT",
		table: "item", conflict: lockItem, result: has("item", "TABLE second"), copies: true,
	},
	{
		name: "run", template: migrated, line: "run mirror",
		table: "item", conflict: lockItem, result: has("item", "TABLE second"), copies: true,
	},
	{
		name: "run_chunks", template: migrated, line: "run upsert", inParts: true,
		table: "item", conflict: lockItem, result: has("item", "TABLE second UNION ALL SELECT generate_series(1, 10), 1"), copies: true,
	},
	{
		name: "run_keyless_chunks", template: migrated, line: "run append", inParts: true, once: true,
		table: "entry", conflict: lockEntry, result: has("entry", "TABLE second"), copies: true,
	},
	{
		name: "run_enrichment_chunks", template: migrated, line: "run add", inParts: true, once: true,
		table: "item", conflict: lockItem, result: has("item", "SELECT id, id + 1 FROM generate_series(1, 2000) id"),
	},
	{
		name: "process", template: migrated, line: "process whole",
		table: "entry", conflict: lockEntry, result: has("entry", "SELECT generate_series(1, 2000), 1"),
	},
	{
		name: "process_batches", template: migrated, line: "process batched", inParts: true,
		table: "entry", conflict: lockEntry, result: has("entry", "SELECT generate_series(1, 2000), 1"),
	},
	{
		name: "process_derive", template: migrated, line: "process derive", inParts: true,
		table: "derived", conflict: "LOCK TABLE derived IN SHARE MODE", result: has("derived", "SELECT generate_series(1, 2000), 2"),
	},
	{
		name: "revert", template: migrated, line: "revert 1 --lock-timeout $LOCK_TIMEOUT", once: true,
		table: "item", conflict: lockItem, result: has("item", "SELECT generate_series(1, 2000), 0"),
	},
	{
		name: "export", template: bare, line: "export item -o out/{part}.csv --force --columns id,v --where (id<>1250)OR(NOT(gate()))",
		table: "item", conflict: "LOCK TABLE item", result: has("item", "SELECT generate_series(1, 2000), 0"),
	},
	{
		name: "migrate", template: bare, line: "migrate",
		table: "item", conflict: "LOCK TABLE item IN ROW EXCLUSIVE MODE",
		result: "(SELECT count(*) = 3 FROM difflog.consumer) AND EXISTS (SELECT FROM pg_trigger WHERE tgrelid = 'item'::regclass AND tgname ~ 'difflog')",
	},
}

// has is the condition that a table has just the rows of a query.
func has(table, query string) string {
	return "digest('SELECT id, v FROM " + table + "') = digest('" + query + "')"
}

func (c command) is(verbs ...string) bool { return slices.Contains(verbs, strings.Fields(c.line)[0]) }

// isRecorded reports whether it has a run in the ledger.
func (c command) isRecorded() bool { return c.is("run", "revert") }

// commits is false for the command that only reads.
func commits(c command) bool { return !c.is("export") }

func named(names ...string) func(command) bool {
	return func(c command) bool { return slices.Contains(names, c.name) }
}
