// Package triggers is the change log: it installs the capture functions, tracks tables, seals committed transactions,
// reads the log, and erases from it. Most of the work is done by the SQL in functions/.
package triggers

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/sql"
)

//go:embed functions/*.sql
var functions embed.FS

// The files in functions/ write these clauses as @path@ and @pinned@. Under the pinned settings a value has one
// spelling, which reads back exactly, whatever the session has set.
const (
	safePath       = "SET search_path = pg_catalog, difflog, pg_temp"
	pinnedSettings = safePath + " SET DateStyle = 'ISO, YMD' SET IntervalStyle = postgres SET TimeZone = 'UTC'" +
		" SET extra_float_digits = 1 SET bytea_output = hex SET lc_monetary = 'C' SET quote_all_identifiers = off"
)

var (
	objectsSQL     = sql.Fixed("triggers/objects")
	makePrivateSQL = sql.Fixed("triggers/make_private")
	grantsSQL      = sql.Fixed("triggers/grants")
)

// Install creates or upgrades the schemas and their functions, and describes the migrations that it applied.
func Install(ctx context.Context, tx pgx.Tx) (steps []string, err error) {
	if err := migrations.Lock(ctx, tx); err != nil {
		return nil, err
	}
	var usersPath, oldObjects string
	if err := tx.QueryRow(ctx, "SHOW search_path").Scan(&usersPath); err != nil {
		return nil, err
	}
	if err := tx.QueryRow(ctx, objectsSQL.String()).Scan(&oldObjects); err != nil {
		return nil, err
	}
	if steps, err = migrations.Up(ctx, tx); err != nil {
		return nil, err
	}
	if err := applyFunctions(ctx, tx); err != nil {
		return nil, err
	}
	if _, err := tx.Exec(ctx, makePrivateSQL.String(), oldObjects); err != nil {
		return nil, err
	}
	if err := execScript(ctx, tx, grantsSQL.String()); err != nil {
		return nil, err
	}
	_, err = tx.Exec(ctx, "SELECT pg_catalog.set_config('search_path', $1, true)", usersPath)
	return steps, err
}

func applyFunctions(ctx context.Context, tx pgx.Tx) error {
	const findHstore = `SELECT set_config('search_path', extnamespace::regnamespace || ', pg_temp', true) FROM pg_extension WHERE extname = 'hstore'`
	if _, err := tx.Exec(ctx, findHstore); err != nil {
		return err
	}
	names, err := fs.Glob(functions, "functions/*.sql")
	if err != nil {
		return err
	}
	clauses := strings.NewReplacer("@path@", safePath, "@pinned@", pinnedSettings)
	for _, name := range names {
		script, err := functions.ReadFile(name)
		if err != nil {
			return err
		}
		if err := execScript(ctx, tx, clauses.Replace(string(script))); err != nil {
			return fmt.Errorf("installing %s: %w", name, err)
		}
	}
	return nil
}

func execScript(ctx context.Context, tx pgx.Tx, statements string) error {
	_, err := tx.Conn().PgConn().Exec(ctx, statements).ReadAll()
	return err
}
