package triggers

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	logsSQL = sql.Fixed("triggers/logs")
	findSQL = sql.Fixed("triggers/find")
)

// Logs describes every log, by its table's name.
func Logs(ctx context.Context, tx pgx.Tx) ([]spec.LogStatus, error) {
	rows, _ := tx.Query(ctx, logsSQL.String())
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (log spec.LogStatus, err error) {
		var keepSeconds float64
		err = row.Scan(&log.ID, &log.Table, &log.Log, &log.Bytes, &log.Active, &log.Readable, &keepSeconds,
			&log.Exclude, &log.Readers, &log.Key, &log.Problem)
		log.Keep = time.Duration(keepSeconds * float64(time.Second))
		return log, err
	})
}

// logged is a table that has a log.
type logged struct {
	id                   int32
	label                string
	exists               bool
	columns, key, hidden []string
}

// find returns the log of a table, which may have been dropped since.
func find(ctx context.Context, tx pgx.Tx, name string) (table logged, err error) {
	oid, _, _, findErr := catalog.Find(ctx, tx, name)
	if _, isUsage := errors.AsType[*spec.UsageError](findErr); findErr != nil && !isUsage {
		return table, findErr
	}
	err = tx.QueryRow(ctx, findSQL.String(), oid, name).
		Scan(&table.id, &table.label, &table.exists, &table.columns, &table.key, &table.hidden)
	switch {
	case err != nil && findErr != nil:
		return table, findErr
	case errors.Is(err, pgx.ErrNoRows):
		return table, spec.Usagef("%s has no log; start one with: pgdifflog track %[1]s", name)
	}
	return table, err
}

func (t logged) checkColumn(name string) error {
	if !slices.Contains(t.columns, name) {
		return spec.Usagef("%s has no column %q%s", t.label, name, names.Suggest(name, t.columns))
	}
	return nil
}

// split returns a key's columns and values as two arrays for the server.
func (t logged) split(key []spec.Constant) (columns []string, values []*string, err error) {
	for _, part := range key {
		if err := t.checkColumn(part.Column); err != nil {
			return nil, nil, err
		}
		if slices.Contains(t.hidden, part.Column) {
			return nil, nil, spec.Usagef("column %q is excluded from the log of %s, so it cannot find a row there", part.Column, t.label)
		}
		if slices.Contains(columns, part.Column) {
			return nil, nil, spec.Usagef("the key names column %q twice; it picks rows that have all its values, so give one row at a time", part.Column)
		}
		columns, values = append(columns, part.Column), append(values, part.Value)
	}
	return columns, values, nil
}
