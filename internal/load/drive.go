package load

import (
	"context"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

var driveSQL = sql.Named[bool]("load/drive")

// driven runs statements whose joins take the lines in order, and look each row up in an index.
func (r *run) driven(ctx context.Context, statements func() error) error {
	if _, err := r.exec(ctx, driveSQL.Render(true)); err != nil {
		return err
	}
	if err := statements(); err != nil {
		return err
	}
	_, err := r.exec(ctx, driveSQL.Render(false))
	return err
}

// hasKeyIndex reports whether an index finds a line's row. None serves the comparison that lets NULL equal NULL.
func (t *task) hasKeyIndex() bool {
	return t.Table.IsUnique(t.Plan.KeyNames()) && !slices.ContainsFunc(t.Plan.Key, func(column *rules.Column) bool { return column.Nulls })
}

// paysToDrive reports whether the planner would be wrong to read the whole table for so few rows. It charges each
// look-up for every partition, though only one is searched, and it does not know that a batch's rows were just read.
func (t *task) paysToDrive(rows int64) bool {
	return (t.Table.Kind == catalog.Partitioned || t.WhereIsOnKey) && t.Table.Rows > manyRows && rows < t.Table.Rows/10 && t.hasKeyIndex()
}

// drivesDiff leaves it to the planner wherever there is more to join than lines and rows.
func (t *task) drivesDiff() bool {
	return len(t.Plan.Joins) == 1 && !t.Plan.OwnRows && t.Absent == "" && t.Load.Where == "" && t.paysToDrive(t.stagedLines)
}

func drivesWrites(writes []write) bool {
	return slices.ContainsFunc(writes, func(w write) bool { return w.Chained }) ||
		len(writes) > 0 && !slices.ContainsFunc(writes, func(w write) bool { return w.Load.Where != "" || !w.paysToDrive(w.planned) })
}
