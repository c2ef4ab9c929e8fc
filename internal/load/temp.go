package load

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/sql"
)

// tempTable has no indexes, and is gone or empty after the commit, which is safe behind a pooler.
type tempTable struct {
	Name      string
	Columns   []string
	Query     string
	Repeating bool
}

var (
	tempSQL          = sql.Named[tempTable]("load/temp")
	withUserTypesSQL = sql.Fixed("load/with_user_types")
)

// createTemp makes an empty temp table and returns its name. role tells it from the task's others.
func (t *task) createTemp(ctx context.Context, role string, columns ...string) (string, error) {
	name, _, err := t.fillTemp(ctx, role, columns, "")
	return name, err
}

// createLike makes a temp table for lines, with some columns of the task's table.
func (t *task) createLike(ctx context.Context, role string, names []string) (string, error) {
	columns := []string{"_line$ bigint"}
	for _, name := range names {
		column := t.Table.Column(name)
		columns = append(columns, define(sql.Ident(name), column.Base, column))
	}
	return t.createTemp(ctx, role, columns...)
}

// fillTemp is createTemp with the rows of a query, which has just those columns.
func (t *task) fillTemp(ctx context.Context, role string, columns []string, query string) (name string, rows int64, err error) {
	suffix := rand.Uint64() //nolint:gosec // only has to differ from the transaction's other names
	if t.Repeating {
		suffix = xxh3.HashString(strings.Join(columns, ","))
	}
	name = fmt.Sprintf("pg_temp.pgdifflog_%s_%d_%x", role, t.position, suffix)
	if t.Repeating {
		t.reused = append(t.reused, name)
	}
	rows, err = t.exec(ctx, tempSQL.Render(tempTable{Name: name, Columns: columns, Query: query, Repeating: t.Repeating}))
	if pg.Code(err) == pg.InsufficientPrivilege && query == "" {
		err = fmt.Errorf("%w; run GRANT TEMP ON DATABASE %s TO %s", err, sql.Ident(cmp.Or(t.tx.Conn().Config().Database, t.tx.Conn().Config().User)), t.role())
	}
	return name, rows, err
}

// releaseUserTypes drops the reused tables that have a type or a collation of the user's. The session can live for
// days, in a runner or a pooler, and until then nobody could drop that type or put another in its place.
func (r *run) releaseUserTypes(ctx context.Context) error {
	if len(r.reused) == 0 {
		return nil
	}
	var tables *string
	if err := r.tx.QueryRow(ctx, withUserTypesSQL.String(), r.reused).Scan(&tables); err != nil || tables == nil {
		return err
	}
	_, err := r.exec(ctx, "DROP TABLE "+*tables)
	return err
}

// define returns a temp table's column that compares as like does.
func define(name, typeName string, like *catalog.Column) string {
	if like.Collation == "" {
		return name + " " + typeName
	}
	return name + " " + typeName + " COLLATE " + like.Collation
}
