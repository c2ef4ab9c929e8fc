package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/pgdifflog/pgdifflog/spec"
)

// logged is a table to time the log on. Its state has v2.csv, in which 1% of the rows differ.
type logged struct {
	prefix, table string
	state         *State
	// writes is the state for timing triggers, in which the table is named address.
	writes *State
	// bump is a SET clause that changes any row, and row the condition for row number :i, from 1.
	bump, row string
	// key picks a row that v2.csv keeps.
	key spec.Constant
	// versions is how often the long log has each row changed.
	versions int
}

func logCases() []Case {
	return logged{
		prefix: "log/", table: "address", state: addresses,
		writes: &State{Name: "log", Rows: 300_000, Prepare: addresses.Prepare},
		bump:   "population = population + 1", row: "code = lpad((:i::bigint * 7919 % 9999999967)::text, 13, '0')",
		key: spec.Constant{Column: "code", Value: new("0000000007919")}, versions: 5,
	}.cases()
}

func track(table string) Step { return steps(pgdifflog("migrate"), pgdifflog("track", table)) }

// long is the tracked table after one sync of v2.csv, and then some updates of every row.
func (l logged) long() *State {
	history := []Step{mirroring(l.table, "v2.csv").command}
	for range l.versions {
		history = append(history, statements("UPDATE "+l.table+" SET "+l.bump))
	}
	return l.state.then("tracked", track(l.table)).then("long", steps(history...), statements("SELECT difflog.seal()"), vacuum)
}

func (l logged) cases() []Case {
	release, long := mirroring(l.table, "v2.csv").command, l.long()
	triggered := l.writes.then("triggers", script("log/setup.sql", ""), track("pgdifflog"))

	firstPage := func(name, about string, query spec.LogQuery) Case {
		page := paging(query)
		return Case{Name: l.prefix + name, About: fmt.Sprintf("%s, in a log %d times the table's size", about, l.versions), State: long, ReadOnly: true, Runs: 9,
			Ours: page, Within: 100 * time.Millisecond, Check: func(env *Env) error {
				shown, err := env.Run(env.Command(env.Program(), page.Args...))
				if err == nil && strings.Count(shown, `"op"`) < l.versions {
					return fmt.Errorf("the page has too few changes: %s", shown)
				}
				return err
			}}
	}
	return []Case{
		{Name: l.prefix + "bulk", About: "time added to one UPDATE of every row", State: triggered, Measure: l.measureBulkWrite},
		{Name: l.prefix + "commits", About: "single-row commits a second", State: triggered, Measure: l.measureCommits},
		{Name: l.prefix + "revert", About: "reverting a run that changed 1% of the rows", State: long.From,
			Baselines: []Baseline{{Name: "its sync", Run: release, Target: 1}}, Before: release, Ours: revertingFirstRun()},
		firstPage("history", "one row's history", spec.LogQuery{Table: l.table, Key: []spec.Constant{l.key}}),
		firstPage("run", "a run's first page", spec.LogQuery{Table: l.table, Run: 1}),
		{Name: l.prefix + "forget", About: "erasing one row from that log", State: long, Runs: 1,
			Ours:  forgetting(spec.Forget{Table: l.table, Key: []spec.Constant{l.key}}),
			Check: func(env *Env) error { return env.WantCount("difflog.erasure", 1) }},
	}
}
