package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// triggerSides are the tables of log/setup.sql.
var triggerSides = []string{"untracked", "jsonb", "classic", "pgdifflog"}

func logCases() []Case {
	track := func(table string) Step { return steps(pgdifflog("migrate"), pgdifflog("track", table)) }
	syncRelease := pgdifflog("sync", "address", "v2.csv", "--mode", "mirror")
	const updateAll = "UPDATE address SET population = population + 1"

	triggered := &State{Name: "log-triggers", Rows: 300_000,
		Prepare: steps(script("sync/setup.sql", ""), script("log/setup.sql", ""), track("pgdifflog"))}
	tracked := &State{Name: "log-tracked", From: addresses, Prepare: track("address")}
	long := &State{Name: "log-long", From: tracked, Prepare: steps(syncRelease,
		statements(updateAll, updateAll, updateAll, updateAll, updateAll, "SELECT difflog.seal()", "VACUUM ANALYZE"))}

	return []Case{
		{Name: "log/bulk", About: "time added to one UPDATE of every row", State: triggered, Measure: measureBulkWrite},
		{Name: "log/commits", About: "single-row commits a second", State: triggered, Measure: measureCommits},
		{Name: "log/history", About: "first pages of a log of five changes a row", State: long, Measure: measureFirstPages},
		{Name: "log/revert", About: "reverting a run that changed 1% of the rows", State: tracked,
			Baselines: []Side{{Name: "its sync", Run: syncRelease, Target: 1}},
			Ours:      Side{Before: syncRelease, Run: pgdifflog("revert", "1")}},
	}
}

func secondsOf(step Step, env *Env) (float64, error) {
	began := time.Now()
	err := step(env)
	return time.Since(began).Seconds(), err
}

// judge prints a figure beside its target.
func judge(isMet bool, format string, args ...any) error {
	if fmt.Printf("  "+format, args...); !isMet {
		fmt.Println(": MISSED")
		return errMissed
	}
	fmt.Println(": met")
	return nil
}

func measureBulkWrite(env *Env) error {
	seconds := map[string][]float64{}
	runs := cmp.Or(env.lab.runs, 3)
	for range runs {
		for _, side := range triggerSides {
			if err := statements("VACUUM "+side, "CHECKPOINT")(env); err != nil {
				return err
			}
			took, err := secondsOf(statements("UPDATE "+side+" SET population = population + 1"), env)
			if err != nil {
				return err
			}
			seconds[side] = append(seconds[side], took)
		}
	}
	added := func(side string) float64 { return median(seconds[side]) - median(seconds["untracked"]) }
	for _, side := range triggerSides {
		fmt.Printf("  %-14s %7.3f s, %4.1f µs a row added\n", side, median(seconds[side]), added(side)*1e6/float64(env.Rows))
	}
	ofJSONB, ofClassic := added("pgdifflog")/added("jsonb"), added("pgdifflog")/added("classic")
	return errors.Join(wantCount(env, `difflog."pgdifflog$log"`, runs*env.Rows),
		judge(ofJSONB <= 0.5, "%.2f of jsonb.sql's, target at most 0.50", ofJSONB),
		judge(ofClassic < 1, "%.2f of classic.sql's, target under 1", ofClassic))
}

// measureCommits has one pgbench draw from all the sides, so that they share any noise.
func measureCommits(env *Env) error {
	args := []string{"--no-vacuum", "--time", strconv.Itoa(4 * cmp.Or(env.lab.runs, 3))}
	for _, side := range triggerSides {
		path := filepath.Join(env.Dir, side+".pgbench")
		update := fmt.Sprintf("\\set i random(1, %d)\nUPDATE %s SET population = population + 1 "+
			"WHERE code = lpad((:i::bigint * 7919 %% 9999999967)::text, 13, '0');\n", env.Rows, side)
		if err := os.WriteFile(path, []byte(update), 0o600); err != nil {
			return err
		}
		args = append(args, "--file", path)
	}
	pgbench := env.Command(env.Tool("pgbench"), append(args, env.URL)...)
	pgbench.Env = append(pgbench.Env, "PGOPTIONS=-c synchronous_commit=off")
	output, err := env.Run(pgbench)
	if err != nil {
		return err
	}
	figures := regexp.MustCompile(`(?s) - (\d+) transactions .*? - latency average = ([\d.]+) ms`).FindAllStringSubmatch(output, -1)
	if len(figures) != len(triggerSides) {
		return fmt.Errorf("pgbench printed no latency for each script:\n%s", output)
	}
	rates, commits := map[string]float64{}, map[string]int{}
	for i, side := range triggerSides {
		milliseconds, _ := strconv.ParseFloat(figures[i][2], 64)
		commits[side], _ = strconv.Atoi(figures[i][1])
		rates[side] = 1000 / milliseconds
		fmt.Printf("  %-14s %7.0f commits a second\n", side, rates[side])
	}
	sealing, err := secondsOf(statements("SELECT difflog.seal()"), env)
	fmt.Printf("  sealing them later, off the writers' path: %.0f µs each\n", sealing*1e6/float64(commits["pgdifflog"]))
	share := rates["pgdifflog"] / rates["jsonb"]
	return errors.Join(err, wantCount(env, `difflog."pgdifflog$log"`, commits["pgdifflog"]),
		judge(share >= 0.9, "%.2f of jsonb.sql's, target at least 0.90", share))
}

func measureFirstPages(env *Env) error {
	code, err := env.Query("SELECT max(code) FROM address")
	if err != nil {
		return err
	}
	var misses []error
	for _, filter := range [][]string{{"--key", "code=" + code}, {"--run", "1"}} {
		var seconds []float64
		for range cmp.Or(env.lab.runs, 9) {
			took, err := secondsOf(func(env *Env) error {
				page, err := env.Run(env.Command(env.Program(), append([]string{"log", "address", "--json"}, filter...)...))
				if err == nil && strings.Count(page, `"op"`) < 5 {
					return fmt.Errorf("log %s showed fewer than five changes", filter)
				}
				return err
			}, env)
			if err != nil {
				return err
			}
			seconds = append(seconds, took)
		}
		misses = append(misses, judge(median(seconds) < 0.1, "log %s: %.0f ms for the whole process, target under 100", filter[0], 1000*median(seconds)))
	}
	return errors.Join(misses...)
}
