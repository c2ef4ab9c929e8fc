package triggers

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var pageSQL = sql.Fixed("triggers/page")

// Read returns a page of a table's changes, newest statement first. It needs only the right to read the table's log,
// and works on a replica.
func Read(ctx context.Context, tx pgx.Tx, query spec.LogQuery) ([]spec.Change, error) {
	table, err := find(ctx, tx, query.Table)
	if err != nil {
		return nil, err
	}
	columns, values, err := table.split(query.Key)
	if err != nil {
		return nil, err
	}
	if query.Column != "" {
		if err := table.checkColumn(query.Column); err != nil {
			return nil, err
		}
	}
	before, err := parseCursor(query.Before)
	if err != nil {
		return nil, err
	}
	rows, _ := tx.Query(ctx, pageSQL.String(), table.id, cmp.Or(query.Limit, spec.DefaultLogLimit), columns, values,
		query.Run, orNull(query.Since), orNull(query.Until), query.Column, query.Actor, before, string(query.Op))
	changes, err := pgx.CollectRows(rows, table.scanChange)
	if pg.IsAboutData(err) {
		return nil, spec.Usagef("%s", pg.Explain(err))
	}
	return changes, err
}

func orNull(at time.Time) *time.Time {
	if at.IsZero() {
		return nil
	}
	return &at
}

func parseCursor(cursor string) ([]int64, error) {
	if cursor == "" {
		return nil, nil
	}
	var changeset, n int64
	if _, err := fmt.Sscanf(strings.ReplaceAll(cursor, "_", " "), "%d %d", &changeset, &n); err != nil {
		return nil, spec.Usagef("%q is not a cursor of the log", cursor)
	}
	return []int64{changeset, n}, nil
}

func (t logged) scanChange(row pgx.CollectableRow) (spec.Change, error) {
	change := spec.Change{Table: t.label}
	err := row.Scan(&change.Changeset, &change.Cursor, &change.Position, &change.At, &change.Role, &change.Login, &change.Actor,
		&change.Run, &change.Op, &change.Old, &change.New, &change.Hidden, &change.Erased)
	change.Cells = t.cells(change.Old, change.New)
	change.Key, change.KeyValues = t.keyOf(change)
	return change, err
}

// cells lists the columns that differ between two images, in the table's order.
func (t logged) cells(before, after map[string]*string) []spec.CellDiff {
	cells := []spec.CellDiff{}
	for _, column := range t.columns {
		was, hadIt := before[column]
		is, hasIt := after[column]
		if hadIt != hasIt || (was == nil) != (is == nil) || was != nil && *was != *is {
			cells = append(cells, spec.CellDiff{Column: column, Old: was, New: is})
		}
	}
	return cells
}

// keyOf names a change's row by its key, or by its first column where the table has no key.
func (t logged) keyOf(change spec.Change) (label string, key []spec.Constant) {
	image := change.New
	if image == nil {
		image = change.Old
	}
	columns := t.key
	if len(columns) == 0 {
		columns = t.columns[:min(1, len(t.columns))]
	}
	var parts []string
	for _, column := range columns {
		value, isLogged := image[column]
		if !isLogged {
			return "", nil
		}
		parts = append(parts, column+"="+*cmp.Or(value, new("NULL")))
		key = append(key, spec.Constant{Column: column, Value: value})
	}
	return strings.Join(parts, ", "), key[:len(t.key)]
}
