package ledger

import (
	"cmp"
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	listSQL   = sql.Fixed("ledger/list")
	loadedSQL = sql.Fixed("ledger/loaded")
)

// Filter picks runs.
type Filter = spec.RunFilter

// List returns runs, newest first.
func List(ctx context.Context, tx pgx.Tx, filter Filter) ([]spec.Run, error) {
	rows, _ := tx.Query(ctx, listSQL.String(), filter.Job, filter.Before, 0, cmp.Or(filter.Limit, spec.DefaultRunLimit))
	return collectRuns(tx, rows)
}

// Get returns one run, or a UsageError.
func Get(ctx context.Context, tx pgx.Tx, id int64) (spec.Run, error) {
	rows, _ := tx.Query(ctx, listSQL.String(), "", 0, id, 1)
	runs, err := collectRuns(tx, rows)
	if err != nil {
		return spec.Run{}, err
	}
	if len(runs) == 0 || runs[0].ID != id {
		return spec.Run{}, spec.Usagef("there is no run %d; list them with: pgdifflog runs", id)
	}
	return runs[0], nil
}

func collectRuns(tx pgx.Tx, rows pgx.Rows) ([]spec.Run, error) {
	runs, err := pgx.CollectRows(rows, scanRun)
	if pg.Code(err) == pg.InsufficientPrivilege {
		err = fmt.Errorf("%w; the owner of the difflog schema can allow it with: GRANT SELECT ON difflog.run TO %s", err, sql.Ident(tx.Conn().Config().User))
	}
	return runs, err
}

func scanRun(row pgx.CollectableRow) (run spec.Run, err error) {
	err = row.Scan(&run.ID, &run.Kind, &run.Job, &run.ScheduledFor, &run.Attempt, &run.Status, &run.Role, &run.StartedAt, &run.FinishedAt,
		&run.Seconds, &run.Tables, &run.Error, &run.Guard, &run.Interrupted, &run.Reverts, &run.RevertedBy, &run.Unlogged, &run.Expired)
	run.Error = restored(run.Error)
	for i := range run.Tables {
		run.Tables[i].Source = restored(run.Tables[i].Source)
	}
	return run, err
}

// File is a source that a run loaded into a table.
type File struct {
	Run                     int64
	Table, Source, Checksum string
	Reverted                bool
}

// Loaded returns the sources of a job's applied or reverted runs, oldest first.
func Loaded(ctx context.Context, tx pgx.Tx, job string) ([]File, error) {
	rows, _ := tx.Query(ctx, loadedSQL.String(), job)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (File, error) {
		file, err := pgx.RowToStructByPos[File](row)
		file.Source = restored(file.Source)
		return file, err
	})
}
