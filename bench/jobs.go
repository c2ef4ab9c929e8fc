package main

func invoiceCases() []Case {
	empty := &State{Name: "invoices", Rows: 1_000_000, Prepare: script("invoices/setup.sql", "")}
	loaded := &State{Name: "invoices-loaded", From: empty,
		Prepare: steps(script("invoices/expert.sql", "v1.csv"), statements("VACUUM ANALYZE"))}
	// The ids depend on the order of insertion, so they are left out.
	compare := []string{"SELECT inn, name FROM client", "SELECT inn, number, dt, sum FROM invoice JOIN client USING (client_id)"}
	ours := func(file string) Side { return Side{Run: job("invoices/pgdifflog.yaml", "invoices", "--from", file)} }
	return []Case{
		{Name: "invoices/first", About: "invoices and their clients, into empty tables", State: empty,
			Baselines: []Side{
				{Name: "classic.sql", Run: script("invoices/classic.sql", "v1.csv"), Target: 1.5},
				{Name: "expert.sql", Run: script("invoices/expert.sql", "v1.csv"), Target: 1},
			}, Ours: ours("v1.csv"), Compare: compare},
		{Name: "invoices/again", About: "the same with 1% changed", State: loaded,
			Baselines: []Side{{Name: "expert.sql", Run: script("invoices/expert.sql", "v2.csv"), Target: 2}},
			Ours:      ours("v2.csv"), Compare: compare},
	}
}

func housingCases() []Case {
	const config = "housing/pgdifflog.yaml"
	link := script("housing/expert.sql", "links.jsonl")
	unlinked := &State{Name: "housing", Rows: 500_000, Prepare: script("housing/setup.sql", "")}
	linked := &State{Name: "housing-linked", From: unlinked, Prepare: steps(link, statements("VACUUM ANALYZE"))}
	housing := func(name, about string, state *State, target float64, ours Side) Case {
		return Case{Name: "housing/" + name, About: about, State: state, Ours: ours, MaxMB: gibibyte,
			Baselines: []Side{{Name: "expert.sql", Run: link, Target: target}}, Compare: []string{"TABLE housing"}}
	}
	return []Case{
		housing("first", "JSON Lines update every row, in one transaction", unlinked, 1.3, Side{Run: job(config, "link")}),
		housing("chunks", "the same with commit_every and -j 2", unlinked, 2,
			Side{Before: pgdifflog("migrate"), Run: job(config, "link-in-chunks", "-j", "2")}),
		housing("again", "the same with no change", linked, 2, Side{Run: job(config, "link")}),
	}
}

func enrichCases() []Case {
	sweep := script("enrich/classic.sql", "")
	blank := &State{Name: "enrich", Rows: 300_000, Prepare: script("enrich/setup.sql", "")}
	filled := &State{Name: "enrich-filled", From: blank, Prepare: steps(sweep, statements("VACUUM ANALYZE"))}
	enrich := func(name, about string, state *State, target float64) Case {
		return Case{Name: "enrich/" + name, About: about, State: state, Compare: []string{"TABLE feed"},
			Baselines: []Side{{Name: "classic.sql", Run: sweep, Target: target}},
			Ours:      Side{Run: job("enrich/pgdifflog.yaml", "enrich", "--set", "feed=12345")}}
	}
	return []Case{
		enrich("first", "eight of 150 columns filled from lookup tables", blank, 1.5),
		enrich("again", "the same with no change", filled, 4),
	}
}
