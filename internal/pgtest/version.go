package pgtest

import (
	"context"
	"os"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
)

// versionVariable names the major version that every server must have, so that a run proves what it has tested.
const versionVariable = "PGDIFFLOG_TEST_VERSION"

var rightVersion sync.Map // of *localpg.Server

func checkVersion(t TB, server *localpg.Server) {
	t.Helper()
	want := os.Getenv(versionVariable)
	if _, checked := rightVersion.Load(server); checked || want == "" {
		return
	}
	conn, err := pgconn.Connect(context.Background(), server.URL)
	if err != nil {
		t.Fatalf("%v", err)
	}
	defer conn.Close(context.Background())
	if got := conn.ParameterStatus("server_version"); !strings.HasPrefix(got, want+".") {
		t.Fatalf("the server is Postgres %s, and %s asks for %s", got, versionVariable, want)
	}
	rightVersion.Store(server, true)
}
