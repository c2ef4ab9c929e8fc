package revert

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

const guardConflicts = "conflicts"

var (
	planSQL      = sql.Named[*table]("revert/plan")
	conflictsSQL = sql.Named[*table]("revert/conflicts")
	restoredSQL  = sql.Named[*table]("revert/restored")
	addedSQL     = sql.Named[*table]("revert/added")
)

// table is the part of a revert that concerns one table. The templates read its exported names.
type table struct {
	*revert
	ID  int32
	OID uint32
	// Log is the view of its changes.
	Log            string
	FirstChangeset int64
	Hidden         []string
	// HasTriggers says that it has triggers of the user's.
	HasTriggers bool
	Table       *catalog.Table
	// Key is nil where nothing tells the changed rows apart.
	Key []string

	// name is the one that it was tracked under, and alteredBy what has made its old images unfit since.
	name, alteredBy string
	skipped         int64
	keyless         spec.TableResult
}

// Plan is the temp table that holds the run's net changes.
func (t *table) Plan() sql.Name {
	return sql.Name{Schema: "pg_temp", Name: fmt.Sprint("pgdifflog_revert_", t.ID)}
}

// Columns are the ones that a restored row is given.
func (t *table) Columns() (names []string) {
	for _, column := range t.Table.Columns {
		if column.Generated == "" && !slices.Contains(t.Hidden, column.Name) {
			names = append(names, column.Name)
		}
	}
	return names
}

// Skips says that rows in conflict are left out.
func (t *table) Skips() bool { return t.Conflicts == spec.ConflictsSkip }

func (t *table) source() string { return fmt.Sprint("the log of run ", t.Run) }

func (t *table) plan(ctx context.Context) error {
	if _, err := t.tx.Exec(ctx, "SELECT difflog.run_pinned($1)", planSQL.Render(t)); err != nil {
		return fmt.Errorf("reading %s for %s: %w", t.source(), t.Table.Label, err)
	}
	return nil
}

// findConflicts locks the rows, so that none changes between here and the load.
func (t *table) findConflicts(ctx context.Context) error {
	var count, missing int64
	var examples []string
	var reinserts bool
	t.skipped = 0 // of an attempt that gave way
	if err := t.tx.QueryRow(ctx, conflictsSQL.Render(t)).Scan(&count, &missing, &examples, &reinserts); err != nil {
		return err
	}
	conflict := fmt.Sprintf("%s of %s changed since (%s)", human.Plural(count, "row"), t.Table.Label, strings.Join(examples, "; "))
	switch {
	case count > 0 && t.Conflicts == spec.ConflictsRefuse:
		return t.refuse(guardConflicts, "%s; revert later runs first, or pass --conflicts skip to leave those rows, "+
			"or --conflicts overwrite to lose their later changes", conflict)
	case len(t.Hidden) > 0 && (reinserts || missing > 0 && !t.Skips()):
		return t.refuseHidden()
	case count > 0 && t.Skips():
		t.skipped = count
		t.Logger.Warn("skipped: " + conflict)
	case count > 0:
		t.Logger.Warn("overwritten: " + conflict)
	}
	return nil
}

func (t *table) input() load.Input {
	return load.Input{
		Load: spec.Load{
			Table: t.Table.Name.String(), Mode: spec.Upsert, Key: t.Key, From: spec.From{Query: restoredSQL.Render(t)},
			Cascade: t.Cascade, LockTimeout: t.LockTimeout,
		},
		Absent: addedSQL.Render(t),
	}
}
