package triggers

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

type liveRows struct {
	Table sql.Name
	Key   []spec.Constant
}

var (
	forgetSQL   = sql.Fixed("triggers/forget")
	liveRowsSQL = sql.Named[liveRows]("triggers/live_rows")
)

// Forget erases values from a table's sealed changes, its dead letters and the errors that quote them.
func Forget(ctx context.Context, tx pgx.Tx, what spec.Forget) (result spec.Forgotten, err error) {
	if len(what.Key) == 0 && len(what.Columns) == 0 {
		return result, spec.Usagef("say what to forget: a row with --key COLUMN=VALUE, columns with --columns, or both")
	}
	table, err := find(ctx, tx, what.Table)
	if err != nil {
		return result, err
	}
	result.Table = table.label
	names, values, err := table.split(what.Key)
	if err != nil {
		return result, err
	}
	if err := table.checkPastColumns(ctx, tx, what.Columns); err != nil {
		return result, err
	}
	err = tx.QueryRow(ctx, forgetSQL.String(), table.id, names, values, what.Columns, table.label).
		Scan(&result.Changes, &result.DeadLetters, &result.Errors)
	if pg.IsAboutData(err) {
		return result, spec.Usagef("%s", pg.Explain(err))
	}
	if err != nil || !table.exists || len(what.Key) == 0 {
		return result, asUsage(err)
	}

	live, err := catalog.Describe(ctx, tx, table.label)
	if err == nil && live.Readable {
		err = tx.QueryRow(ctx, liveRowsSQL.Render(liveRows{live.Name, what.Key}), names, values).Scan(&result.LiveRows)
	}
	return result, err
}

// checkPastColumns also accepts dropped columns, whose values old images still hold.
func (t logged) checkPastColumns(ctx context.Context, tx pgx.Tx, columns []string) error {
	const dropped = "SELECT pg_catalog.unnest((upgrade).stale) FROM difflog.shapes($1) EXCEPT SELECT pg_catalog.unnest((upgrade).old_names) FROM difflog.shapes($1)"
	rows, _ := tx.Query(ctx, dropped, t.id)
	past, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	t.columns = slices.Concat(t.columns, past)
	for _, column := range columns {
		if err := t.checkColumn(column); err != nil {
			return err
		}
	}
	return nil
}
