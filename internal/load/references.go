package load

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// reference is a statement about the rows that point to rows in Gone.
type reference struct {
	*task
	Key catalog.ForeignKey
	// Children are the pointing rows, and Remaining the parents that stay, as the run would leave them.
	Children, Remaining string
}

var (
	postponeSQL   = sql.Named[reference]("load/postpone")
	referencesSQL = sql.Named[reference]("load/references")
	lockGoneSQL   = sql.Named[*task]("load/lock_gone")
	cascadesSQL   = sql.Fixed("load/view_cascades")
)

// postponeDeletes holds back the deletion of rows that a later load of the run may yet stop pointing to. The
// others go first, as they may free unique values.
func (t *task) postponeDeletes(ctx context.Context, isLast bool) error {
	if isLast || t.written || !t.RemovesRows() {
		return nil
	}
	later := t.tasks[slices.Index(t.tasks, t.pending[len(t.pending)-1])+1:]
	for _, key := range t.Table.ReferencedBy {
		if key.ChildVisible && slices.ContainsFunc(later, func(other *task) bool { return other.Table.OID == key.ChildOID }) {
			postponed, err := t.exec(ctx, postponeSQL.Render(reference{task: t, Key: key}))
			if err != nil {
				return err
			}
			t.Postponed += postponed
		}
	}
	return nil
}

// RemovesRows reports whether Gone has rows that are deleted rather than marked.
func (t *task) RemovesRows() bool { return t.deletes > 0 && t.Plan.Marks == nil }

// Due is the condition that a row of Gone is deleted in the coming statement.
func (t *task) Due() string {
	switch {
	case t.Postponed == 0:
		return "true"
	case t.written:
		return "_d._later$"
	default:
		return "NOT _d._later$"
	}
}

// guardReferences refuses deletes that a foreign key would carry into rows that the run means to keep. A dry run
// also finds those that a foreign key would refuse.
func (t *task) guardReferences(ctx context.Context, isLast bool) error {
	if !t.RemovesRows() || t.written && !isLast {
		return nil
	}
	if t.Table.Kind == catalog.View && !t.Load.Cascade {
		return t.guardView(ctx)
	}
	var carried []string
	for _, key := range t.Table.ReferencedBy {
		isGuarded := key.CarriesDelete && !t.Load.Cascade
		if isGuarded && !key.ChildVisible {
			return spec.Refusef(guardCascade, "deleting from %s may change %s, which this role cannot read in full; run GRANT SELECT ON %[2]s TO %s, or pass --cascade",
				t.Table.Label, key.ChildLabel, t.role())
		}
		if !isGuarded && (key.CarriesDelete || !t.DryRun || !key.ChildVisible) {
			continue
		}
		count, err := t.countReferences(ctx, key)
		switch {
		case err != nil:
			return err
		case count > 0 && !key.CarriesDelete:
			return fmt.Errorf("%s of %s would still point to rows deleted from %s (%s)", human.Plural(count, "row"), key.ChildLabel, t.Table.Label, key.Name)
		case count > 0:
			carried = append(carried, fmt.Sprintf("%s of %s (%s)", human.Plural(count, "row"), key.ChildLabel, key.Name))
		}
	}
	if carried == nil {
		return nil
	}
	return spec.Refusef(guardCascade, "deleting %s from %s would also delete or change %s; if that is meant, pass --cascade",
		human.Plural(t.deletes, "row"), t.Table.Label, strings.Join(carried, " and "))
}

// guardView cannot count: nothing says which rows of its tables a view's rows stand for.
func (t *task) guardView(ctx context.Context) error {
	rows, _ := t.tx.Query(ctx, cascadesSQL.String(), t.Table.OID)
	children, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil || len(children) == 0 {
		return err
	}
	return spec.Refusef(guardCascade, "deleting %s through the view %s may also delete or change rows of %s; load its table instead, or pass --cascade",
		human.Plural(t.deletes, "row"), t.Table.Label, children[0])
}

// repointsChildren reports whether a pending update may move a child off a parent that a pending delete removes.
func (r *run) repointsChildren() bool {
	return slices.ContainsFunc(r.pending, func(parent *task) bool {
		return parent.RemovesRows() && slices.ContainsFunc(parent.Table.ReferencedBy, func(key catalog.ForeignKey) bool {
			child := r.pendingOn(key.ChildOID)
			return child != nil && child.UpdatesRows() && child.changesAny(key.Columns)
		})
	})
}

func (t *task) countReferences(ctx context.Context, key catalog.ForeignKey) (count int64, err error) {
	step := reference{task: t, Key: key, Children: t.rowsAfter(key.ChildOID, key.Child, key.Columns)}
	if !key.CarriesDelete {
		step.Remaining = t.rowsAfter(t.Table.OID, t.Table.Name, key.ParentColumns)
	}
	// Locked, the parents can gain no child between the count and the delete.
	if !t.DryRun {
		if _, err := t.exec(ctx, lockGoneSQL.Render(t)); err != nil {
			return 0, err
		}
	}
	err = t.tx.QueryRow(ctx, referencesSQL.Render(step)).Scan(&count)
	return count, err
}
