package localpg

import (
	"context"
	"crypto/rand"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pgdifflog/pgdifflog/sql"
)

// Database is a database that was made for one test, demo or benchmark.
type Database struct {
	Name string
	URL  string

	server *Server
}

// NewDatabase creates an empty database under a name that nobody else has. Options are those of CREATE DATABASE,
// such as ENCODING 'LATIN1'.
func (s *Server) NewDatabase(ctx context.Context, options string) (*Database, error) {
	database := s.Database("pgdifflog_" + strings.ToLower(rand.Text()[:10]))
	return database, s.Exec(ctx, "CREATE DATABASE "+sql.Ident(database.Name)+" TEMPLATE template0 "+options)
}

// Database returns the database of that name, whether it exists or not.
func (s *Server) Database(name string) *Database {
	address, _ := url.Parse(s.URL) // Open has checked it
	address.Path = "/" + name
	return &Database{Name: name, URL: address.String(), server: s}
}

// Drop ends the database's sessions and drops it.
func (d *Database) Drop(ctx context.Context) error {
	return d.server.Exec(ctx, "DROP DATABASE IF EXISTS "+sql.Ident(d.Name)+" WITH (FORCE)")
}

// Exec runs a statement about the server as a whole, such as CREATE ROLE.
func (s *Server) Exec(ctx context.Context, statement string) error {
	conn, err := pgconn.Connect(ctx, s.URL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return conn.Exec(ctx, statement).Close()
}
