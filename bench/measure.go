package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"
)

// side is one way to do a case's work, and what its runs took.
type side struct {
	name          string
	before, check Step
	// run returns the seconds that count.
	run    func(*Env) (float64, error)
	target float64

	seconds []float64
	peakMB  int
}

// outcome is a case at one size.
type outcome struct {
	rows            int
	ours, baselines []*side
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func (step Step) timed(env *Env) (float64, error) {
	began := time.Now()
	err := step(env)
	return time.Since(began).Seconds(), err
}

// runCase runs a case at each of its sizes.
func (l *lab) runCase(ctx context.Context, c Case) error {
	var previous outcome
	for _, rows := range l.sizesOf(c) {
		if err := l.prepare(ctx, c.State, rows); err != nil {
			return err
		}
		if l.onlyPrepare {
			continue
		}
		if err := warmFiles(l.folder(c.State, rows)); err != nil {
			return err
		}
		l.begin(c, rows)
		if l.turns = cmp.Or(l.runs, c.Runs, 3); l.runs == 0 && c.Rows == 0 && rows > c.State.root().Rows && !c.ReadOnly {
			l.turns = 1
		}
		if c.Measure != nil {
			if err := l.onCopy(ctx, c.State, rows, c.Measure); err != nil {
				return err
			}
			continue
		}
		result := l.sidesOf(c, rows)
		if err := l.takeTurns(ctx, c, result); err != nil {
			return err
		}
		l.report(c, result)
		l.reportGrowth(previous, result)
		previous = result
	}
	return nil
}

func (l *lab) sidesOf(c Case, rows int) outcome {
	result := outcome{rows: rows}
	for _, ours := range []*side{{name: "command", run: Step(c.Ours.command).timed}, {name: "library", run: inChild(c.Name)}} {
		if ours.before, ours.check = c.Before, c.Check; slices.Contains(l.sides, ours.name) {
			result.ours = append(result.ours, ours)
		}
	}
	if slices.Contains(l.sides, "baselines") {
		for _, b := range c.Baselines {
			result.baselines = append(result.baselines, &side{name: b.Name, before: b.Before, run: b.Run.timed, target: b.Target})
		}
	}
	return result
}

// inChild has another process of this program make a case's library call; see timeCall.
func inChild(name string) func(*Env) (float64, error) {
	return func(env *Env) (float64, error) {
		self, err := os.Executable()
		if err != nil {
			return 0, err
		}
		seconds, err := env.Run(env.Command(self, "-call", name))
		if err != nil {
			return 0, err
		}
		return strconv.ParseFloat(seconds, 64)
	}
}

func (l *lab) takeTurns(ctx context.Context, c Case, result outcome) error {
	var turns []Step
	tables := comparison{}
	for range l.turns {
		for _, s := range slices.Concat(result.ours, result.baselines) {
			turns = append(turns, steps(s.before, s.takeTurn, s.check, tables.check(s.name, c.Compare)))
		}
	}
	if c.ReadOnly {
		turns = []Step{steps(turns...)}
	}
	for _, turn := range turns {
		if err := l.onCopy(ctx, c.State, result.rows, turn); err != nil {
			return err
		}
	}
	return nil
}

func (s *side) takeTurn(env *Env) error {
	env.peak = 0
	seconds, err := s.run(env)
	s.seconds, s.peakMB = append(s.seconds, seconds), max(s.peakMB, env.PeakMB())
	return err
}

// comparison holds, for each query, the count and the summed hashes of the rows that the first run left.
type comparison map[string]string

func (c comparison) check(name string, queries []string) Step {
	return func(env *Env) error {
		for _, query := range queries {
			digest, err := env.Query("SELECT count(*), sum(hashtextextended(r::text, 0)) FROM (" + query + ") r")
			if err != nil {
				return err
			}
			if c[query] = cmp.Or(c[query], digest); c[query] != digest {
				return fmt.Errorf("%s left other rows than the first run did in %s: %s against %s", name, query, digest, c[query])
			}
		}
		return nil
	}
}
