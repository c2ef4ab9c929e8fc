package main

import (
	"fmt"
	"os"
	"strconv"
	"time"
)

const renameAll = "UPDATE address SET name = name || ' St'"

func consumerCases() []Case {
	tables := &State{Name: "consumers", Rows: 300_000, Prepare: steps(addresses.Prepare, script("consumers/setup.sql", ""))}
	of := func(name string) consumer { return install(tables, name, "consumers/"+name+".yaml") }
	sql := of("sql")
	return []Case{
		sql.draining("consumers/sql", "an sql handler drains an UPDATE of every row", renameAll, 1, "address_event"),
		sql.draining("consumers/twice", "the same, netting two UPDATEs in one transaction", renameAll+";"+renameAll, 0, "address_event"),
		of("derive").draining("consumers/derive", "derive with normalize, into another table", renameAll, 0.5,
			"address_search WHERE name_norm LIKE '% street'"),
		of("in-place").draining("consumers/in-place", "derive with normalize, into the changed row", renameAll, 0.5,
			"address WHERE kind LIKE '% street'"),
		{Name: "consumers/latency", About: "from a write to its handler, with --follow", State: tables, Rows: 10_000, Measure: measureLatency},
		{Name: "consumers/huge", About: "one transaction of 5M changes", State: sql.state, Rows: 100, Measure: measureHugeTransaction},
		{Name: "consumers/catalog", About: "the catalog after 10,000 batches", State: tables, Rows: 10_000, Measure: measureCatalog},
	}
}

// consumer is a config, and a state in which it is installed and has caught up.
type consumer struct {
	config string
	state  *State
}

func install(tables *State, name, config string) consumer {
	return consumer{config, tables.then(name, migrate(config), process(config), vacuum)}
}

func process(config string) Step { return processing(config, false).command }

// draining is a case that handles a write of every row. handled is a FROM clause that then gives as many.
func (c consumer) draining(name, about, write string, target float64, handled string) Case {
	return Case{
		Name: name, About: about, State: c.state, MaxMB: func(int) int { return 200 },
		Baselines: []Baseline{{Name: "the write", Run: statements(write), Target: target}},
		Before:    statements(write), Ours: processing(c.config, false), Check: hasAllRows(handled),
	}
}

// measureLatency counts from the write, which is a little before its commit.
func measureLatency(env *Env) error {
	const writes, target = 2000, 0.5
	if err := migrate("consumers/latency.yaml")(env); err != nil {
		return err
	}
	follower := env.Command(env.Program(), "process", "--follow", "--config", source("consumers/latency.yaml"))
	if err := follower.Start(); err != nil {
		return err
	}
	defer func() { _, _ = follower.Process.Signal(os.Interrupt), follower.Wait() }()
	if _, err := env.Run(env.Command(env.Tool("pgbench"), "--no-vacuum", "--rate", "200", "--transactions", strconv.Itoa(writes),
		"--file", source("consumers/latency.sql"), env.URL)); err != nil {
		return err
	}
	time.Sleep(2 * time.Second)
	if err := env.WantCount("delay", writes); err != nil {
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
	env.lab.judge(fmt.Sprintf("200 commits a second: median %.3f s, 99th percentile %.3f s", median, slowest), fmt.Sprint(target), slowest < target)
	return nil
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
		seconds, err := process("consumers/sql.yaml").timed(env)
		if err != nil {
			return err
		}
		if err := env.WantCount("address_event", changes); err != nil {
			return err
		}
		each = append(each, seconds/float64(changes))
		env.lab.judge(fmt.Sprintf("%d changes: %.1f s, %.1f µs each, %d MB", changes, seconds, 1e6*seconds/float64(changes), env.PeakMB()),
			fmt.Sprintf("%d MB and time in step", maxMB), env.PeakMB() < maxMB && each[len(each)-1] < maxSlowdown*each[0])
	}
	return nil
}

func measureCatalog(env *Env) error {
	const size = "SELECT sum(pg_relation_size(oid)) FROM pg_class WHERE relnamespace = 'pg_catalog'::regnamespace AND relkind = 'r' AND relname NOT LIKE 'pg_statistic%'"
	// The first run makes the session's temp schema.
	if err := steps(migrate("consumers/small.yaml"), statements("UPDATE address SET name = 'first' WHERE ctid = '(0,1)'"),
		process("consumers/small.yaml"), statements(renameAll, "TRUNCATE address_event", "VACUUM"))(env); err != nil {
		return err
	}
	before, err := env.Query(size)
	if err != nil {
		return err
	}
	began := time.Now()
	if err := steps(process("consumers/small.yaml"), hasAllRows("address_event"))(env); err != nil {
		return err
	}
	after, err := env.Query(size)
	if err != nil {
		return err
	}
	env.lab.judge(fmt.Sprintf("%d batches in %.1f s: the catalog went from %s to %s bytes", env.Rows, time.Since(began).Seconds(), before, after),
		"no growth", before == after)
	return nil
}
