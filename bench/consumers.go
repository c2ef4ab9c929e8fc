package main

import (
	"fmt"
	"os"
	"strconv"
	"time"
)

const renameAll = "UPDATE address SET name = name || ' St'"

func consumerCases() []Case {
	tables := &State{Name: "consumers", Rows: 300_000, Prepare: steps(script("sync/setup.sql", ""), script("consumers/setup.sql", ""))}
	installed := func(name string) *State {
		return &State{Name: "consumers-" + name, From: tables,
			Prepare: steps(withConsumers(name, "migrate"), withConsumers(name, "process"), statements("VACUUM ANALYZE"))}
	}
	sql := installed("sql")
	drain := func(name, about, config string, state *State, write string, target float64, handled string) Case {
		return Case{
			Name: "consumers/" + name, About: about, State: state,
			Baselines: []Side{{Name: "the tracked write", Run: statements(write), Target: target}},
			Ours:      Side{Before: statements(write), Run: steps(withConsumers(config, "process"), countsAllRows(handled))},
			Compare:   []string{"SELECT code, name FROM address"},
		}
	}
	return []Case{
		drain("sql", "an sql handler drains an UPDATE of every row", "sql", sql, renameAll, 1, "address_event"),
		drain("twice", "the same, netting two UPDATEs in one transaction", "sql", sql, renameAll+";"+renameAll, 0, "address_event"),
		drain("derive", "derive with normalize, into another table", "derive", installed("derive"), renameAll, 0.5,
			"address_search WHERE name_norm LIKE '% street'"),
		drain("in-place", "derive with normalize, into the changed row", "in-place", installed("in-place"), renameAll, 0.5,
			"address WHERE kind LIKE '% street'"),
		{Name: "consumers/latency", About: "from a write to its handler, with --follow", State: tables, Rows: 10_000, Measure: measureLatency},
		{Name: "consumers/huge", About: "one transaction of 5M changes", State: sql, Rows: 100, Measure: measureHugeTransaction},
		{Name: "consumers/catalog", About: "the catalog after 10,000 batches", State: tables, Rows: 10_000, Measure: measureCatalog},
	}
}

// withConsumers runs a command with a config of the consumers folder.
func withConsumers(config string, args ...string) Step {
	return func(env *Env) error {
		return env.Pgdifflog(append(args, "--config", env.Source("consumers/"+config+".yaml"))...)
	}
}

func countsAllRows(from string) Step {
	return func(env *Env) error { return wantCount(env, from, env.Rows) }
}

func wantCount(env *Env, from string, want int) error {
	got, err := env.Query("SELECT count(*) FROM " + from)
	if err == nil && got != strconv.Itoa(want) {
		return fmt.Errorf("%s has %s rows, not %d", from, got, want)
	}
	return err
}

// measureLatency counts from the write, which is a little before its commit.
func measureLatency(env *Env) error {
	const writes, target = 2000, 0.5
	if err := withConsumers("latency", "migrate")(env); err != nil {
		return err
	}
	follower := env.Command(env.Program(), "process", "--follow", "--config", env.Source("consumers/latency.yaml"))
	if err := follower.Start(); err != nil {
		return err
	}
	defer func() { _, _ = follower.Process.Signal(os.Interrupt), follower.Wait() }()
	if _, err := env.Run(env.Command(env.Tool("pgbench"), "--no-vacuum", "--rate", "200", "--transactions", strconv.Itoa(writes),
		"--file", env.Source("consumers/latency.sql"), env.URL)); err != nil {
		return err
	}
	time.Sleep(2 * time.Second)
	if err := wantCount(env, "delay", writes); err != nil {
		return err
	}
	figures, err := env.Query("SELECT array_to_string(percentile_cont('{0.5,0.99}'::float8[]) WITHIN GROUP (ORDER BY seconds), ' ') FROM delay")
	if err != nil {
		return err
	}
	var median, slowest float64
	if _, err := fmt.Sscan(figures, &median, &slowest); err != nil {
		return err
	}
	fmt.Printf("  200 commits a second: median %.3f s, 99th percentile %.3f s (target: under %.1f)\n", median, slowest, target)
	return missedUnless(slowest < target)
}

func measureHugeTransaction(env *Env) error {
	const maxMB, maxSlowdown = 200, 1.5
	var each []float64
	for _, changes := range []int{500_000, 5_000_000} {
		if err := statements("TRUNCATE address_event", fmt.Sprintf(
			"INSERT INTO address SELECT g, md5(g::text), 'street', '012345', 1, g, 1.5, 2.5, '2020-01-01', true FROM generate_series(%d, %d) g",
			changes+1, 2*changes))(env); err != nil {
			return err
		}
		began := time.Now()
		if err := withConsumers("sql", "process")(env); err != nil {
			return err
		}
		seconds := time.Since(began).Seconds()
		if err := wantCount(env, "address_event", changes); err != nil {
			return err
		}
		each = append(each, seconds/float64(changes))
		fmt.Printf("  %d changes: %.1f s, %.1f µs each, %d MB (target: under %d)\n", changes, seconds, 1e6*seconds/float64(changes), env.PeakMB(), maxMB)
	}
	return missedUnless(env.PeakMB() < maxMB && each[1] < maxSlowdown*each[0])
}

func measureCatalog(env *Env) error {
	const size = "SELECT sum(pg_relation_size(oid)) FROM pg_class WHERE relnamespace = 'pg_catalog'::regnamespace AND relkind = 'r' AND relname NOT LIKE 'pg_statistic%'"
	// The first run makes the session's temp schema.
	if err := steps(withConsumers("small", "migrate"), statements("UPDATE address SET name = 'first' WHERE ctid = '(0,1)'"),
		withConsumers("small", "process"), statements(renameAll, "TRUNCATE address_event", "VACUUM"))(env); err != nil {
		return err
	}
	before, err := env.Query(size)
	if err != nil {
		return err
	}
	began := time.Now()
	if err := steps(withConsumers("small", "process"), countsAllRows("address_event"))(env); err != nil {
		return err
	}
	after, err := env.Query(size)
	if err != nil {
		return err
	}
	fmt.Printf("  %d batches in %.1f s: the catalog went from %s to %s bytes\n", env.Rows, time.Since(began).Seconds(), before, after)
	return missedUnless(before == after)
}

func missedUnless(met bool) error {
	if met {
		return nil
	}
	return errMissed
}
