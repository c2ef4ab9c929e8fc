package pgtest

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Exec runs SQL. Without arguments it may be several statements.
func (db *DB) Exec(sql string, args ...any) {
	db.t.Helper()
	db.Rows(sql, args...)
}

// Rows returns each row as Postgres prints it, with | between values and NULL for a NULL.
func (db *DB) Rows(sql string, args ...any) []string {
	db.t.Helper()
	rows, err := db.Try(sql, args...)
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		db.t.Fatalf("%v %s %s\nin: %s", err, failure.Detail, failure.Where, sql)
	}
	db.check(err)
	return rows
}

// Value returns the one row of a query, in the form of Rows.
func (db *DB) Value(sql string, args ...any) string {
	db.t.Helper()
	rows := db.Rows(sql, args...)
	if len(rows) != 1 {
		db.t.Fatalf("got %d rows, want one, from: %s", len(rows), sql)
	}
	return rows[0]
}

// Try is Rows for SQL that may fail.
func (db *DB) Try(sql string, args ...any) ([]string, error) {
	ctx := context.Background()
	conn, err := db.Pool.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Release()
	if len(args) > 0 {
		rows, _ := conn.Query(ctx, sql, append([]any{pgx.QueryExecModeExec}, args...)...)
		return pgx.AppendRows([]string(nil), rows, func(row pgx.CollectableRow) (string, error) {
			return joined(row.RawValues()), nil
		})
	}
	results, err := conn.Conn().PgConn().Exec(ctx, sql).ReadAll()
	var rows []string
	for _, result := range results {
		for _, row := range result.Rows {
			rows = append(rows, joined(row))
		}
	}
	return rows, err
}

func joined(values [][]byte) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
		if value == nil {
			texts[i] = "NULL"
		}
	}
	return strings.Join(texts, "|")
}
