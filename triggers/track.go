package triggers

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Track starts logging a table, or mends its triggers and changes its options. It returns the id of its log.
func Track(ctx context.Context, tx pgx.Tx, track spec.Track) (id int32, err error) {
	oid, _, _, err := catalog.Find(ctx, tx, track.Table)
	if err != nil {
		return 0, err
	}
	var keepSeconds *float64
	if track.Keep != 0 {
		keepSeconds = new(max(track.Keep, 0).Seconds())
	}
	err = tx.QueryRow(ctx, "SELECT difflog.track($1::oid, $2, pg_catalog.justify_hours(pg_catalog.make_interval(secs => $3)), $4)",
		oid, track.Exclude, keepSeconds, track.Readers).Scan(&id)
	return id, asUsage(err)
}

// Untrack stops logging a table, and keeps its log. It returns the id of that.
func Untrack(ctx context.Context, tx pgx.Tx, table string) (id int32, err error) {
	oid, _, _, err := catalog.Find(ctx, tx, table)
	if err != nil {
		return 0, err
	}
	err = tx.QueryRow(ctx, "SELECT difflog.table_id($1::oid) FROM difflog.untrack($1::oid)", oid).Scan(&id)
	return id, asUsage(err)
}

// asUsage turns what the SQL functions raise about their arguments into the errors that set an exit code.
func asUsage(err error) error {
	const wrongObjectType, undefinedColumn, undefinedObject, stillInUse = "42809", "42703", "42704", "2BP01"
	switch pg.Code(err) {
	case wrongObjectType, undefinedColumn, undefinedObject, pg.InvalidParameterValue:
		return spec.Usagef("%s", pg.Explain(err))
	case stillInUse:
		return spec.Refusef("", "%s", pg.Explain(err))
	}
	return err
}
