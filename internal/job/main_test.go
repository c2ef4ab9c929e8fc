package job_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/job"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// site is a migrated database with the tables t and u, a folder, and a job that upserts into t.
type site struct {
	*pgtest.DB
	t      *testing.T
	folder string
	job    spec.Job
	// load is the job's first.
	load *spec.Load
}

func newSite(t *testing.T, from string, files spec.Files) *site {
	t.Helper()
	t.Parallel()
	s := &site{DB: pgtest.New(t), t: t, folder: t.TempDir()}
	s.Exec("CREATE TABLE t (id integer PRIMARY KEY, v text); CREATE TABLE u (LIKE t INCLUDING ALL)")
	_, err := pgdifflog.Migrate(t.Context(), s.Pool, spec.Migration{}, spec.Options{})
	s.must(err)
	s.job = spec.Job{Name: "j", Loads: []spec.Load{{Table: "t", Mode: spec.Upsert, From: spec.From{Path: s.path(from), Files: files}}}}
	s.load = &s.job.Loads[0]
	return s
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) path(name string) string { return filepath.Join(s.folder, name) }

// put writes an old file, whose lines follow the header id,v.
func (s *site) put(name string, lines ...string) string {
	s.t.Helper()
	s.must(os.MkdirAll(filepath.Dir(s.path(name)), 0o700))
	s.must(os.WriteFile(s.path(name), []byte("id,v\n"+strings.Join(lines, "\n")+"\n"), 0o600))
	s.age(name, time.Hour)
	return s.path(name)
}

func (s *site) age(name string, by time.Duration) {
	s.t.Helper()
	s.must(os.Chtimes(s.path(name), time.Time{}, time.Now().Add(-by)))
}

// runs runs the job. Its statuses, and then ": " and its error if it has one, must match a pattern.
func (s *site) runs(options spec.RunOptions, pattern string) (last spec.Result) {
	s.t.Helper()
	results, err := job.Run(s.t.Context(), s.Pool, s.job, options)
	var statuses []string
	for _, last = range results {
		statuses = append(statuses, string(last.Status))
	}
	got := strings.Join(statuses, " ")
	if err != nil {
		got += ": " + err.Error()
	}
	if !regexp.MustCompile("(?s)^" + pattern + "$").MatchString(got) {
		s.t.Fatalf("got %s\nwant %s", got, pattern)
	}
	return last
}

// has checks a table's rows, as in "1a 2b".
func (s *site) has(table, want string) {
	s.t.Helper()
	if got := strings.Join(s.Rows("SELECT concat(id, v) FROM "+table+" ORDER BY id"), " "); got != want {
		s.t.Fatalf("%s has %q, want %q", table, got, want)
	}
}

var byHand spec.RunOptions

func scheduled() spec.RunOptions { return spec.RunOptions{ScheduledFor: time.Now()} }
