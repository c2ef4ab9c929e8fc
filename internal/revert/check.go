package revert

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	writtenSQL = sql.Fixed("revert/written")
	changesSQL = sql.Named[*table]("revert/changes")
)

// Obstacle says why the log cannot undo a run, or "" where it can. It only reads, and leaves rows that have changed
// since for a dry run to find.
func Obstacle(ctx context.Context, tx pgx.Tx, run int64) (string, error) {
	r := &revert{Revert: spec.Revert{Run: run}, tx: tx}
	err := r.check(ctx)
	if refusal, ok := errors.AsType[*spec.RefusedError](err); ok {
		return strings.TrimPrefix(refusal.Message, r.refusalPrefix()), nil
	}
	return "", err
}

func (r *revert) refusalPrefix() string { return fmt.Sprintf("cannot revert run %d: ", r.Run) }

func (r *revert) refuse(guard, format string, args ...any) error {
	return spec.Refusef(guard, "%s%s", r.refusalPrefix(), fmt.Sprintf(format, args...))
}

// check finds the run's tables, and refuses what the log cannot restore whole.
func (r *revert) check(ctx context.Context) error {
	run, err := ledger.Get(ctx, r.tx, r.Run)
	switch {
	case err != nil:
		return err
	case run.Status == spec.Running:
		return r.refuse("", "it is still running")
	case run.RevertedBy != nil:
		return r.refuse("", "run %d has already reverted it", *run.RevertedBy)
	case run.Expired:
		return r.refuse("", "retention has removed its changes from the log")
	case len(run.Unlogged) > 0:
		return r.refuse("", "it changed rows of %s, itself or through a foreign key, and they were not tracked", strings.Join(run.Unlogged, ", "))
	}

	rows, _ := r.tx.Query(ctx, writtenSQL.String(), r.Run)
	r.tables, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (*table, error) {
		t := &table{revert: r}
		return t, row.Scan(&t.ID, &t.name, &t.OID, &t.Log, &t.FirstChangeset, &t.Hidden, &t.alteredBy, &t.HasTriggers)
	})
	if err != nil {
		return err
	}
	if len(r.tables) == 0 {
		return r.refuse("", "it changed nothing")
	}
	for _, t := range r.tables {
		if err := t.check(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) check(ctx context.Context) (err error) {
	if t.OID == 0 {
		return t.refuse("", "%s has been dropped", t.name)
	}
	if t.Table, err = catalog.DescribeOID(ctx, t.tx, t.OID); err != nil {
		return err
	}
	if t.alteredBy != "" {
		return t.refuse("", "%s is not as the run knew it: %s", t.Table.Label, t.alteredBy)
	}

	var keyColumns, changed, withNulls []string
	for _, unique := range t.Table.Uniques {
		keyColumns = append(keyColumns, unique.Columns...)
	}
	var isErased, lacksValues, restoresRows bool
	if err := t.tx.QueryRow(ctx, changesSQL.Render(t), keyColumns).Scan(&isErased, &lacksValues, &restoresRows, &changed, &withNulls); err != nil {
		return err
	}
	t.Key = chooseKey(t.Table, changed, slices.Concat(withNulls, t.Hidden))
	switch {
	case isErased:
		return t.refuse("", "forget has erased some of its changes to %s", t.Table.Label)
	case lacksValues || restoresRows && len(t.Hidden) > 0 && (t.Key == nil || overlaps(t.Key, changed)):
		return t.refuseHidden()
	case restoresRows && t.Table.IsInherited():
		return t.refuse("", "the log of %s does not say which of its inheritance children a row was in", t.Table.Label)
	case t.Key == nil && len(t.Table.ReferencedBy) > 0:
		return t.refuse("", "other rows point to %s, and it has no unique key without NULLs to tell its rows apart", t.Table.Label)
	}
	return nil
}

func (t *table) refuseHidden() error {
	return t.refuse("", "it would have to restore excluded columns of %s (%s), whose values are not in the log",
		t.Table.Label, strings.Join(t.Hidden, ", "))
}

// chooseKey returns a unique key that tells the changed rows apart, or nil. It prefers one that the run left alone, so
// that an update is undone by an update, which foreign keys take more kindly than a delete and an insert.
func chooseKey(table *catalog.Table, changed, unusable []string) (key []string) {
	for _, unique := range table.Uniques {
		isGenerated := slices.ContainsFunc(unique.Columns, func(name string) bool { return table.Column(name).Generated != "" })
		if !table.IsUnique(unique.Columns) || isGenerated || overlaps(unique.Columns, unusable) {
			continue
		}
		if !overlaps(unique.Columns, changed) {
			return unique.Columns
		}
		if key == nil {
			key = unique.Columns
		}
	}
	return key
}

func overlaps(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}
