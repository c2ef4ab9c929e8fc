package load

import (
	"context"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

// nullProbe asks which of some values are ever NULL.
type nullProbe struct {
	Values []string
	From   string
}

var probeNullsSQL = sql.Named[nullProbe]("load/probe_nulls")

// probeNulls lets the key's joins use plain equality, and so an index, on each column in which no line has NULL.
func (t *task) probeNulls(ctx context.Context) error {
	for _, column := range t.Plan.Key {
		column.Nulls = false
	}
	newValue := func(column *rules.Column) string { return column.New }
	if !t.keysAreWhole {
		if err := t.noteNulls(ctx, t.FromKey(t.Stage), newValue); err != nil {
			return err
		}
	}
	if t.rejectedLines() == 0 {
		return nil
	}
	return t.noteNulls(ctx, t.FromKey(t.Kept), newValue)
}

func (t *task) noteNulls(ctx context.Context, from string, value func(*rules.Column) string) error {
	unknown := slices.DeleteFunc(slices.Clone(t.Plan.Key), func(column *rules.Column) bool { return column.NotNull || column.Nulls })
	if len(unknown) == 0 {
		return nil
	}
	probe := nullProbe{From: from}
	for _, column := range unknown {
		probe.Values = append(probe.Values, value(column))
	}
	var nulls []bool
	if err := t.tx.QueryRow(ctx, probeNullsSQL.Render(probe)).Scan(&nulls); err != nil {
		return err
	}
	for i, column := range unknown {
		column.Nulls = nulls[i]
	}
	return nil
}
