package export_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAReplicaExportsInParallel(t *testing.T) {
	server, err := localpg.Start(t.Context(), localpg.Options{Settings: localpg.Disposable()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	db := pgtest.NewOn(t, server, "")
	db.Exec(accounts)
	if err := os.WriteFile(filepath.Join(db.Value("SHOW data_directory"), "standby.signal"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	reader := db.Role("export_reader")
	db.Exec("GRANT SELECT ON account TO export_reader")
	if err := server.Restart(t.Context()); err != nil {
		t.Fatal(err)
	}
	wantLines(t, reader.Rows("SELECT pg_is_in_recovery()"), []string{"t"})
	for _, splitBy := range []string{"", "id"} {
		out := run(t, reader, spec.Export{Table: "account", SplitBy: splitBy, Path: "a.csv"})
		if wantSameRows(t, reader, out, "TABLE account"); out.Workers != 4 {
			t.Errorf("ran on %d workers", out.Workers)
		}
	}
}
