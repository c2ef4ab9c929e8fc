package pgdifflog_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// release is a table and the file that is published for it.
type release struct{ set, table, file string }

func (r release) path(t *testing.T, edition string) string {
	t.Helper()
	return pgtest.SharedData(t, r.set+"/"+edition+"/"+r.file)
}

// databaseWith has the old edition of releases of one set.
func databaseWith(t *testing.T, releases ...release) *pgtest.DB {
	t.Helper()
	schema := readFile(t, pgtest.SharedData(t, releases[0].set+"/schema.sql"))
	db := pgtest.New(t)
	if db.Value("SELECT current_setting('server_version_num')::int < 150000") == "t" {
		schema = strings.ReplaceAll(schema, "NULLS NOT DISTINCT", "")
	}
	db.Exec(schema)
	for _, r := range releases {
		pgtest.Must(t, copyInto(t, db, r.table, "UTC", strings.NewReader(readFile(t, r.path(t, "old")))))
	}
	return db
}

// holds checks a table against a file as plain COPY reads it.
func holds(t *testing.T, db *pgtest.DB, table, path string) {
	t.Helper()
	db.Exec("DROP TABLE IF EXISTS reloaded; CREATE TABLE reloaded (LIKE " + table + ")")
	pgtest.Must(t, copyInto(t, db, "reloaded", "UTC", strings.NewReader(readFile(t, path))))
	sameRows(t, table+" against "+path, db.Rows("SELECT r::text FROM reloaded r"), db.Rows("SELECT r::text FROM "+table+" r"))
}

var (
	countries   = release{"ourairports", "countries", "countries.csv"}
	regions     = release{"ourairports", "regions", "regions.csv"}
	navaids     = release{"ourairports", "navaids", "navaids.csv"}
	frequencies = release{"ourairports", "airport_frequencies", "airport-frequencies.csv"}
	communes    = release{"communes", "communes", "communes.csv"}
	currencies  = release{"currency-codes", "currency_codes", "codes-all.csv"}
)

// regionsDatabase has the old regions, and the new countries that the new regions need.
func regionsDatabase(t *testing.T) *pgtest.DB {
	t.Helper()
	db := databaseWith(t, countries, regions)
	_, err := pgdifflog.Sync(t.Context(), db.Pool, spec.Load{Table: "countries", From: spec.From{Path: countries.path(t, "new")}}, spec.Options{})
	pgtest.Must(t, err)
	return db
}

func TestRealReleases(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		release
		edition string
		key     []string
		counts  string
	}{
		{countries, "new", nil, "+1 ~8 -0"},
		{regions, "new", nil, "+246 ~455 -158"},
		{regions, "new", []string{"code"}, "+288 ~413 -200"},
		{navaids, "new", nil, "+4 ~201 -14"},
		{frequencies, "new", nil, "+1402 ~1433 -149"},
		{communes, "new", nil, "+21 ~282 -40"},
		{currencies, "new", nil, "+22 ~1 -14"},
		{release{"currency-codes", "currency_codes", "double-encoded.csv"}, "bad", nil, "+22 ~3 -18"},
	} {
		for _, compare := range spec.Compares {
			t.Run(strings.Join(append([]string{c.file, string(compare)}, c.key...), " "), func(t *testing.T) {
				t.Parallel()
				var db *pgtest.DB
				switch c.table {
				case regions.table:
					db = regionsDatabase(t)
				case currencies.table:
					db = databaseWith(t, currencies)
				default:
					db = databaseWith(t, c.release)
				}
				load := spec.Load{Table: c.table, Mode: spec.Mirror, From: spec.From{Path: c.path(t, c.edition)}, Key: c.key, Compare: compare}
				syncs(t, db, load, spec.Options{DryRun: true}, c.counts)
				syncs(t, db, load, spec.Options{}, c.counts)
				holds(t, db, c.table, load.From.Path)
				before := versions(db, c.table)
				syncs(t, db, load, spec.Options{}, "+0 ~0 -0")
				sameRows(t, "row versions after a second sync", before, versions(db, c.table))
			})
		}
	}
}

func syncs(t *testing.T, db *pgtest.DB, load spec.Load, options spec.Options, counts string) {
	t.Helper()
	result, err := pgdifflog.Sync(t.Context(), db.Pool, load, options)
	pgtest.Must(t, err)
	if got := written(result.Tables[0]); got != counts {
		t.Fatalf("counts are %s, want %s", got, counts)
	}
}

func TestAReleaseWithOnlyAHeaderIsRefused(t *testing.T) {
	t.Parallel()
	db := databaseWith(t, currencies)
	load := spec.Load{Table: currencies.table, Mode: spec.Mirror, From: spec.From{Path: pgtest.SharedData(t, "currency-codes/bad/header-only.csv")}}
	for _, load.MaxDelete = range []spec.Limit{"", "99%", "1000"} {
		result, err := pgdifflog.Sync(t.Context(), db.Pool, load, spec.Options{})
		if _, ok := errors.AsType[*spec.RefusedError](err); !ok || result.Status != spec.Refused {
			t.Fatalf("with max_delete %q the status is %s and the error %v", load.MaxDelete, result.Status, err)
		}
	}
	holds(t, db, currencies.table, currencies.path(t, "old"))
	load.MaxDelete = spec.NoLimit
	syncs(t, db, load, spec.Options{}, "+0 ~0 -441")
}

func airportsJob(t *testing.T, order ...release) spec.Job {
	t.Helper()
	job := spec.Job{Name: "airports"}
	for _, r := range order {
		job.Loads = append(job.Loads, spec.Load{Table: r.table, Mode: spec.Mirror, From: spec.From{Path: r.path(t, "new")}})
	}
	return job
}

func TestFourTablesMoveTogetherInAnyOrder(t *testing.T) {
	t.Parallel()
	counts := map[release]string{countries: "+1 ~8 -0", regions: "+246 ~455 -158", navaids: "+4 ~201 -14", frequencies: "+1402 ~1433 -149"}
	for _, order := range [][]release{
		{countries, regions, navaids, frequencies}, {frequencies, navaids, regions, countries}, {regions, frequencies, countries, navaids},
	} {
		t.Run(order[0].table+" first", func(t *testing.T) {
			t.Parallel()
			db := databaseWith(t, countries, regions, navaids, frequencies)
			broken, last := airportsJob(t, order...), order[3]
			text := readFile(t, last.path(t, "new"))
			lastLine := text[strings.LastIndex(text[:len(text)-1], "\n")+1:]
			broken.Loads[3].From = fileWith(t, last.file, text+"x"+lastLine)
			_, err := pgdifflog.Run(t.Context(), db.Pool, broken, spec.RunOptions{})
			if bad, ok := errors.AsType[*spec.LineError](err); !ok || bad.Field != "id" || bad.Place.Line != int64(strings.Count(text, "\n")+1) {
				t.Fatalf("the error is %v, want one about the last line's id", err)
			}
			for _, r := range order {
				holds(t, db, r.table, r.path(t, "old"))
			}

			results, err := pgdifflog.Run(t.Context(), db.Pool, airportsJob(t, order...), spec.RunOptions{})
			pgtest.Must(t, err)
			for i, r := range order {
				if got := written(results[0].Tables[i]); got != counts[r] {
					t.Errorf("counts of %s are %s, want %s", r.table, got, counts[r])
				}
				holds(t, db, r.table, r.path(t, "new"))
			}
		})
	}
}
