package pgtest

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/sql"
)

// NewCopy is NewOn for a copy of the database named template.
func NewCopy(t TB, server *localpg.Server, template, options string) *DB {
	t.Helper()
	database := server.Database("copy_" + strings.ToLower(rand.Text()[:10]))
	if err := server.Exec(context.Background(), "CREATE DATABASE "+database.Name+" TEMPLATE "+sql.Ident(template)+" "+options); err != nil {
		t.Fatalf("copy a database: %v", err)
	}
	return adopt(t, server, database)
}
