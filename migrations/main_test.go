package migrations_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/config"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// story is a database that has lived through testdata/story/make.sh, as its owner sees it, who is no superuser.
type story struct {
	*pgtest.DB
	t       *testing.T
	auditor *pgtest.DB
	config  *config.Config
}

// restored loads a dump into a new database, next to a copy of the story's files.
func restored(t *testing.T, dump string) story {
	t.Helper()
	admin := pgtest.New(t)
	s := story{DB: admin.Role("fixture_owner"), t: t, auditor: admin.Role("fixture_auditor")}
	admin.Exec("ALTER DATABASE " + admin.Name + " OWNER TO fixture_owner; ALTER SCHEMA public OWNER TO fixture_owner")

	script, err := os.ReadFile(dump)
	pgtest.Must(s.t, err)
	conn, err := pgconn.Connect(t.Context(), s.URL) // a dump changes its session's settings
	pgtest.Must(s.t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), string(script)).ReadAll()
	pgtest.Must(s.t, err)

	folder := t.TempDir()
	pgtest.Must(s.t, os.CopyFS(folder, os.DirFS("testdata/story")))
	s.config, err = config.Read(filepath.Join(folder, "pgdifflog.yaml"))
	pgtest.Must(s.t, err)
	return s
}

func (s story) migrate() []string {
	s.t.Helper()
	result, err := pgdifflog.Migrate(s.t.Context(), s.Pool, spec.Migration{Track: s.config.Track, Consumers: s.config.Consumers}, spec.Options{})
	pgtest.Must(s.t, err)
	return result.Steps
}

func (s story) same(what string, got []string, want ...string) {
	s.t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		s.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func (s story) want(query string, want ...string) {
	s.t.Helper()
	s.same(query, s.Rows(query), want...)
}
