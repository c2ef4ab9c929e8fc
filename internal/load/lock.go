package load

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	turnSQL     = sql.Named[[]uint32]("load/turn")
	settingsSQL = sql.Fixed("load/settings")
)

// lock waits for the run's turn on the tables that it writes, describes all that it uses, and orders the loads.
func (r *run) lock(ctx context.Context) error {
	oids, written, err := r.findTables(ctx)
	if err != nil {
		return err
	}
	first := settingsSQL.String()
	if !r.DryRun && !r.hasTurn {
		r.Progress(spec.Progress{Stage: "waiting for other loads of " + r.tasks[0].Load.Table})
		first += ";\n" + turnSQL.Render(written)
	}
	if _, err := r.exec(ctx, first); err != nil {
		return err
	}
	if err := pg.Retry(ctx, r.tx, r.lockTimeout(), func() error { return r.describe(ctx, oids) }); err != nil {
		return err
	}
	r.tasks = parentsFirst(r.tasks)
	return r.shadowTables(ctx)
}

// findTables resolves the names of the run's tables, and lists those that it may write.
func (r *run) findTables(ctx context.Context) (oids map[string]uint32, written []uint32, err error) {
	oids = map[string]uint32{}
	find := func(name string, writes bool, place spec.Place) {
		if _, known := oids[name]; !known && err == nil {
			oids[name], _, _, err = catalog.Find(ctx, r.tx, name)
			err = place.Locate(err)
		}
		if writes {
			written = append(written, oids[name])
		}
	}
	for _, t := range r.tasks {
		find(t.Load.Table, true, t.Load.Place)
		t.eachLookup(func(rule spec.Rule) { find(rule.Lookup.Table, rule.Lookup.Missing == spec.MissingCreate, rule.Place) })
	}
	return oids, written, err
}

func (t *task) eachLookup(visit func(spec.Rule)) {
	rules.Walk(t.Load.Columns, func(rule spec.Rule) {
		if rule.Lookup != nil {
			visit(rule)
		}
	})
}

func (r *run) describe(ctx context.Context, oids map[string]uint32) error {
	tables := map[uint32]*catalog.Table{}
	for _, oid := range oids {
		if tables[oid] != nil {
			continue
		}
		table, err := catalog.DescribeOID(ctx, r.tx, oid)
		if err != nil {
			return err
		}
		// The weakest lock there is, which keeps the table's shape as described.
		if table.Readable {
			if _, err := r.exec(ctx, "SELECT FROM "+table.Name.String()+" WHERE false"); err != nil {
				return err
			}
		}
		tables[oid] = table
	}
	for _, t := range r.tasks {
		t.Table, t.lookedUp = tables[oids[t.Load.Table]], map[string]*catalog.Table{}
		if t.Table.Kind == catalog.MaterializedView {
			return t.Load.Place.Usagef("%s is a materialized view, which cannot be written", t.Table.Label)
		}
		t.eachLookup(func(rule spec.Rule) { t.lookedUp[rule.Lookup.Table] = tables[oids[rule.Lookup.Table]] })
	}
	return nil
}

// lockTimeout is the shortest of the loads', as they share their statements.
func (r *run) lockTimeout() time.Duration {
	timeouts := make([]time.Duration, len(r.tasks))
	for i, t := range r.tasks {
		timeouts[i] = cmp.Or(t.Load.LockTimeout, spec.DefaultLockTimeout)
	}
	return slices.Min(timeouts)
}

// TakeTurn waits for other loads of the tables, for a caller that locks their rows before it calls Run.
func TakeTurn(ctx context.Context, tx pgx.Tx, tables []uint32) error {
	_, err := tx.Exec(ctx, turnSQL.Render(tables))
	return err
}
