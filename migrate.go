package pgdifflog

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

// Migrate installs or upgrades the difflog and difflog_staging schemas, then tracks tables and installs consumers,
// all in one transaction. It is safe to repeat and to run twice at once. It needs no superuser, only the right to
// create schemas in the database and the ownership of the tables.
func Migrate(ctx context.Context, pool *pgxpool.Pool, what spec.Migration, options spec.Options) (spec.Migrated, error) {
	var result spec.Migrated
	err := write(ctx, pool, options, func(tx pgx.Tx) (err error) {
		if err := migrations.Lock(ctx, tx); err != nil {
			return err
		}
		if err := checkRights(ctx, tx, what, &result); err != nil {
			return err
		}
		return pg.Retry(ctx, tx, pg.DDLLockTimeout, func() (err error) {
			if what.Down {
				result.Steps, err = migrateDown(ctx, tx, what.DropLogs)
			} else {
				result.Steps, err = migrateUp(ctx, tx, what)
			}
			return err
		})
	})
	if result.Status = statusOf(err, options); err != nil {
		result.Error = err.Error()
	}
	return result, err
}

func checkRights(ctx context.Context, tx pgx.Tx, what spec.Migration, result *spec.Migrated) (err error) {
	var tables []string
	for _, track := range what.Track {
		tables = append(tables, track.Table)
	}
	for _, consumer := range what.Consumers {
		tables = append(tables, consumer.Table)
	}
	if result.Missing, err = triggers.MissingRights(ctx, tx, tables); err != nil || len(result.Missing) == 0 {
		return err
	}
	if version, err := migrations.Installed(ctx, tx); err == nil && !what.Down { // else the role cannot even look
		result.Steps = migrations.After(version)
		for _, table := range tables {
			result.Steps = append(result.Steps, "track "+table)
		}
	}
	return fmt.Errorf("this role lacks rights that migrate needs; have someone run: %s", strings.Join(result.Missing, "; "))
}

func migrateUp(ctx context.Context, tx pgx.Tx, what spec.Migration) ([]string, error) {
	steps, err := triggers.Install(ctx, tx)
	if err != nil {
		return nil, err
	}
	tracked, err := triggers.Declare(ctx, tx, what.Track)
	if err != nil {
		return nil, err
	}
	installed, err := postprocess.Install(ctx, tx, what.Consumers, what.Prune)
	return slices.Concat(steps, tracked, installed), err
}

func migrateDown(ctx context.Context, tx pgx.Tx, dropLogs bool) (steps []string, err error) {
	if version, err := migrations.Installed(ctx, tx); err != nil || version == 0 {
		return nil, err
	}
	rows, _ := tx.Query(ctx, "SELECT name FROM difflog.tracked ORDER BY name")
	logs, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return nil, err
	}
	if len(logs) > 0 && !dropLogs {
		return nil, spec.Refusef("drop_logs", "this would drop %s for good (%s); if that is meant, pass --drop-logs",
			human.Plural(int64(len(logs)), "log"), strings.Join(logs, ", "))
	}
	for _, table := range logs {
		steps = append(steps, "drop the log and triggers of "+table)
	}
	if err := migrations.Down(ctx, tx); err != nil {
		return nil, err
	}
	return append(steps, "drop the schemas difflog and difflog_staging, with the run ledger and all consumers"), nil
}

// write runs work in a transaction, which a dry run rolls back.
func write(ctx context.Context, pool *pgxpool.Pool, options spec.Options, work func(pgx.Tx) error) error {
	if options.DryRun {
		return pg.RolledBack(ctx, pool, work)
	}
	return pg.InTx(ctx, pool, work)
}

func statusOf(err error, options spec.Options) spec.Status {
	switch {
	case err != nil:
		return spec.StatusOf(err)
	case options.DryRun:
		return spec.Planned
	}
	return spec.Applied
}
