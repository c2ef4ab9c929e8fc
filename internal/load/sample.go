package load

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var samplesSQL = sql.Named[*task]("load/samples")

// takeSamples picks the first few changes of each kind, for a person to look at.
func (t *task) takeSamples(ctx context.Context) (err error) {
	rows, _ := t.tx.Query(ctx, samplesSQL.Render(t))
	t.samples, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (spec.RowDiff, error) {
		var op spec.Op
		var before, after []*string
		if err := row.Scan(&op, &before, &after); err != nil {
			return spec.RowDiff{}, err
		}
		return t.sample(op, before, after), nil
	})
	return err
}

func (t *task) sample(op spec.Op, before, after []*string) spec.RowDiff {
	sample := spec.RowDiff{Op: op}
	var key []string
	for i, column := range t.Plan.Columns {
		cell := spec.CellDiff{Column: column.Name}
		if op != spec.OpInsert {
			cell.Old = before[i]
		}
		if op != spec.OpDelete {
			cell.New = after[i]
		}
		if column.InKey {
			key = append(key, column.Name+"="+orNull(cmp.Or(cell.New, cell.Old)))
		}
		isSame := (cell.Old == nil) == (cell.New == nil) && orNull(cell.Old) == orNull(cell.New)
		if op != spec.OpUpdate || !isSame && slices.Contains(t.Updated(), column) {
			sample.Cells = append(sample.Cells, cell)
		}
	}
	sample.Key = strings.Join(key, ", ")
	return sample
}

func orNull(value *string) string {
	if value == nil {
		return "NULL"
	}
	return *value
}
