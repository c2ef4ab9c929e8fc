package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

// triggerSides are the tables of log/setup.sql.
var triggerSides = []string{"untracked", "jsonb", "classic", "pgdifflog"}

const ourLog = `difflog."pgdifflog$log"`

func (l logged) measureBulkWrite(env *Env) error {
	seconds := map[string][]float64{}
	runs := env.lab.turns
	for range runs {
		for _, side := range triggerSides {
			if err := statements("VACUUM "+side, "CHECKPOINT")(env); err != nil {
				return err
			}
			took, err := statements("UPDATE " + side + " SET " + l.bump).timed(env)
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
	env.lab.judge(fmt.Sprintf("%.2f of jsonb.sql's", ofJSONB), "at most 0.50", ofJSONB <= 0.5)
	env.lab.judge(fmt.Sprintf("%.2f of classic.sql's", ofClassic), "under 1", ofClassic < 1)
	return reportSealing(env, runs*env.Rows)
}

// measureCommits has one pgbench draw from all the sides, so that they share any noise.
func (l logged) measureCommits(env *Env) error {
	args := []string{"--no-vacuum", "--time", "12"}
	for _, side := range triggerSides {
		path := filepath.Join(env.Dir, side+".pgbench")
		update := fmt.Sprintf("\\set i random(1, %d)\nUPDATE %s SET %s WHERE %s;\n", env.Rows, side, l.bump, l.row)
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
	share := rates["pgdifflog"] / rates["jsonb"]
	env.lab.judge(fmt.Sprintf("%.2f of jsonb.sql's", share), "at least 0.90", share >= 0.9)
	return reportSealing(env, commits["pgdifflog"])
}

// reportSealing shows the work that the writers have left for later, and checks that the log has every change.
func reportSealing(env *Env, changes int) error {
	seconds, err := statements("SELECT difflog.seal()").timed(env)
	fmt.Printf("  sealing later, off the writers' path: %.1f µs a change\n", seconds*1e6/float64(changes))
	return errors.Join(err, env.WantCount(ourLog, changes))
}
