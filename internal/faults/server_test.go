//go:build linux

package faults_test

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// newServer starts a server that has the template databases. Commits reach the WAL before they are acknowledged,
// which is all that a crash of its processes can test: fsync guards against the loss of the machine.
func newServer(t *testing.T) *localpg.Server {
	ctx := context.Background()
	server, err := localpg.Start(ctx, localpg.Options{Settings: map[string]string{
		"fsync": "off", "synchronous_commit": "on", "deadlock_timeout": "50ms", "max_connections": "200", "autovacuum": "off",
		"wal_level": "minimal", "max_wal_senders": "0", "shared_buffers": "32MB",
		"wal_buffers": "16MB", "bgwriter_lru_maxpages": "0", // so that only the WAL writer writes out what has not committed
	}})
	pgtest.Must(t, err)
	pgtest.Must(t, server.Exec(ctx, "CREATE ROLE app LOGIN"))
	pgtest.Must(t, server.Exec(ctx, "CREATE DATABASE bare OWNER app"))
	schema, err := os.ReadFile("testdata/schema.sql")
	pgtest.Must(t, err)
	execIn(t, server.Database(bare), string(schema))

	pgtest.Must(t, server.Exec(ctx, "CREATE DATABASE migrated OWNER app TEMPLATE bare"))
	setUp := newClient(t, "postgres://app@/migrated?host="+socketFolder(t, server))
	setUp.succeeds("migrate")
	setUp.succeeds("sync item first.csv")
	// With no room to spare, the next write needs more of the disk.
	execIn(t, server.Database(migrated), "SELECT difflog.seal()", "VACUUM FULL item")
	return server
}

func execIn(t *testing.T, database *localpg.Database, scripts ...string) {
	conn, err := pgconn.Connect(t.Context(), database.URL)
	pgtest.Must(t, err)
	defer conn.Close(t.Context())
	for _, script := range scripts {
		pgtest.Must(t, conn.Exec(t.Context(), script).Close())
	}
}

func socketFolder(t *testing.T, server *localpg.Server) string {
	config, err := pgconn.ParseConfig(server.URL)
	pgtest.Must(t, err)
	return config.Host
}

var (
	sharedOnce   sync.Once
	sharedServer *localpg.Server
)

// shared returns the server of the tests that do not crash one.
func shared(t *testing.T) *localpg.Server {
	sharedOnce.Do(func() { sharedServer = newServer(t) })
	if sharedServer == nil {
		t.Fatal("the server could not be set up")
	}
	return sharedServer
}

func closeShared() {
	if sharedServer != nil {
		_ = sharedServer.Close() // it also ends with this process
	}
}
