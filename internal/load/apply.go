package load

import (
	"context"
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// write is one DELETE, UPDATE or INSERT on a task's table.
type write struct {
	*task
	statement sql.Template[write]
	// Gate is a condition that holds the write back until the one before it is done.
	Gate string
	// planned is how many rows it should write, and count takes how many it did.
	planned int64
	count   *int64
}

var (
	deleteSQL = sql.Named[write]("load/delete")
	markSQL   = sql.Named[write]("load/mark")
	updateSQL = sql.Named[write]("load/update")
	insertSQL = sql.Named[write]("load/insert")
	applySQL  = sql.Named[[]string]("load/apply")
)

// apply writes all pending changes in one statement. Foreign keys are checked at its end, so they hold whatever
// points where: a table to itself, or a child to a parent that is new or goes.
func (r *run) apply(ctx context.Context, isLast bool) error {
	writes := r.writes(isLast)
	var total int64
	for _, w := range writes {
		total += w.planned
	}
	r.Progress(spec.Progress{Stage: "writing " + human.Plural(total, "row")})
	err := pg.Savepoint(ctx, r.tx, func() error {
		counts, err := r.execute(ctx, writes)
		for i := 0; i < len(counts) && err == nil; i++ {
			*writes[i].count += counts[i] - writes[i].planned
			err = writes[i].checkShortfall(writes[i].planned, counts[i])
		}
		if err != nil || !isLast {
			return err
		}
		return r.checkDeferred(ctx)
	})
	if err != nil {
		return r.diagnose(ctx, err)
	}
	r.markWritten(r.pending...)
	return nil
}

// markWritten leaves the tasks pending only for the deletes that they have postponed.
func (r *run) markWritten(tasks ...*task) {
	for _, t := range tasks {
		t.written = true
	}
	r.pending = slices.DeleteFunc(r.pending, func(t *task) bool { return t.written && t.Postponed == 0 })
}

// removal deletes or marks the rows that are due.
func (t *task) removal() write {
	removal := write{task: t, statement: deleteSQL, planned: t.deletes - t.Postponed, count: &t.deletes}
	if t.Plan.Marks != nil {
		removal.statement = markSQL
	}
	if t.written {
		removal.planned = t.Postponed
	}
	return removal
}

func (w write) render() string { return w.statement.Render(w) }

// checkDeferred tests deferred constraints now. At the commit no line could be named any more.
func (r *run) checkDeferred(ctx context.Context) (err error) {
	if r.Pool != nil {
		_, err = r.exec(ctx, "SET CONSTRAINTS ALL IMMEDIATE")
	}
	return err
}

// writes has the deletes first, which free space and unique values, and children's before their parents'.
// Where each write is a statement of its own, a delete would cascade to a child that has yet to move. Then they go last.
func (r *run) writes(isLast bool) []write {
	var removals, others []write
	for _, t := range slices.Backward(r.pending) {
		if isLast || !t.written {
			removals = append(removals, t.removal())
		}
	}
	deletesLast := slices.ContainsFunc(r.pending, func(t *task) bool { return t.Table.HasRules }) && r.repointsChildren()
	for _, t := range r.pending {
		update := write{task: t, statement: updateSQL, planned: t.updates, count: &t.updates}
		insert := write{task: t, statement: insertSQL, planned: t.inserts, count: &t.inserts}
		switch {
		case t.written:
		case deletesLast: // the child may move to a new row
			others = append(others, insert, update)
		default:
			others = append(others, update, insert)
		}
	}
	writes := slices.Concat(removals, others)
	if deletesLast {
		writes = slices.Concat(others, removals)
	}
	return slices.DeleteFunc(writes, func(w write) bool { return w.planned == 0 })
}

// execute returns how many rows each write has written.
func (r *run) execute(ctx context.Context, writes []write) (counts []int64, err error) {
	if !drivesWrites(writes) {
		return r.executeTogether(ctx, writes)
	}
	if !hasRules(writes) { // with which later writes are yet to be planned
		writes[0].Gate = driveSQL.Render(false)
	}
	err = r.driven(ctx, func() error {
		counts, err = r.executeTogether(ctx, writes)
		return err
	})
	return counts, err
}

func hasRules(writes []write) bool {
	return slices.ContainsFunc(writes, func(w write) bool { return w.Table.HasRules })
}

func (r *run) executeTogether(ctx context.Context, writes []write) (counts []int64, err error) {
	// A lone write is quicker without RETURNING, and rules allow no other way.
	if len(writes) < 2 || hasRules(writes) {
		counts = make([]int64, len(writes))
		for i := 0; i < len(writes) && err == nil; i++ {
			counts[i], err = r.exec(ctx, writes[i].render())
		}
		return counts, err
	}
	statements := make([]string, len(writes))
	for i, w := range writes {
		if i > 0 {
			w.Gate = fmt.Sprintf("(SELECT count(*) FROM _write%d) >= 0", i-1)
		}
		statements[i] = w.render()
	}
	err = r.tx.QueryRow(ctx, applySQL.Render(statements)).Scan(&counts)
	return counts, err
}

// Updated lists the columns that an update sets. It sets all that the line gives, so that a row which another
// session writes meanwhile ends as one of the two wrote it, and not as a mix.
func (t *task) Updated() []*rules.Column {
	return slices.DeleteFunc(t.Plan.Written(), func(column *rules.Column) bool {
		return column.Write == spec.WriteOnInsert || (column.InKey || column.IdentityAlways) && t.changed[column.Name] == 0
	})
}

// manyRows is where sorting the rows to write repays itself: each write then finds its pages in the processor's cache.
const manyRows = 10_000

// InsertsInKeyOrder reports whether to insert in the order of the key's index. Otherwise new ids follow the source.
// A BEFORE trigger may look for the rows of earlier lines.
func (t *task) InsertsInKeyOrder() bool {
	return t.inserts > manyRows && !t.Table.HasBeforeTriggers && t.Table.IsUnique(t.Plan.KeyNames())
}

// UpdatesInPlaceOrder reports whether to update rows in the order in which they lie.
func (t *task) UpdatesInPlaceOrder() bool { return t.updates > manyRows && t.IsPlaced() }

// IsPlaced reports whether the delta notes where each row lies. The table's own rows come in that order anyway.
func (t *task) IsPlaced() bool { return t.Table.Local && t.Table.Readable && !t.Plan.OwnRows }
