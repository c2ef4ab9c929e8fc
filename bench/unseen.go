package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"

	"github.com/pgdifflog/pgdifflog/spec"
)

// unseenCases time every feature on tables other than those that its targets were set on.
func unseenCases() (all []Case) {
	for _, s := range unseenShapes() {
		all = append(all, s.changed("unseen/shape/"+s.name))
	}
	state := tickets().state()
	log := logged{
		prefix: "unseen/log/", table: "item", state: state,
		// The other sides' copies have no foreign key.
		writes: state.then("writes", statements("ALTER TABLE item DROP CONSTRAINT item_account_id_fkey", "ALTER TABLE item RENAME TO address")),
		bump:   "replies = replies + 1", row: "id = :i", key: spec.Constant{Column: "id", Value: new("3")}, versions: 2,
	}
	export := tableExtract("unseen/export/", state, "item", "{'body': 'text'}")
	pages := Case{Name: "unseen/serve/pages", About: "the pages of that log", State: log.long(), Measure: serving(measurePages(
		"/", "/runs", "/runs/1", "/runs/1?table=public.item&op=update&column=replies", "/runs/1?table=public.item&op=update&column=body",
		"/log?table=public.item", "/log?table=public.item&key.id=MIDDLE", "/metrics"), "--page-only")}
	return slices.Concat(all, unseenSyncCases(state), unseenJobCases(), log.cases(), unseenConsumerCases(state),
		[]Case{pages, export.toCSV(), export.toJSONLines(), export.toParquet(), export.to("xlsx")})
}

func unseenSyncCases(state *State) []Case {
	variant := func(name, about string, target float64, load spec.Load) Case {
		c := tickets().changed("unseen/sync/" + name)
		c.About, c.Baselines[0].Target, c.Ours = about, target, syncing(load, spec.Options{})
		return c
	}
	plain := mirror("item", "v2.csv")
	onServer, untidy := plain, mirror("item", "spoiled.csv")
	onServer.Compare, untidy.Rejects = spec.CompareServer, "rejects.csv"

	first := variant("first", "first load into an empty table", 0, mirror("item", "v1.csv"))
	first.State, first.Baselines = state.then("empty", statements("TRUNCATE item")), plainCopy("item", 1)
	tracked := variant("tracked", "1% differ, and the table is tracked", 2, plain)
	tracked.State = state.then("tracked", track("item"))
	rejects := variant("rejects", "1% differ, and the server refuses one line that the baseline lacks", 2, untidy)
	rejects.State, rejects.Ours.ExitCode = state.then("spoiled", spoil), 3
	rejects.Before = func(env *Env) error { return os.RemoveAll(filepath.Join(env.Dir, untidy.Rejects)) }
	dryRun := variant("dry-run", "a dry run, beside the baseline's real one", 2, plain)
	dryRun.Ours, dryRun.Compare = syncing(plain, spec.Options{DryRun: true}), nil

	saved := state.then("formats", resave("item", saveAs("jsonl"), saveAs("parquet"), saveAs("csv.zst")))
	from := func(format string) Case {
		return besideCSV("unseen/formats/"+format, saved, mirror("item", "v2."+format), 1/1.5)
	}
	return []Case{
		first, tracked, rejects, dryRun, variant("server", "1% differ, with compare: server", 0, onServer),
		from("jsonl"), from("parquet"), from("csv.zst"),
	}
}

// spoil writes spoiled.csv: v2.csv and a line with a reporter that the domain refuses.
func spoil(env *Env) error {
	lines, err := os.ReadFile(filepath.Join(env.Dir, "v2.csv"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(env.Dir, "spoiled.csv"), append(lines, "0,1,open,nobody,2026-01-01,a,b,{},{},0\n"...), 0o600)
}

func unseenJobCases() []Case {
	const config = "unseen/shipments.yaml"
	empty := &State{Name: "shipments", Rows: 100_000, Prepare: script("unseen/shipments_setup.sql", "")}
	loaded := empty.then("loaded", script("unseen/shipments_expert.sql", "v1.csv"), vacuum)
	shipments := func(name, about string, state *State, baseline Step, target float64, ours Work) Case {
		return Case{Name: "unseen/jobs/" + name, About: about, State: state, Ours: ours, MaxMB: syncMemory,
			Baselines: []Baseline{{Name: "expert.sql", Run: baseline, Target: target}},
			Compare:   []string{"SELECT reference, c.name, place_id, sent, grams, zone FROM shipment JOIN carrier c ON c.id = carrier_id"}}
	}
	from := func(name, about string, state *State, file string, target float64) Case {
		return shipments(name, about, state, script("unseen/shipments_expert.sql", file), target, running(config, "load", spec.RunOptions{From: file}))
	}
	return []Case{
		from("first", "a mirror with two lookups, one on two columns, into an empty table", empty, "v1.csv", 1),
		from("again", "the same with 1% changed", loaded, "v2.csv", 2),
		shipments("enrich", "one column of a narrow table filled by a lookup", loaded,
			statements("UPDATE shipment s SET zone = p.zone FROM place p WHERE p.id = s.place_id AND s.zone IS DISTINCT FROM p.zone"),
			0, running(config, "enrich", spec.RunOptions{})),
	}
}

func unseenConsumerCases(state *State) []Case {
	const escalate = "UPDATE item SET subject = subject || ' Escalated'"
	tables := state.then("consumers", script("unseen/consumers.sql", ""))
	of := func(name string) consumer { return install(tables, name, "unseen/"+name+".yaml") }
	sql := of("sql")
	webhook := consumer{"unseen/webhook.yaml", tables.then("webhook", withHook, migrate("unseen/webhook.yaml"))}.
		draining("unseen/consumers/webhook", "a webhook on this machine takes an UPDATE of every row", escalate, 0, "item")
	webhook.Before = steps(webhook.Before, withHook)
	return []Case{
		sql.draining("unseen/consumers/sql", "an sql handler drains an UPDATE of every row", escalate, 1, "item_event"),
		of("derive").draining("unseen/consumers/derive", "derive with a lookup and normalize", escalate, 0.5,
			"item_search WHERE subject LIKE '% escalated'"),
		{Name: "unseen/consumers/backfill", About: "that sql handler takes every existing row", State: sql.state,
			Baselines: []Baseline{{Name: "INSERT, SELECT", Run: statements("INSERT INTO item_event SELECT 'insert', id, stage, subject FROM item")}},
			Ours:      processing(sql.config, true), Compare: []string{"TABLE item_event"}},
		webhook,
	}
}

// withHook starts, once, a receiver that lasts as long as this process. Configs find it under ${BENCH_HOOK}.
func withHook(*Env) error {
	if os.Getenv("BENCH_HOOK") != "" {
		return nil
	}
	hook := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) { _, _ = io.Copy(io.Discard, request.Body) }))
	return os.Setenv("BENCH_HOOK", hook.URL)
}
