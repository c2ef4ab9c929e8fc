package load

import (
	"context"
	"maps"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// analysis is one ANALYZE.
type analysis struct {
	Table string
	// Columns are quoted. None means all.
	Columns []string
	// Rough takes a tenth of the usual sample.
	Rough bool
}

var analyzeSQL = sql.Named[analysis]("load/analyze")

// fewRows is too few for a poor plan to matter, unless they are joined to many.
const fewRows = 1000

// analyzeTemp gathers statistics on the columns that a temp table is joined by.
func (t *task) analyzeTemp(ctx context.Context, table string, rows int64, columns []string) error {
	// Each ANALYZE leaves dead rows in pg_statistic.
	if rows < fewRows && t.Table.Rows < manyRows || t.Repeating || len(columns) == 0 {
		return nil
	}
	_, err := t.exec(ctx, analyzeSQL.Render(analysis{Table: table, Columns: columns, Rough: true}))
	return err
}

func (t *task) analyze(ctx context.Context) error {
	if !t.written {
		return nil
	}
	return t.analyzeWritten(ctx)
}

func (t *task) analyzeWritten(ctx context.Context) error {
	var columns []string
	if t.inserts+t.deletes <= t.Table.Rows/10 {
		columns = slices.Sorted(maps.Keys(t.changed))
	}
	return t.analyzeTable(ctx, t.Table, t.inserts+t.updates+t.deletes, columns)
}

// analyzeTable refreshes statistics after a large change, so that the next query does not plan on the old table.
// Autovacuum sees the change too, and will look again: until then a rough sample serves a table that was empty.
func (r *run) analyzeTable(ctx context.Context, table *catalog.Table, changed int64, columns []string) error {
	if r.DryRun || r.Repeating || !table.Owned || !table.Local || changed < fewRows+table.Rows/10 {
		return nil
	}
	r.Progress(spec.Progress{Stage: "analysing " + table.Label})
	isRough := table.Rows == 0 && table.Kind != catalog.Partitioned // autovacuum leaves those alone
	_, err := r.exec(ctx, analyzeSQL.Render(analysis{Table: table.Name.String(), Columns: quoted(columns), Rough: isRough}))
	return err
}
