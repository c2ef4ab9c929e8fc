package load

import (
	"context"
	"errors"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
)

// errNotDirect sends a load that cannot be copied straight in through the stage, which can say what is wrong.
var errNotDirect = errors.New("the lines must be staged")

func (t *task) willOnlyInsert(ctx context.Context, earlier []*task) (bool, error) {
	table, load := t.Table, t.Load
	switch {
	case t.DryRun, load.Mode == spec.Update, load.Where != "", load.Rejects != "", load.CommitEvery > 0, load.Compare == spec.CompareServer,
		table.Kind != catalog.Plain && table.Kind != catalog.Partitioned, table.RowSecurity, table.HasRules, !table.MayInsert,
		slices.ContainsFunc(earlier, func(other *task) bool { return !other.copiedDirectly }):
		return false, nil
	case table.Local && table.Bytes == 0 && len(earlier) == 0, load.Mode == spec.Insert && len(load.Key)+len(table.Uniques) == 0:
		return true, nil
	case !table.Readable:
		return false, nil
	}
	var isEmpty bool
	err := t.tx.QueryRow(ctx, "SELECT NOT EXISTS (SELECT FROM "+table.Name.String()+")").Scan(&isEmpty)
	return isEmpty, err
}

// linesAreRows reports whether COPY can take the lines as they stand. In the source's time zone it would also
// compute the table's defaults and run its triggers.
func (t *task) linesAreRows() bool { return t.Plan.IsCopy() && t.Load.Timezone == "" }

// copyDirectly sends the lines into the table itself.
func copyDirectly(ctx context.Context, r *reading) error {
	direct := &sender{reading: r, table: r.Table.Name.String(), isDirect: true}
	// A deferred index would tell of a repeated line only when it is too late to count it once.
	mayDefer := slices.ContainsFunc(r.Table.Uniques, func(unique catalog.Unique) bool { return unique.Deferrable })
	if len(r.Plan.Key) > 0 && (mayDefer || !r.Plan.KeyIsUnique()) {
		if !r.Plan.KeyFollowsSlots() {
			return errNotDirect
		}
		direct.sieve = &filter.Sieve{}
	}
	err := r.tryDirectly(ctx, func() (int64, error) { return direct.send(ctx, false) })
	r.copiedDirectly = err == nil
	return err
}

// insertDirectly inserts the staged lines as their rules resolve them, with no delta between.
func (t *task) insertDirectly(ctx context.Context) error {
	if !t.onlyInserts || t.linesAreRows() {
		return errNotDirect
	}
	t.Progress(spec.Progress{Stage: "writing " + t.Table.Label})
	return t.tryDirectly(ctx, func() (int64, error) {
		t.Delta, t.inserts = "("+diffSQL.Render(t)+")", t.stagedLines-t.duplicates
		inserted, err := t.exec(ctx, insertSQL.Render(write{task: t}))
		if err == nil && inserted != t.inserts { // a lookup has failed, or another session has added a row
			err = errNotDirect
		}
		return inserted, err
	})
}

// tryDirectly returns errNotDirect, with nothing written, after a failure that the long way round can name or mend.
func (t *task) tryDirectly(ctx context.Context, insert func() (int64, error)) error {
	err := pg.Savepoint(ctx, t.tx, func() (err error) {
		if t.inserts, err = insert(); err != nil || t != t.tasks[len(t.tasks)-1] {
			return err
		}
		return t.checkDeferred(ctx)
	})
	if err == nil {
		t.written, t.wrote = true, true
		return t.planSequences(ctx)
	}
	t.Delta, t.inserts = "", 0
	if mayBeBadValue(err) || mayBeAboutOneLine(err) || pg.IsLockTrouble(err) {
		return errNotDirect
	}
	return err
}
