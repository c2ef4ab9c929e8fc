package main

import "github.com/pgdifflog/pgdifflog/spec"

// addresses is a ten-column table that holds v1.csv. In v2.csv 1% of the rows differ.
var addresses = &State{Name: "sync", Rows: 1_000_000, Prepare: script("sync/setup.sql", "")}

func syncCases() []Case {
	empty := addresses.then("empty", statements("TRUNCATE address"))
	bare := empty.then("bare", statements("ALTER TABLE address DROP CONSTRAINT address_pkey", "DROP INDEX address_region_idx"))
	expert := func(file string, target float64) []Baseline {
		return []Baseline{{Name: "expert.sql", Run: script("sync/expert.sql", file), Target: target}}
	}
	all := []Case{
		{Name: "sync/changed", About: "1% of the rows differ", State: addresses,
			Baselines: expert("v2.csv", 2.5), Ours: mirroring("address", "v2.csv")},
		{Name: "sync/all", About: "every row differs", State: addresses.then("all", script("sync/all.sql", "")),
			Baselines: expert("all.csv", 1), Ours: mirroring("address", "all.csv")},
		{Name: "sync/first", About: "first load into an empty table", State: empty,
			Baselines: plainCopy("address", 1), Ours: mirroring("address", "v1.csv")},
		{Name: "sync/bare", About: "first load into a table with no index", State: bare, Baselines: plainCopy("address", 1.4),
			Ours: syncing(spec.Load{Table: "address", Mode: spec.Insert, From: spec.From{Path: "v1.csv"}}, spec.Options{})},
		{Name: "sync/small", About: "start-up time", State: addresses, Rows: 100, Runs: 15,
			Baselines: expert("v2.csv", 0.5), Ours: mirroring("address", "v2.csv")},
	}
	for i := range all {
		all[i].Compare, all[i].MaxMB = []string{"TABLE address"}, syncMemory
	}
	return all
}

func plainCopy(table string, target float64) []Baseline {
	return []Baseline{{Name: `\copy`, Run: statements(`\copy ` + table + " FROM v1.csv CSV HEADER"), Target: target}}
}

func syncMemory(rows int) int {
	switch {
	case rows <= 1_000_000:
		return 150
	case rows <= 10_000_000:
		return 700
	}
	return gibibyte(rows)
}

func gibibyte(int) int { return 1074 }
