package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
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

// widenTempBuffers keeps large temp tables in memory, which is taken only as it is used.
func (r *run) widenTempBuffers(ctx context.Context) {
	const large = 8 << 20 // the default size
	if !r.Repeating && slices.ContainsFunc(r.tasks, func(t *task) bool {
		return t.Table.Bytes > large || t.Source == nil || t.Source.Size() == 0 || t.Source.Size() > large
	}) {
		// A session that has used temp tables of another size refuses, and is only a little slower.
		_ = pg.Savepoint(ctx, r.tx, func() error {
			_, err := r.exec(ctx, "SET LOCAL temp_buffers = '256MB'")
			return err
		})
	}
}

// define returns a temp table's column that compares as like does.
func define(name, typeName string, like *catalog.Column) string {
	if like.Collation == "" {
		return name + " " + typeName
	}
	return name + " " + typeName + " COLLATE " + like.Collation
}
