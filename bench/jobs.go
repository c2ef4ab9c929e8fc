package main

import "github.com/pgdifflog/pgdifflog/spec"

var vacuum = statements("VACUUM ANALYZE")

func invoiceCases() []Case {
	empty := &State{Name: "invoices", Rows: 1_000_000, Prepare: script("invoices/setup.sql", "")}
	// The ids depend on the order of insertion, so they are left out.
	compare := []string{"SELECT inn, name FROM client", "SELECT inn, number, dt, sum FROM invoice JOIN client USING (client_id)"}
	ours := func(file string) Work {
		return running("invoices/pgdifflog.yaml", "invoices", spec.RunOptions{From: file})
	}
	return []Case{
		{Name: "invoices/first", About: "invoices and their clients, into empty tables", State: empty,
			Baselines: []Baseline{
				{Name: "classic.sql", Run: script("invoices/classic.sql", "v1.csv"), Target: 1.5},
				{Name: "expert.sql", Run: script("invoices/expert.sql", "v1.csv"), Target: 1},
			}, Ours: ours("v1.csv"), Compare: compare, MaxMB: gibibyte},
		{Name: "invoices/again", About: "the same with 1% changed", State: empty.then("loaded", script("invoices/expert.sql", "v1.csv"), vacuum),
			Baselines: []Baseline{{Name: "expert.sql", Run: script("invoices/expert.sql", "v2.csv"), Target: 2}},
			Ours:      ours("v2.csv"), Compare: compare, MaxMB: gibibyte},
	}
}

func housingCases() []Case {
	link := script("housing/expert.sql", "links.jsonl")
	unlinked := &State{Name: "housing", Rows: 500_000, Prepare: script("housing/setup.sql", "")}
	housing := func(name, about string, state *State, target float64, job string) Case {
		return Case{Name: "housing/" + name, About: about, State: state, MaxMB: gibibyte, Compare: []string{"TABLE housing"},
			Baselines: []Baseline{{Name: "expert.sql", Run: link, Target: target}},
			Ours:      running("housing/pgdifflog.yaml", job, spec.RunOptions{Options: spec.Options{Workers: 2}})}
	}
	chunks := housing("chunks", "the same with commit_every", unlinked, 2, "link-in-chunks")
	chunks.Before = pgdifflog("migrate")
	update := func(half string) Step {
		return statements("UPDATE housing h SET building_id = d.building_id FROM delta d " +
			"WHERE (h.geo_code, h.local_id) = (d.geo_code, d.local_id) AND h.geo_code " + half + " AND d.geo_code " + half)
	}
	chunks.Baselines = append(chunks.Baselines,
		Baseline{Name: "writing alone", Before: script("housing/delta.sql", "links.jsonl"), Run: together(update("< '20'"), update(">= '20'"))})
	return []Case{
		housing("first", "JSON Lines update every row, in one transaction", unlinked, 1.3, "link"),
		chunks,
		housing("again", "the same with no change", unlinked.then("linked", link, vacuum), 2, "link"),
	}
}

func enrichCases() []Case {
	sweep := script("enrich/classic.sql", "")
	blank := &State{Name: "enrich", Rows: 300_000, Prepare: script("enrich/setup.sql", "")}
	enrich := func(name, about string, state *State, target float64) Case {
		return Case{Name: "enrich/" + name, About: about, State: state, Compare: []string{"TABLE feed"},
			Baselines: []Baseline{{Name: "classic.sql", Run: sweep, Target: target}},
			Ours:      running("enrich/pgdifflog.yaml", "enrich", spec.RunOptions{Set: map[string]string{"feed": "12345"}})}
	}
	return []Case{
		enrich("first", "eight of 150 columns filled from lookup tables", blank, 1.5),
		enrich("again", "the same with no change", blank.then("filled", sweep, vacuum), 4),
	}
}
