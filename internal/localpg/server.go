// Package localpg provides a real Postgres to the demo, the tests and the benchmarks: the one that
// PGDIFFLOG_TEST_DB names, or else a throw-away server that listens on a private Unix socket and ends with this
// process.
package localpg

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// ServerVariable names a running server to use in place of a throw-away one. Its role must be able to create
// databases.
const ServerVariable = "PGDIFFLOG_TEST_DB"

// FolderVariable names where a throw-away server keeps its data, in place of the temporary folder. One in memory
// makes the tests faster.
const FolderVariable = "PGDIFFLOG_PG_DIR"

// Options configure a throw-away server.
type Options struct {
	// Settings are server parameters, such as shared_buffers.
	Settings map[string]string
	// Download supplies Postgres where none is installed. The default fetches a pinned release, once.
	Download embeddedpostgres.BinaryProvider
}

// Disposable returns settings that trade durability, which a throw-away server does not need, for speed.
func Disposable() map[string]string {
	return map[string]string{"fsync": "off", "full_page_writes": "off", "synchronous_commit": "off"}
}

// Server is a running Postgres.
type Server struct {
	// URL reaches it as a role that may create databases.
	URL string

	cluster *cluster // nil for a server that someone else runs
}

// Open returns the server that ServerVariable names, or else starts one.
func Open(ctx context.Context, options Options) (*Server, error) {
	address := os.Getenv(ServerVariable)
	if address == "" {
		return Start(ctx, options)
	}
	if parsed, err := url.Parse(address); err != nil || parsed.Scheme == "" {
		return nil, fmt.Errorf("%s must be a URL such as postgres://user@localhost/postgres", ServerVariable)
	}
	return &Server{URL: address}, nil
}

// Start starts a throw-away server.
func Start(ctx context.Context, options Options) (*Server, error) {
	cluster, err := newCluster(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("start a local Postgres: %w", err)
	}
	return &Server{URL: "postgres://postgres@/postgres?host=" + cluster.dir, cluster: cluster}, nil
}

// Restart shuts a throw-away server down, which cuts every connection, and starts it again on the same data.
func (s *Server) Restart(ctx context.Context) error {
	if s.cluster == nil {
		return errors.New("only a throw-away server can be restarted")
	}
	if err := s.cluster.stop(keepData); err != nil {
		return err
	}
	return s.cluster.start(ctx)
}

// Close stops a throw-away server and deletes its data. It leaves any other server running.
func (s *Server) Close() error {
	if s.cluster == nil {
		return nil
	}
	return s.cluster.stop(deleteData)
}
