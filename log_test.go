package pgdifflog_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAReplicaReadsUnsealedChangesLast(t *testing.T) {
	server, err := localpg.Start(t.Context(), localpg.Options{Settings: localpg.Disposable()})
	pgtest.Must(t, err)
	t.Cleanup(func() { _ = server.Close() })
	db := pgtest.NewOn(t, server, "")
	db.Exec(`CREATE TABLE item (id int PRIMARY KEY)`)
	_, err = pgdifflog.Migrate(t.Context(), db.Pool, spec.Migration{Track: []spec.Track{{Table: "item"}}}, spec.Options{})
	pgtest.Must(t, err)
	db.Exec(`INSERT INTO item VALUES (1)`)
	db.Exec(`SELECT difflog.seal(); INSERT INTO item VALUES (2)`)
	pgtest.Must(t, os.WriteFile(filepath.Join(db.Value("SHOW data_directory"), "standby.signal"), nil, 0o644)) //nolint:gosec // the server may run as another user
	pgtest.Must(t, server.Restart(t.Context()))
	db.Pool.Reset()

	const history = `SELECT pg_is_in_recovery(), string_agg(concat((rn).id, '@', position), ' ') FROM difflog.changes(NULL::item)`
	if got := db.Value(history); got != "t|1@1 2@" {
		t.Errorf("got %s, want the sealed change and then the other, on a replica", got)
	}
	changes, err := pgdifflog.Log(t.Context(), db.Pool, spec.LogQuery{Table: "item"})
	if pgtest.Must(t, err); len(changes) != 2 {
		t.Errorf("got %d changes, want 2", len(changes))
	}
	_, err = pgdifflog.Runs(t.Context(), db.Pool, spec.RunFilter{})
	pgtest.Must(t, err)
}

func TestAReaderOfALogIsToldWhatElseItNeeds(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	_, err := pgdifflog.Migrate(t.Context(), db.Pool, spec.Migration{}, spec.Options{})
	pgtest.Must(t, err)
	reader := db.Role("mere_reader")
	db.Exec(`CREATE TABLE item (id int PRIMARY KEY); SELECT difflog.track('item', readers => '{mere_reader}')`)

	_, err = pgdifflog.Forget(t.Context(), reader.Pool, spec.Forget{Table: "item", Columns: []string{"id"}}, spec.Options{})
	pgtest.WantError(t, err, "only the owner of the difflog schema")
	const grant = `GRANT SELECT ON difflog.run TO "mere_reader"`
	_, err = pgdifflog.InspectRun(t.Context(), reader.Pool, 1)
	pgtest.WantError(t, err, grant)
	_, err = pgdifflog.Runs(t.Context(), reader.Pool, spec.RunFilter{})
	pgtest.WantError(t, err, grant)
	db.Exec(grant)
	_, err = pgdifflog.Runs(t.Context(), reader.Pool, spec.RunFilter{})
	pgtest.Must(t, err)
}
