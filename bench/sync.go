package main

// addresses is a ten-column table that holds v1.csv. In v2.csv 1% of the rows differ.
var addresses = &State{Name: "sync", Rows: 1_000_000, Prepare: script("sync/setup.sql", "")}

func syncCases() []Case {
	allChanged := &State{Name: "sync-all", From: addresses, Prepare: script("sync/all.sql", "")}
	empty := &State{Name: "sync-empty", From: addresses, Prepare: statements("TRUNCATE address")}
	bare := &State{Name: "sync-bare", From: empty,
		Prepare: statements("ALTER TABLE address DROP CONSTRAINT address_pkey", "DROP INDEX address_region_idx")}

	expert := func(file string, target float64) []Side {
		return []Side{{Name: "expert.sql", Run: script("sync/expert.sql", file), Target: target}}
	}
	plainCopy := func(target float64) []Side {
		return []Side{{Name: `\copy`, Run: statements(`\copy address FROM v1.csv CSV HEADER`), Target: target}}
	}
	sync := func(file, mode string) Side { return Side{Run: pgdifflog("sync", "address", file, "--mode", mode)} }

	all := []Case{
		{Name: "sync/changed", About: "1% of the rows differ", State: addresses,
			Baselines: expert("v2.csv", 2.5), Ours: sync("v2.csv", "mirror")},
		{Name: "sync/all", About: "every row differs", State: allChanged,
			Baselines: expert("all.csv", 1), Ours: sync("all.csv", "mirror")},
		{Name: "sync/first", About: "first load into an empty table", State: empty,
			Baselines: plainCopy(1), Ours: sync("v1.csv", "mirror")},
		{Name: "sync/bare", About: "first load into a table with no index", State: bare,
			Baselines: plainCopy(1.4), Ours: sync("v1.csv", "insert")},
		{Name: "sync/small", About: "start-up time", State: addresses, Rows: 100, Runs: 15,
			Baselines: expert("v2.csv", 0.5), Ours: sync("v2.csv", "mirror")},
	}
	for i := range all {
		all[i].Compare, all[i].MaxMB = []string{"TABLE address"}, syncMemory
	}
	return all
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
