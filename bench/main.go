// Command bench times pgdifflog, as a command and as a library, beside the SQL that a user would write instead.
//
//	go run ./bench [flags] [CASE...]
//
// A CASE selects every case whose name begins with it. Each runs at three sizes: 1,000 rows, its usual size, and ten
// times that. Each side runs on a fresh copy of the same database; the sides take turns, the median counts, and the
// tables that they leave are compared. It ends with the targets that were missed, and then exits with 1.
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
	"strconv"
	"strings"
	"syscall"
)

func allCases() []Case {
	return slices.Concat(syncCases(), shapeCases(), formatCases(), linkCases(), invoiceCases(), housingCases(), enrichCases(),
		logCases(), consumerCases(), exportCases(), serveCases(), unseenCases())
}

type settings struct {
	// sizes each give a number of rows from a case's usual one.
	sizes                 []func(usual int) int
	sides                 []string
	runs                  int
	serve, use, bin, call string
	list, onlyPrepare     bool
}

func main() {
	var s settings
	sizes := flag.String("size", "small,usual,large", "sizes to run: these words, or numbers of rows")
	sides := flag.String("sides", "command,library,baselines", "sides to run")
	flag.IntVar(&s.runs, "runs", 0, "runs of each side (default: mostly 3, and 1 at the large size where each needs a fresh copy)")
	flag.StringVar(&s.serve, "serve", "", "keep a server and its prepared data for -use `DIR`, until Ctrl-C")
	flag.StringVar(&s.use, "use", "", "use the server that -serve `DIR` keeps")
	flag.StringVar(&s.bin, "bin", "", "time this `PROGRAM` (default: build ./cmd/pgdifflog)")
	flag.StringVar(&s.call, "call", "", "only make the library call of `CASE`, here, on PGDIFFLOG_DB")
	flag.BoolVar(&s.list, "list", false, "list the cases")
	flag.BoolVar(&s.onlyPrepare, "prepare", false, "prepare the data and time nothing")
	flag.Parse()

	s.sides = strings.Split(*sides, ",")
	err := s.setSizes(*sizes)
	if err == nil {
		err = run(s, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (s *settings) setSizes(list string) error {
	named := map[string]func(int) int{
		"small": func(int) int { return 1000 },
		"usual": func(usual int) int { return usual },
		"large": func(usual int) int { return 10 * usual },
	}
	for word := range strings.SplitSeq(list, ",") {
		size := named[word]
		if rows, err := strconv.Atoi(word); err == nil {
			size = func(int) int { return rows }
		}
		if size == nil {
			return fmt.Errorf("-size takes small, usual, large or a number, not %q", word)
		}
		s.sizes = append(s.sizes, size)
	}
	return nil
}

// sizesOf counts a case that has one size among the usual ones.
func (s *settings) sizesOf(c Case) (all []int) {
	usual := c.State.root().Rows
	for _, size := range s.sizes {
		if c.Rows == 0 {
			all = append(all, size(usual))
		} else if size(usual) == usual {
			return []int{c.Rows}
		}
	}
	return all
}

func run(s settings, prefixes []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if s.serve != "" {
		return serve(ctx, s.serve)
	}
	if s.call != "" {
		return timeCall(ctx, s.call)
	}
	chosen, err := choose(prefixes)
	if err != nil {
		return err
	}
	if s.list {
		for _, c := range chosen {
			fmt.Printf("%-28s %s\n", c.Name, c.About)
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
	if len(lab.missed) > 0 {
		failures = append(failures, errors.New("missed targets:\n  "+strings.Join(lab.missed, "\n  ")))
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
