package load

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// scenario is a load of the table t, with what it must do.
type scenario struct {
	name, setup string
	load        spec.Load
	// file is the source's text, in a file called in.csv unless the load's path names another.
	file string
	// query shows the outcome, and defaults to all of t. rows is what it must give, in any order.
	query string
	rows  []string
	// counts is as summary spells it.
	counts string
	// fails is a pattern for the error. The table must then be as it was.
	fails string
	// repeats says that a second run changes rows again.
	repeats bool
}

// runScenarios checks each scenario with and without the filter, as a dry run first, and again when it is done.
func runScenarios(t *testing.T, scenarios []scenario) {
	t.Helper()
	for _, s := range scenarios {
		for _, compare := range spec.Compares {
			t.Run(s.name+"/"+string(compare), func(t *testing.T) {
				t.Parallel()
				s := s
				s.load.Compare = compare
				s.check(t)
			})
		}
	}
}

func (s scenario) check(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(s.setup)
	if s.load.Table == "" {
		s.load.Table = "t"
	}
	if s.query == "" {
		s.query = "TABLE " + s.load.Table
	}
	if s.file != "" || s.load.From.Path != "" {
		s.load.From.Path = writeFile(t, s.load.From.Path, s.file)
	}
	if s.load.Rejects != "" {
		s.load.Rejects = filepath.Join(t.TempDir(), s.load.Rejects)
	}
	const sequences = "SELECT sequencename, last_value FROM pg_sequences"
	before, drawn := db.Rows(s.query), db.Rows(sequences)

	planned, dryErr := runLoads(t.Context(), db, spec.Options{DryRun: true}, s.load)
	sameRows(t, "after the dry run", before, db.Rows(s.query))
	sameRows(t, "sequences after the dry run", drawn, db.Rows(sequences))
	results, err := runLoads(t.Context(), db, spec.Options{}, s.load)
	if s.fails != "" {
		failsWith(t, dryErr, s.fails)
		failsWith(t, err, s.fails)
		sameRows(t, "after the failure", before, db.Rows(s.query))
		return
	}
	if err := errors.Join(dryErr, err); err != nil {
		t.Fatal(err)
	}
	sameRows(t, "after the run", s.rows, db.Rows(s.query))
	if summary(results) != s.counts || summary(planned) != s.counts {
		t.Errorf("counts are %q and in the dry run %q, want %q", summary(results), summary(planned), s.counts)
	}
	if s.repeats {
		return
	}
	again, err := runLoads(t.Context(), db, spec.Options{}, s.load)
	if err != nil || strings.ContainsAny(summary(again), "+~-") {
		t.Errorf("a second run gave %q, %v", summary(again), err)
	}
}

// summary spells counts as +inserted ~updated -deleted =unchanged ?unmatched !rejected *duplicates.
func summary(results []spec.TableResult) string {
	var tables []string
	for _, r := range results {
		var parts []string
		for i, count := range []int64{r.Inserted, r.Updated, r.Deleted, r.Unchanged, r.Unmatched, r.Rejected, r.Duplicates} {
			if count != 0 {
				parts = append(parts, "+~-=?!*"[i:i+1]+strconv.FormatInt(count, 10))
			}
		}
		tables = append(tables, strings.Join(parts, " "))
	}
	return strings.Join(tables, "; ")
}

func runLoads(ctx context.Context, db *pgtest.DB, options spec.Options, loads ...spec.Load) (results []spec.TableResult, err error) {
	inputs := make([]Input, len(loads))
	for i, load := range loads {
		if inputs[i].Load = load; load.From.Path != "" || load.From.Reader != nil {
			if inputs[i].Source, err = source.Resolve(ctx, load.From); err != nil {
				return nil, err
			}
			defer inputs[i].Source.Close()
		}
	}
	if loads[0].CommitEvery > 0 && !options.DryRun {
		return InChunks(ctx, inputs[0], Options{Options: options, Pool: db.Pool}, Recorder{
			Begin: func(context.Context, pgx.Tx) error { return nil },
			End:   func(context.Context, pgx.Tx, []spec.TableResult) error { return nil },
		})
	}
	// Even a dry run is committed, so that a stray write would show.
	err = pg.InTx(ctx, db.Pool, func(tx pgx.Tx) (err error) {
		results, err = Run(ctx, tx, inputs, Options{Options: options, Pool: db.Pool})
		return err
	})
	return results, err
}

// inLoadsTx gives work the transaction and the inputs of a run of one file.
func inLoadsTx(t *testing.T, db *pgtest.DB, load spec.Load, work func(pgx.Tx, []Input) error) {
	t.Helper()
	input, err := source.Resolve(t.Context(), load.From)
	pgtest.Must(t, err)
	defer input.Close()
	pgtest.Must(t, pg.InTx(t.Context(), db.Pool, func(tx pgx.Tx) error { return work(tx, []Input{{Load: load, Source: input}}) }))
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	if name == "" {
		name = "in.csv"
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func fromText(t *testing.T, text string) spec.From {
	t.Helper()
	return spec.From{Path: writeFile(t, "", text)}
}

func sameRows(t *testing.T, when string, want, got []string) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.SortSlices(strings.Compare)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", when, diff)
	}
}

func failsWith(t *testing.T, err error, pattern string) {
	t.Helper()
	if err == nil || !regexp.MustCompile(pattern).MatchString(err.Error()) {
		t.Errorf("the error is %v, want %s", err, pattern)
	}
}
