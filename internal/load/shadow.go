package load

import (
	"context"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/sql"
)

const tempSchema = "pg_temp"

// shadowWrite is a task's inserts and updates, as whole rows.
type shadowWrite struct {
	*task
	NewRows string
}

var (
	shadowSQL      = sql.Named[sql.Name]("load/shadow")
	writeShadowSQL = sql.Named[shadowWrite]("load/write_shadow")
)

// shadowTables gives a dry run a temp copy of each table that several of its loads write. Each load but the last
// is written to the copy, so that the next starts from what a real run would find.
func (r *run) shadowTables(ctx context.Context) error {
	for _, t := range r.tasks {
		if !r.DryRun || t.loadsBefore() != 1 {
			continue
		}
		copied := sql.Name{Schema: tempSchema, Name: t.Table.Name.Name}
		if !t.Table.Readable || slices.ContainsFunc(r.tasks, func(other *task) bool { return other.Table.Name == copied }) {
			r.Logger.Warn("the dry run cannot copy " + t.Table.Label + ", so each of its loads is compared with the table as it is now")
			continue
		}
		if _, err := r.exec(ctx, shadowSQL.Render(t.Table.Name)+";\n"+analyzeSQL.Render(analysis{Table: copied.String(), Rough: true})); err != nil {
			return err
		}
		t.Table.Name = copied // for every load and lookup, which share the description
	}
	return nil
}

func isShadow(table *catalog.Table) bool { return table.Name.Schema == tempSchema }

// loadsBefore counts the run's earlier loads of the task's table.
func (t *task) loadsBefore() (count int) {
	for _, other := range t.tasks[:max(0, slices.Index(t.tasks, t))] {
		if other.Table == t.Table {
			count++
		}
	}
	return count
}

// rehearseEarlier checks the pending load of a shadowed table, and writes it to the copy.
func (r *run) rehearseEarlier(ctx context.Context, table *catalog.Table) error {
	t := r.pendingOn(table.OID)
	if t == nil || t.written || !isShadow(table) {
		return nil
	}
	if err := t.checkWrites(ctx, false); err != nil {
		return err
	}
	if err := t.rehearse(ctx); err != nil {
		return err
	}
	statement := writeShadowSQL.Render(shadowWrite{task: t, NewRows: t.newRows(table.ColumnNames())})
	if t.deletes > 0 {
		statement = t.removal().render() + ";\n" + statement
	}
	_, err := r.exec(ctx, statement)
	r.markWritten(t)
	return err
}
