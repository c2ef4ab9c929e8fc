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

// mayCopyDirectly reports whether every line will be a new row, so that there is nothing to compare.
func (t *task) mayCopyDirectly(ctx context.Context, earlier []*task) (bool, error) {
	table, load := t.Table, t.Load
	switch {
	case t.DryRun, load.Mode == spec.Update, load.Where != "", load.Rejects != "", load.CommitEvery > 0, load.Compare == spec.CompareServer,
		table.Kind != catalog.Plain && table.Kind != catalog.Partitioned, table.RowSecurity, table.HasRules,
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

// copyDirectly sends the lines into the table itself.
func copyDirectly(ctx context.Context, r *reading) error {
	direct := &sender{reading: r, table: r.Table.Name.String(), isDirect: true}
	if len(r.Plan.Key) > 0 && !r.Plan.KeyIsUnique() {
		if !r.Plan.KeyFollowsSlots() {
			return errNotDirect
		}
		direct.sieve = &filter.Sieve{}
	}
	err := pg.Savepoint(ctx, r.tx, func() (err error) {
		r.inserts, err = direct.send(ctx, false)
		return err
	})
	if errors.Is(err, errNotDirect) || pg.ServerError(err) != nil && ctx.Err() == nil && (pg.IsAboutData(err) || pg.IsPassing(err)) && !r.tx.Conn().IsClosed() {
		r.changes = changes{}
		return errNotDirect
	}
	if err != nil {
		return err
	}
	r.copiedDirectly, r.wrote = true, true
	return r.planSequences(ctx)
}
