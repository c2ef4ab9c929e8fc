// Command bench times pgdifflog beside the SQL that a user would write instead.
//
//	go run ./bench [flags] [CASE...]
//
// A CASE selects every case whose name begins with it. Each side of a case is whole processes, on a fresh copy of
// the same database; the sides take turns, the median counts, and the tables that they leave are compared.
// It exits with 1 if a target is missed.
//
// Preparing data takes longer than timing it. To do that once, leave this running:
//
//	go run ./bench -serve /tmp/bench
//
// and give -use /tmp/bench to the other runs.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

func allCases() []Case {
	return slices.Concat(syncCases(), shapeCases(), formatCases(), invoiceCases(), housingCases(), enrichCases(),
		logCases(), consumerCases(), exportCases(), serveCases())
}

type settings struct {
	rows, runs        int
	serve, use, bin   string
	list, onlyPrepare bool
	onlyOurs          bool
}

func main() {
	var s settings
	flag.IntVar(&s.rows, "rows", 0, "table size (default: each case's own)")
	flag.IntVar(&s.runs, "runs", 0, "runs of each side (default: each case's own, mostly 3)")
	flag.StringVar(&s.serve, "serve", "", "keep a server and its prepared data for -use `DIR`, until Ctrl-C")
	flag.StringVar(&s.use, "use", "", "use the server that -serve `DIR` keeps")
	flag.StringVar(&s.bin, "bin", "", "time this `PROGRAM` (default: build ./cmd/pgdifflog)")
	flag.BoolVar(&s.list, "list", false, "list the cases")
	flag.BoolVar(&s.onlyPrepare, "prepare", false, "prepare the data and time nothing")
	flag.BoolVar(&s.onlyOurs, "ours", false, "leave out the baselines, for tuning")
	flag.Parse()

	if err := run(s, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(s settings, prefixes []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if s.serve != "" {
		return serve(ctx, s.serve)
	}
	chosen, err := choose(prefixes)
	if err != nil {
		return err
	}
	if s.list {
		for _, c := range chosen {
			fmt.Printf("%-24s %s\n", c.Name, c.About)
		}
		return nil
	}
	lab, err := openLab(ctx, s)
	if err != nil {
		return err
	}
	defer lab.close()
	var failures []error
	for _, c := range chosen {
		if err := lab.runCase(ctx, c); err != nil && ctx.Err() == nil {
			failures = append(failures, fmt.Errorf("%s: %w", c.Name, err))
		}
	}
	return errors.Join(append(failures, ctx.Err())...)
}

func choose(prefixes []string) ([]Case, error) {
	if len(prefixes) == 0 {
		return allCases(), nil
	}
	var chosen []Case
	for _, prefix := range prefixes {
		matching := slices.DeleteFunc(allCases(), func(c Case) bool { return !strings.HasPrefix(c.Name, prefix) })
		if len(matching) == 0 {
			return nil, fmt.Errorf("no case begins with %q; -list shows them", prefix)
		}
		chosen = append(chosen, matching...)
	}
	return chosen, nil
}
