package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

var errMissed = errors.New("missed its target")

// timing is what one side's runs took.
type timing struct {
	Side
	seconds []float64
	peakMB  int
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func (l *lab) runCase(ctx context.Context, c Case) error {
	rows := cmp.Or(c.Rows, l.rows, c.State.root().Rows)
	if err := l.prepare(ctx, c.State, rows); err != nil || l.onlyPrepare {
		return err
	}
	fmt.Printf("%s, %d rows: %s\n", c.Name, rows, c.About)
	if c.Measure != nil {
		return l.onCopy(ctx, c.State, rows, c.Measure)
	}
	timings, err := l.takeTurns(ctx, c, rows)
	if err != nil {
		return err
	}
	return report(c, rows, timings[0], timings[1:])
}

// takeTurns times Ours, which comes first in the result, and the baselines.
func (l *lab) takeTurns(ctx context.Context, c Case, rows int) ([]*timing, error) {
	c.Ours.Name = cmp.Or(c.Ours.Name, "pgdifflog")
	timings := []*timing{{Side: c.Ours}}
	if !l.onlyOurs {
		for _, side := range c.Baselines {
			timings = append(timings, &timing{Side: side})
		}
	}
	tables := comparison{}
	for range cmp.Or(l.runs, c.Runs, 3) {
		for _, t := range timings {
			if err := l.onCopy(ctx, c.State, rows, steps(t.run, tables.check(c.Compare))); err != nil {
				return nil, fmt.Errorf("%s: %w", t.Name, err)
			}
		}
	}
	return timings, nil
}

func (t *timing) run(env *Env) error {
	if t.Before != nil {
		if err := t.Before(env); err != nil {
			return err
		}
	}
	env.peak = 0
	began := time.Now()
	err := t.Run(env)
	t.seconds = append(t.seconds, time.Since(began).Seconds())
	t.peakMB = max(t.peakMB, env.PeakMB())
	return err
}

// comparison holds, for each query, the count and the summed hashes of the rows that the first run left.
type comparison map[string]string

func (c comparison) check(queries []string) Step {
	return func(env *Env) error {
		for _, query := range queries {
			digest, err := env.Query("SELECT count(*), sum(hashtextextended(r::text, 0)) FROM (" + query + ") r")
			if err != nil {
				return err
			}
			if c[query] = cmp.Or(c[query], digest); c[query] != digest {
				return fmt.Errorf("left other rows than the first run did in %s: %s against %s", query, digest, c[query])
			}
		}
		return nil
	}
}

func report(c Case, rows int, ours *timing, baselines []*timing) (err error) {
	verdict := func(met bool) string {
		if met {
			return "met"
		}
		err = errMissed
		return "MISSED"
	}
	fmt.Printf("%s  %d MB", ours, ours.peakMB)
	if c.MaxMB != nil {
		fmt.Printf(", target %d MB: %s", c.MaxMB(rows), verdict(ours.peakMB < c.MaxMB(rows)))
	}
	fmt.Println()
	for _, baseline := range baselines {
		ratio := median(baseline.seconds) / median(ours.seconds)
		fmt.Printf("%s  ratio %.2f", baseline, ratio)
		if baseline.Target > 0 {
			fmt.Printf(", target %.2f: %s", baseline.Target, verdict(ratio >= baseline.Target))
		}
		fmt.Println()
	}
	return err
}

func (t *timing) String() string {
	return fmt.Sprintf("  %-14s %7.3f s (%.3f to %.3f)", t.Name, median(t.seconds), slices.Min(t.seconds), slices.Max(t.seconds))
}
