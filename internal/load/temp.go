package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/sql"
)

// tempTable has no indexes, and is gone or empty after the commit, which is safe behind a pooler.
type tempTable struct {
	Name      string
	Columns   []string
	Repeating bool
}

var tempSQL = sql.Named[tempTable]("load/temp")

// createTemp makes an empty temp table and returns its name. role tells it from the task's others.
func (t *task) createTemp(ctx context.Context, role string, columns ...string) (string, error) {
	suffix := rand.Uint64() //nolint:gosec // only has to differ from the transaction's other names
	if t.Repeating {
		suffix = xxh3.HashString(strings.Join(columns, ","))
	}
	name := fmt.Sprintf("pg_temp.pgdifflog_%s_%d_%x", role, t.position, suffix)
	_, err := t.exec(ctx, tempSQL.Render(tempTable{Name: name, Columns: columns, Repeating: t.Repeating}))
	return name, err
}

// define returns a temp table's column that compares as like does.
func define(name, typeName string, like *catalog.Column) string {
	if like.Collation == "" {
		return name + " " + typeName
	}
	return name + " " + typeName + " COLLATE " + like.Collation
}

// fewRows is where the planner's guess from a table's size is as good as statistics.
const fewRows = 1000

// analyzeTemp gathers statistics on the columns that a temp table is joined by.
func (t *task) analyzeTemp(ctx context.Context, table string, rows int64, columns []string) error {
	// Each ANALYZE leaves dead rows in pg_statistic.
	if rows < fewRows || t.Repeating || len(columns) == 0 {
		return nil
	}
	_, err := t.exec(ctx, fmt.Sprintf("SET LOCAL default_statistics_target = 10; ANALYZE %s (%s); SET LOCAL default_statistics_target TO DEFAULT",
		table, strings.Join(columns, ", ")))
	return err
}
