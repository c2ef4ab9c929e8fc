// Package pgtest gives each test a database of its own on a real Postgres.
package pgtest

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"net/url"
	"os"
	"strconv"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/sql"
)

// testsAtOnce replaces the default of -parallel, which is the number of processors. These tests mostly wait, and a
// server has only so many connections.
const testsAtOnce = 6

var (
	serverOnce  sync.Once
	server      *localpg.Server
	errNoServer error
)

// Main is a package's whole TestMain.
func Main(m *testing.M) { os.Exit(Run(m)) }

// Run runs a package's tests, stops the server if any of them needed one, and returns the exit code.
func Run(m *testing.M) int {
	if !flag.Parsed() { // so the command line still has the last word
		_ = flag.Set("test.parallel", strconv.Itoa(testsAtOnce))
	}
	code := m.Run()
	if server != nil {
		if err := server.Close(); err != nil {
			fmt.Fprintln(os.Stderr, "stop the test server:", err)
		}
	}
	return code
}

// WithServer is Run for testscript.Main.
type WithServer struct{ M *testing.M }

// Run runs the tests, then stops their server.
func (w WithServer) Run() int { return Run(w.M) }

// TB is the part of testing.TB that a DB uses.
type TB interface {
	Helper()
	Cleanup(func())
	Logf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Server returns the server that this package's tests share.
func Server(t TB) *localpg.Server {
	t.Helper()
	serverOnce.Do(func() {
		settings := localpg.Disposable()
		settings["wal_level"] = "logical"
		settings["max_connections"] = "200"
		settings["max_prepared_transactions"] = "10"
		server, errNoServer = localpg.Open(context.Background(), localpg.Options{Settings: settings})
	})
	if errNoServer != nil {
		t.Fatalf("%v", errNoServer)
	}
	return server
}

// DB is one test's database. Its methods fail the test on any error.
type DB struct {
	Pool *pgxpool.Pool
	URL  string
	Name string

	t      TB
	server *localpg.Server
}

// New creates an empty database, which is dropped when the test ends.
func New(t TB) *DB {
	t.Helper()
	return NewOn(t, Server(t), "")
}

// NewEncoded is New for a database in another encoding, such as LATIN1.
func NewEncoded(t TB, encoding string) *DB {
	t.Helper()
	return NewOn(t, Server(t), "LOCALE 'C' ENCODING "+sql.Literal(encoding))
}

// NewOn is New on a given server, with options of CREATE DATABASE.
func NewOn(t TB, server *localpg.Server, options string) *DB {
	t.Helper()
	database, err := server.NewDatabase(context.Background(), options)
	if err != nil {
		t.Fatalf("create a database: %v", err)
	}
	return adopt(t, server, database)
}

func adopt(t TB, server *localpg.Server, database *localpg.Database) *DB {
	t.Helper()
	checkVersion(t, server)
	t.Cleanup(func() {
		if err := database.Drop(context.Background()); err != nil {
			t.Logf("drop the database: %v", err)
		}
	})
	return DB{URL: database.URL, Name: database.Name, t: t, server: server}.connected()
}

// Role returns the same database as seen by a login that is no superuser and has been granted nothing in it.
// Roles belong to the server, so tests that use one name share the role.
func (db *DB) Role(name string) *DB {
	db.t.Helper()
	password := fmt.Sprintf("%x", sha256.Sum256([]byte(db.server.URL)))
	db.Exec("DO $$ BEGIN CREATE ROLE " + sql.Ident(name) + " LOGIN PASSWORD " + sql.Literal(password) +
		"; EXCEPTION WHEN duplicate_object OR unique_violation THEN END $$")
	address, err := url.Parse(db.URL)
	db.check(err)
	address.User = url.UserPassword(name, password)
	other := *db
	other.URL = address.String()
	return other.connected()
}

func (db DB) connected() *DB {
	db.t.Helper()
	config, err := pgxpool.ParseConfig(db.URL)
	db.check(err)
	config.MaxConns = 12
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	db.Pool, err = pgxpool.NewWithConfig(context.Background(), config)
	db.check(err)
	// Close waits for open transactions, and a test that fails inside one never ends it.
	db.t.Cleanup(func() { go db.Pool.Close() })
	return &db
}

func (db *DB) check(err error) {
	db.t.Helper()
	if err != nil {
		db.t.Fatalf("%v", err)
	}
}
