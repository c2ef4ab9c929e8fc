// Package export writes a table or a query to files, on several connections that share one snapshot.
//
// Each worker reads ranges of the rows and encodes them into blocks, and one goroutine for each file appends the
// blocks to it. Memory is two blocks a worker, whatever the size of the export.
package export

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
)

const snapshotAttempts = 3

// Run does one export. Where it fails it leaves no file, and any that it would have replaced stay as they were.
func Run(ctx context.Context, pool *pgxpool.Pool, what spec.Export, options spec.Options) (spec.ExportResult, error) {
	began := time.Now()
	e := exporter{pool: pool, what: what, options: options.WithDefaults()}
	result, err := e.run(ctx)
	if err != nil {
		result = spec.ExportResult{Status: spec.StatusOf(err)}
	}
	result.Seconds = time.Since(began).Seconds()
	return result, err
}

type exporter struct {
	pool    *pgxpool.Pool
	what    spec.Export
	options spec.Options
	format  format
}

func (e *exporter) run(ctx context.Context) (result spec.ExportResult, err error) {
	if (e.what.Table == "") == (e.what.Query == "") {
		return result, spec.Usagef("export needs either a table or --query")
	}
	if e.format, err = chooseFormat(e.what); err != nil {
		return result, err
	}
	for range snapshotAttempts {
		err = pg.ReadOnly(ctx, e.pool, func(tx pgx.Tx) error {
			result, err = e.onSnapshot(ctx, tx)
			return err
		})
		if !errors.Is(err, errStaleSnapshot) {
			break
		}
	}
	return result, err
}

func (e *exporter) onSnapshot(ctx context.Context, tx pgx.Tx) (spec.ExportResult, error) {
	rows, err := describe(ctx, tx, e.what)
	if err != nil {
		return spec.ExportResult{}, err
	}
	layout, err := e.format.plan(rows, e.options.Logger)
	if err != nil {
		return spec.ExportResult{}, err
	}
	shares, release, err := e.split(ctx, tx, rows)
	if err != nil {
		return spec.ExportResult{}, err
	}
	defer release()
	target, err := newDestination(e.what, len(shares.workers))
	if err != nil {
		return spec.ExportResult{}, err
	}
	if e.options.DryRun {
		return spec.ExportResult{Status: spec.Planned, Rows: rows.estimate, Workers: len(shares.workers), Files: target.files()}, nil
	}
	if err := e.write(ctx, rows, layout, shares, target); err != nil {
		return spec.ExportResult{}, err
	}
	result := spec.ExportResult{Status: spec.Applied, Workers: len(shares.workers), Files: target.files()}
	for _, file := range result.Files {
		result.Rows += file.Rows
	}
	return result, nil
}

// write fills every output, and only then gives any of them its name.
func (e *exporter) write(ctx context.Context, rows *selection, layout layout, shares shares, target *destination) error {
	defer target.discard()
	progress := newProgress(e.options.Progress, rows)
	group, groupCtx := errgroup.WithContext(ctx)
	for i, out := range target.outputs {
		s := stream{rows: rows, layout: layout, shares: shares.part(i, len(target.outputs)), progress: progress}
		group.Go(func() error { return s.writeTo(groupCtx, out) })
	}
	err := group.Wait()
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("the export of %s stopped%s: %w", rows.label, target.aftermath(), err)
	}
	return target.publish()
}
